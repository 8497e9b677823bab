// The table's chat, and notes to a partner. Lines live only in this page, until it closes.

import { openDialog } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { choice, complain, field } from "../kit/fields.js";
import { toast } from "../kit/toast.js";
import { say, tell } from "../kit/words.js";
import { isDialogOpen, outliveScreens } from "../table/dialogs.js";

/** As in talk/channel.py. */
const LONGEST_LINE = 280;
const MOST_LINES = 100;
const PREVIEW = 80;
const ABOUT_CHAT = /^error\.(words_|lines?_|note_)/;

export class Chat {
  #lines = html("div", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": say("chat.title") });
  #input = html("input", {
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    enterkeyhint: "send",
    autofocus: true,
  });
  #readers = html("div");
  #drawReaders = region(this.#readers);
  #form = html(
    "form",
    { class: "code-form", onsubmit: (event) => this.#send(event) },
    field(say("chat.message"), this.#input),
    html("button", { class: "button small gold" }, say("chat.send")),
  );
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {import("./protocol.js").Player | null} Whom a note is for, even if the seats then change. */
  #to = null;
  /** What was last sent, to give back if it is refused. */
  #sent = "";
  #talk;
  unread = 0;

  /** @param {import("./talk.js").Talk} talk */
  constructor(talk) {
    this.#talk = talk;
  }

  draw() {
    const { mayChat, partner } = this.#talk;
    if (!mayChat) this.#dialog?.close();
    // After a change of partner both are offered, so that a secret goes to nobody new unasked.
    const former = this.#to?.id === partner?.id ? null : this.#to;
    const readers = [former, partner].flatMap((reader) => reader ?? []);
    /** @type {[number, string][]} */
    const options = readers.map(({ id, name }) => [id, say("chat.to_partner", { name })]);
    this.#drawReaders([options, this.#to?.id], () => {
      if (options.length === 0) return null;
      return choice(say("chat.to"), [[0, say("chat.to_table")], ...options], this.#to?.id ?? 0, (chosen) => {
        this.#to = readers.find(({ id }) => id === chosen) ?? null;
        this.draw();
      });
    });
  }

  /** @param {import("./protocol.js").Written} line */
  show({ by, name, text, private: note }) {
    const mine = by === this.#talk.view.me?.id;
    const from = html("b", {}, html("bdi", {}, name), note && html("small", {}, say("chat.private")));
    const style = `${mine ? "mine" : ""} ${note ? "private" : ""}`;
    this.#lines.append(html("p", { class: style }, from, html("span", { dir: "auto" }, text)));
    if (this.#lines.childElementCount > MOST_LINES) this.#lines.firstChild?.remove();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    if (mine || this.#dialog?.open) return;
    this.unread++;
    this.#talk.draw();
    const letters = [...text];
    const start = letters.length > PREVIEW ? `${letters.slice(0, PREVIEW).join("")}…` : text;
    // An opponent may be looking at the same screen.
    toast(note ? say("chat.note_from", { name }) : say("chat.line_from", { name, text: start }));
  }

  /** @param {import("../kit/words.js").Text} why */
  refused(why) {
    if (!ABOUT_CHAT.test(why.key)) return;
    this.#input.value ||= this.#sent;
    if (this.#dialog?.open) complain(this.#input, tell(why));
    else toast(tell(why));
  }

  open() {
    if (isDialogOpen() || !this.#talk.mayChat) return;
    this.unread = 0;
    if (this.#to && !this.#input.value) this.#to = this.#talk.partner ?? this.#to;
    const about = html("p", { class: "note" }, say("chat.about"));
    this.#dialog = outliveScreens(
      openDialog(say("chat.title"), about, this.#lines, this.#readers, this.#form),
    );
    this.#lines.scrollTop = this.#lines.scrollHeight;
    this.#talk.draw();
  }

  /** @param {SubmitEvent} event */
  #send(event) {
    event.preventDefault();
    const text = this.#input.value;
    if (!text.trim()) return;
    const sent = this.#talk.socket.send({ do: "write", text, to: this.#to?.id ?? null });
    complain(this.#input, sent ? "" : say("chat.cut_off"));
    if (sent) [this.#sent, this.#input.value] = [text, ""];
    this.#input.focus();
  }
}
