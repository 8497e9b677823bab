// The hand, told to a screen reader.

import { signal } from "@preact/signals";
import { cardName } from "../../art/cards.tsx";
import { type Message, partnerOf, sitter, type View } from "../../game/view.ts";
import { listed, say } from "../../kit/words.ts";
import { Fleeting } from "../scene/fleeting.ts";

/** A sentence is not kept for longer: memory is part of the game. */
const KEPT_MS = 2000;
/** A live region is heard only once it has been on the page for a moment. */
const FIRST_WORDS_MS = 200;

/** Whose gestures are told. Null is the partner. It lasts from hand to hand. */
const followedSeat = signal<number | null>(null);

export function followed(view: View) {
  const chosen = followedSeat.value;
  const there = chosen !== null && chosen < view.seats.length && chosen !== view.you?.seat;
  return there ? chosen : partnerOf(view, view.you?.seat ?? 0);
}

export function follow(seat: number) {
  followedSeat.value = seat;
}

export class Narrator {
  readonly cards = new Fleeting<string>();
  readonly gestures = new Fleeting<string>();
  #phase = "";

  followNext(view: View) {
    const next = (followed(view) + 1) % view.seats.length;
    follow(next === view.you?.seat ? (next + 1) % view.seats.length : next);
    this.gestures.add(say("voice.following", { name: sitter(view, followed(view)).name }), KEPT_MS);
  }

  readCards(view: View) {
    if (view.you) this.tell(say("voice.yours", { cards: listed(view.you.cards.map(cardName)) }));
    this.#readMiddle(view);
  }

  hear(message: Message, view: View) {
    if (view.phase === "called") this.gestures.clear();
    if (message.is === "gestured" && message.seat === followed(view)) {
      const gesture = say(`gesture.${message.gesture}`);
      this.gestures.add(say("voice.gesture", { name: sitter(view, message.seat).name, gesture }), KEPT_MS);
    } else if (message.is === "swapped") {
      const [take, give] = [message.take, message.give].map(cardName);
      this.tell(say("moment.swap", { name: sitter(view, message.seat).name, take, give }));
    } else if (message.is === "swept" || (this.#phase === "countdown" && view.phase === "playing")) {
      this.#readMiddle(view);
    } else if (this.#phase === "") {
      setTimeout(() => this.readCards(view), FIRST_WORDS_MS);
    }
    this.#phase = view.phase;
  }

  #readMiddle({ cards, paused }: View) {
    if (cards.length && !paused) this.tell(say("voice.middle", { cards: listed(cards.map(cardName)) }));
  }

  tell(sentence: string) {
    this.cards.add(sentence, KEPT_MS);
  }
}
