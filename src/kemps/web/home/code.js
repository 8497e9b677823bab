import { html } from "../kit/dom.js";
import { complain, field } from "../kit/fields.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";

/** A form that goes to the table or party with the typed code. A pasted invitation works too. */
export function codeForm() {
  const input = html("input", {
    class: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /** @param {SubmitEvent} event */
  async function go(event) {
    event.preventDefault();
    const typed = input.value.match(/\/[tp]\/([^/?#\s]+)/)?.[1] ?? input.value;
    const code = typed
      .normalize("NFKC")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toUpperCase();
    if ([...code].length !== 6) return complain(input, say("home.code_length"));
    const url = address(`t/${encodeURIComponent(code)}`);
    const response = await fetch(url).catch(() => null);
    if (response?.ok) return location.assign(url);
    const problem = { 404: "error.no_table", 429: "home.code_slow_down" }[response?.status ?? 0];
    complain(input, say(problem ?? "home.no_server"));
  }

  return html(
    "form",
    { class: "code-form", onsubmit: go },
    field(say("home.code"), input),
    html("button", { class: "button" }, say("home.go")),
  );
}
