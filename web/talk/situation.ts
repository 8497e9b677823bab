// What the table's two sockets say together: who is here, and what this person may do.

import { inHand, partnerOf, type View } from "../game/view.ts";
import type { Player, Players } from "../protocol/talk.d.ts";

type Known = {
  /** Whether this page has talk at all. */
  open: boolean;
  view: View;
  /** Whether the game's socket is down. */
  cutOff: boolean;
  news: Players | null;
  /** Whether talk's socket is up. */
  live: boolean;
};

export function situationOf({ open, view, cutOff, news, live }: Known) {
  const [players, cameras] = [news?.players ?? [], news?.cameras];
  const me = players.find(({ id }) => id === view.me?.id);
  const partner = players.find(({ id }) => id === me?.partner);
  const partnerByGame = view.you ? view.seats[partnerOf(view, view.you.seat)] : null;
  const seated = view.you !== null;
  const plays = seated || view.me?.standing === "sitting_out";
  const dealt = news?.in_hand === true || inHand(view);
  const getsPictures = ({ seat }: Player) => cameras === "all" || (cameras === "seated" && seat !== null);
  const mayHaveCamera = plays && (cameras === "all" || cameras === "seated");
  return {
    view,
    live,
    players,
    me,
    partner,
    seated,
    cameras,
    getsPictures,
    /** By whichever socket has said so first. */
    inHand: dealt,
    /** Both sockets are up and agree, so that no deal or change of partner can go unseen. */
    informed: live && !cutOff && partnerByGame?.id === partner?.id,
    mayCall: open && view.talk.voice && (plays || view.awaiting_seat),
    mayChat: open && view.talk.words && !dealt,
    /** A camera stays on, unseen, while its player sits out, so that it never has to start by itself. */
    mayHaveCamera,
    mayShowFace: mayHaveCamera && seated,
    showsFaces: me !== undefined && getsPictures(me),
  };
}

export type Situation = ReturnType<typeof situationOf>;
