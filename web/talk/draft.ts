// The line that a player is writing, and whom it is for.
//
// Only the player's own choice makes a private line public, or passes it to a new partner.

import { signal } from "@preact/signals";

type Reader = { id: number; name: string };

export class Draft {
  readonly text = signal("");
  /** Null is everyone. */
  readonly to = signal<Reader | null>(null);
  /** The sender of a note that has not been answered. */
  #asker: Reader | null = null;
  /** Sent, and neither shown nor refused yet. */
  #onTheirWay: { text: string; to: Reader | null }[] = [];

  choose(reader: Reader | null) {
    [this.to.value, this.#asker] = [reader, null];
  }

  /** A note has come. The reply goes to its sender, unless a line is being typed. */
  noted(from: Reader, chatIsOpen: boolean) {
    this.#asker = from;
    if (chatIsOpen && !this.text.value) this.to.value = from;
  }

  /** @param huddling The screen then says "private", so the line goes to the partner. */
  opened(partner: Reader | undefined, huddling?: boolean) {
    const to = this.to.value;
    if (to && this.text.value) return;
    this.to.value = this.#asker ?? (to || huddling ? (partner ?? to) : null);
  }

  /** The line has gone to the socket. */
  sent() {
    const to = this.to.value;
    this.#onTheirWay.push({ text: this.text.value, to });
    this.text.value = "";
    if (this.#asker?.id === to?.id) this.#asker = null;
    this.to.value = this.#asker ?? to;
  }

  arrived() {
    this.#onTheirWay.shift();
  }

  /** Returns whether a line was on its way. It comes back with its reader, unless another has been begun. */
  failed(): boolean {
    const line = this.#onTheirWay.shift();
    if (line && !this.text.value) [this.text.value, this.to.value] = [line.text, line.to];
    return line !== undefined;
  }
}
