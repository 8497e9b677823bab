// What the home page has on the static site, in place of all that needs a server.

import { html } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { friendsPanel } from "../local/friends.js";

export { runtimeProgress } from "../local/progress.js";

/** @param {() => void} openLobby @param {HTMLElement} problem */
export const otherWays = (openLobby, problem) =>
  html(
    "section",
    { class: "panel stack together" },
    html("h2", {}, say("home.more")),
    html(
      "div",
      { class: "stack" },
      html("button", { class: "button", onclick: openLobby }, say("home.lobby")),
      html("p", { class: "note centred" }, say("home.lobby.about")),
      problem,
    ),
    friendsPanel(),
  );
