import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";

/** The three facts from which every puzzle can be solved. */
export const facts = () =>
  html(
    "ul",
    { class: "daily-facts" },
    ["daily.fact.four", "daily.fact.take", "daily.fact.kemps"].map((key) => html("li", {}, say(key))),
  );
