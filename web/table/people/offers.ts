// What the host can do about one person, as things stand.

import { inHand, isOpenSeat, type Person, type View } from "../../game/view.ts";
import { MOST_SEATS } from "../sizes.ts";

/** In the order shown. Each has the words `people.NAME`. */
export function offersFor({ id, name, standing, here, founder }: Person, view: View) {
  const isMe = id === view.me?.id;
  const seated = standing === "seated";
  const playing = seated || standing === "waiting" || standing === "sitting_out";
  const room = view.seats.some(isOpenSeat) || (view.phase === "lobby" && view.seats.length < MOST_SEATS);
  const offered = {
    give_seat: !seated && here && room,
    put_first: !seated && here && !room && view.waiting[0] !== name,
    choose_seat: (seated || here) && !inHand(view),
    make_watcher: playing && here,
    free_seat: seated && !here,
    rename: isMe || !founder,
    host: standing !== "asking" && here && !isMe,
    remove: !isMe && !founder,
  };
  return (Object.keys(offered) as (keyof typeof offered)[]).filter((offer) => offered[offer]);
}

export type Offer = ReturnType<typeof offersFor>[number];
