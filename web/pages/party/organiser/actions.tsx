// What the organiser can do now, with the next step first.

import { Button } from "../../../kit/button.tsx";
import { closeThen, openSheet } from "../../../kit/sheet.tsx";
import { say } from "../../../kit/words.ts";
import { showInvitation } from "../menu.tsx";
import type { Party } from "../party.ts";
import { askHow, type Way } from "../sheets.tsx";
import { type Command, fewestFor, nextNumber, running, type View } from "../view.ts";
import { showBoardLink } from "./board-link.tsx";
import { downloadStandings } from "./csv.ts";
import { offerSpareLink } from "./spare-link.tsx";
import { offerToTeach } from "./teach.tsx";

type WayId = `end.${"after_hand" | "without" | "now"}` | `finish.${"final" | "podium"}`;

const way = (id: WayId, look: string, command: Command): Way => ({
  id,
  look,
  label: say(`party.${id}`),
  about: say(`party.${id}.about`),
  command,
});

const askToEnd = (party: Party, round: number) =>
  askHow(party, say("party.end"), () => {
    const now = running(party.view.value);
    if (now?.number !== round) return [];
    return [
      way("end.after_hand", "gold", { do: "end_round", round }),
      way(now.real_decks ? "end.without" : "end.now", "red", { do: "end_round", round, at_once: true }),
    ].slice(now.stage === "playing" ? 0 : 1);
  });

const askToFinish = (party: Party, round: number) =>
  askHow(party, say("party.finish"), () => [
    way("finish.final", "gold", { do: "start_round", round, final: true }),
    way("finish.podium", "", { do: "finish" }),
  ]);

/** Its `id` stays while its words change. As the next step it is gold, unless it has a `look`. */
type Action = { id: string; label: string; act: () => void; look?: string };

function steps(party: Party, view: View): (Action | false)[] {
  const [round, next, ranked] = [running(view), nextNumber(view), view.standings.length > 0];
  const sends = (command: Command) => () => party.send(command);
  if (round) {
    const { paused, number, real_decks, stage } = round;
    const end = { id: "end", label: say("party.end"), act: () => askToEnd(party, number) };
    const pause = {
      id: "pause",
      label: say(paused ? "menu.resume" : "menu.pause"),
      act: sends({ do: "pause", paused: !paused }),
      look: paused ? "gold" : "violet",
    };
    // With real decks, a round whose time is up waits for results that may never come.
    return real_decks && stage !== "playing" && !paused ? [end, pause] : [pause, end];
  }
  if (view.podium)
    return [
      ranked && { id: "csv", label: say("party.csv.short"), act: () => downloadStandings(view) },
      { id: "play on", label: say("party.play_on"), act: sends({ do: "finish", over: false }) },
    ];
  const look = view.present < fewestFor(view) ? "" : "gold";
  const practise = sends({ do: "start_round", round: next, practice: true });
  return [
    view.demonstrating && { id: "practice", label: say("party.practice.start"), act: practise, look },
    { id: "start", label: say("party.start"), act: sends({ do: "start_round", round: next }), look },
    view.demonstrating && {
      id: "stop",
      label: say("party.demo.stop"),
      act: sends({ do: "demonstrate", on: false }),
    },
    ranked && { id: "finish", label: say("party.finish"), act: () => askToFinish(party, next) },
    view.round !== null && { id: "teach", label: say("party.teach"), act: () => offerToTeach(party) },
  ];
}

const links = (party: Party): Action[] => [
  { id: "board", label: say("party.board"), act: () => showBoardLink(party) },
  { id: "spare", label: say("party.spare"), act: () => offerSpareLink(party) },
];

/** Once play has begun, the links are seldom needed, so they go behind one button. */
function showLinks(party: Party) {
  const invite = { id: "invite", label: say("party.invite"), act: () => showInvitation(party.code) };
  openSheet(say("party.links"), (close) =>
    [invite, ...links(party)].map(({ id, label, act }) => (
      <Button key={id} onClick={closeThen(close, act)}>
        {label}
      </Button>
    )),
  );
}

export const actionsFor = (party: Party, view: View): Action[] => [
  ...steps(party, view).filter((action) => action !== false),
  ...(view.round === null
    ? links(party)
    : [{ id: "links", label: say("party.links"), act: () => showLinks(party) }]),
];
