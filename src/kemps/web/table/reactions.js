// Quick emoji between hands. A hand itself is silent.

import { html } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @typedef {import("./protocol.js").React["reaction"]} Reaction */

/** @type {Record<Reaction, string>} */
const EMOJI = { clap: "👏", laugh: "😂", shock: "😱", eyes: "👀", oops: "🙈", fire: "🔥" };
const SHOWN_MS = 2600;
const MOST_SHOWN = 6;

/** @param {import("./view.js").Send} send */
export function reactions(send) {
  const cloud = html("div", { class: "cloud", role: "log" });
  const buttons = /** @type {Reaction[]} */ (Object.keys(EMOJI)).map((reaction) =>
    html(
      "button",
      { "aria-label": say(`reaction.${reaction}`), onclick: () => send({ do: "react", reaction }) },
      EMOJI[reaction],
    ),
  );
  return {
    cloud,
    element: html("div", { class: "reactions", role: "group", "aria-label": say("reaction.label") }, buttons),
    /** @param {import("./view.js").Message} message */
    hear(message) {
      if (message.is !== "reacted") return;
      const face = html(
        "span",
        { role: "img", "aria-label": say(`reaction.${message.reaction}`) },
        EMOJI[message.reaction],
      );
      const bubble = html("p", {}, html("bdi", {}, message.name ?? say("watch.someone")), face);
      cloud.append(bubble);
      if (cloud.children.length > MOST_SHOWN) cloud.firstChild?.remove();
      setTimeout(() => bubble.remove(), SHOWN_MS);
    },
  };
}
