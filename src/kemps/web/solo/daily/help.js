import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";

/** All that the deduction rests on. */
export const facts = () =>
  html(
    "ul",
    { class: "daily-facts" },
    ["daily.fact.four", "daily.fact.take", "daily.fact.kemps"].map((key) => html("li", {}, say(key))),
  );
