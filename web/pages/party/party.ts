// The store of a party.

import { type Text, text } from "../../kit/words.ts";
import { Store } from "../../net/store.ts";
import { restore } from "./abridged.ts";
import type { Command, Event, Member, View } from "./view.ts";

export const STALLED = text("party.stalled");
const UNCONFIRMED = text("party.unconfirmed");

const receive = (view: View, before: View | null) => ({
  ...restore(view, before),
  heardAt: performance.now(),
});

const follow = (view: View, event: Event) => (event.is === "stalled" ? { ...view, stalled: true } : view);

function withMember(view: View, id: number | undefined, change: Partial<Member>): View {
  const changed = (member: Member) => (member.id === id ? { ...member, ...change } : member);
  return { ...view, me: view.me && changed(view.me), members: view.members.map(changed) };
}

/** A command that is not here shows nothing until it is answered. */
function foresee(view: View, command: Command): View {
  switch (command.do) {
    case "set": {
      const { do: _, ...change } = command;
      return { ...view, settings: { ...view.settings, ...change } as View["settings"] };
    }
    case "play":
      return withMember(view, command.member ?? view.me?.id, {
        standing: command.plays ? "playing" : "resting",
      });
    case "pair":
      return withMember(view, command.member, {
        partner: command.partner === command.member ? null : command.partner,
      });
    case "show_round":
      return { ...view, shown_round: command.round || (view.round?.number ?? 0) };
    default:
      return view;
  }
}

export class Party extends Store<View, Event, Command> {
  readonly code;
  /** Who this tab is in the party, and at each of its tables. */
  token = "";
  /** Hears of a refusal, unless the command was sent by `ask`. */
  onRefused = (_why: Text) => {};
  #asked = new Set<number>();

  constructor(code: string) {
    super({ receive, follow, foresee });
    this.code = code;
    this.listen((message) => {
      if (message.is === "stalled") this.down(STALLED);
      if (message.is === "refused" && !this.#asked.has(message.id)) this.onRefused(message.why);
    });
  }

  /** As `send`, for a sheet that waits for the answer. Gives null once it is saved, or else why not. */
  ask = (command: Command) => {
    let id = 0;
    const answer = new Promise<Text | null>((settle) => {
      // A new socket's view says that a command was heard, but its refusal may have been lost.
      id = this.send(command, (saved, why) =>
        settle(saved && !this.told.rejoined ? null : (why ?? UNCONFIRMED)),
      );
    });
    if (id) this.#asked.add(id);
    // A later connection may give the same id to another command.
    return answer.finally(() => this.#asked.delete(id));
  };
}
