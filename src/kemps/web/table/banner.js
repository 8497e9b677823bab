// The red line that says why the page cannot reach its table or its party.

import { html, write } from "../kit/dom.js";
import { tell } from "../kit/words.js";

const banner = html("p", { class: "banner", role: "alert" });
document.body.append(banner);

/** @type {Record<"table" | "party", import("./view.js").Text | null>} */
const outages = { table: null, party: null };

/** @param {import("./view.js").Text | null} why Null once it is up again. @param {keyof typeof outages} [of] */
export function showOutage(why, of = "table") {
  outages[of] = why;
  const shown = outages.table ?? outages.party;
  write(banner, shown ? tell(shown) : "");
  document.body.classList.toggle("cut-off", outages.table !== null);
}
