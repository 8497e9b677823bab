// What a page shows while it waits for the runtime, or once it has failed.

import { stillCard } from "../art/cards.js";
import { closeDialogs } from "../kit/dialog.js";
import { html, write } from "../kit/dom.js";
import { address } from "../kit/site.js";
import { say, tell } from "../kit/words.js";
import { progressBar } from "./bar.js";
import { progress } from "./download.js";

// A shorter wait is better not shown at all.
const GRACE_MS = 250;

/** @param {string} place */
function waitingPanel(place) {
  const line = html("p", { role: "status" });
  const note = html("p", { class: "note" }, say("site.once"));
  const cards = html(
    "div",
    { class: "shuffling", "aria-hidden": true },
    [0, 1, 2].map(() => stillCard(null)),
  );
  const bar = progressBar();
  const starting = place === "alone" ? "site.shuffling" : "site.starting";
  function draw() {
    const arrived = progress.part === 1 || !progress.fetched;
    write(line, say(arrived ? starting : "site.downloading"));
    for (const part of [bar, note]) part.classList.toggle("done", arrived);
  }
  progress.addEventListener("change", draw);
  draw();
  return html(
    "aside",
    { class: `runtime-wait ${place}`, "aria-label": say("site.progress") },
    cards,
    line,
    bar,
    note,
  );
}

/** @type {HTMLElement | undefined} */
let panel;

/**
 * @template T
 * @param {Promise<T>} loading
 * @param {"alone" | "beside"} place Whether the page is empty meanwhile, or has something of its own to show.
 */
export async function whileLoading(loading, place) {
  const timer = setTimeout(() => {
    panel ??= waitingPanel(place);
    document.body.append(panel);
  }, GRACE_MS);
  try {
    return await loading;
  } finally {
    clearTimeout(timer);
    panel?.remove();
  }
}

/** @param {import("../kit/words.js").Text} why The table cannot go on. A reload returns to its last save. */
export function showFailure(why) {
  closeDialogs();
  document
    .querySelector("main")
    ?.replaceChildren(
      html(
        "div",
        { class: "page runtime-failure" },
        html("h1", { class: "centred" }, say("app.name")),
        html(
          "section",
          { class: "panel stack" },
          html("p", { class: "lead centred", role: "alert" }, tell(why)),
          why.key !== "site.too_old" &&
            html("button", { class: "button gold", onclick: () => location.reload() }, say("join.again")),
        ),
        html("a", { class: "button", href: address("") }, say("menu.home")),
      ),
    );
}
