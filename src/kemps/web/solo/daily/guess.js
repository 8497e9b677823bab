// The sheet in which the signal is named.

import { portrait } from "../../art/portrait.js";
import { GESTURES } from "../../art/poses.js";
import { openDialog } from "../../kit/dialog.js";
import { html, write } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { gestureName, TEAM } from "./puzzle.js";

/**
 * A guess cannot be taken back, so it takes two presses.
 * @param {import("./attempt.js").Attempt} attempt
 * @param {(gesture: string) => void} guess
 */
export function askForGuess({ puzzle, guesses, crossed }, guess) {
  let chosen = "";
  const options = GESTURES.map((gesture) =>
    html(
      "button",
      {
        class: crossed.includes(gesture) || guesses.includes(gesture) ? "crossed" : null,
        disabled: guesses.includes(gesture),
        "aria-pressed": false,
        onclick: () => choose(gesture),
      },
      portrait(puzzle.characters[puzzle.pair[0]], TEAM, gesture),
      html("span", {}, gestureName(gesture)),
      crossed.includes(gesture) && html("span", { class: "unseen" }, say("daily.crossed")),
    ),
  );
  const confirm = html(
    "button",
    { class: "button gold", disabled: true, onclick: send },
    say("daily.choose"),
  );
  const dialog = openDialog(
    say("daily.which"),
    html("div", { class: "gallery daily-gallery" }, options),
    html("div", { class: "daily-confirm" }, confirm),
  );

  /** @param {string} gesture */
  function choose(gesture) {
    chosen = gesture;
    for (const [i, option] of options.entries())
      option.setAttribute("aria-pressed", `${GESTURES[i] === gesture}`);
    confirm.disabled = false;
    write(confirm, say("daily.guess", { gesture: gestureName(gesture) }));
  }

  function send() {
    dialog.close();
    guess(chosen);
  }
}
