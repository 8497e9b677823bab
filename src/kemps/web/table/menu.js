// The button that opens the menu. The menu itself is not needed to reach the first hand.

import { icon } from "../art/icons.js";
import { html } from "../kit/dom.js";
import { notLoaded } from "../kit/site.js";
import { loadWords, say } from "../kit/words.js";
import { isDialogOpen } from "./dialogs.js";
import { isBuiltInBot, isHost } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./stage.js").Table} Table */

async function load() {
  // The module comes first because it fails in silence, and this runs in a hand.
  const menu = await import("./menu-dialog.js");
  await loadWords("menu");
  return menu;
}

/** A failure is told only if the menu is asked for. */
export const preloadMenu = () => load().catch(() => {});

/** @param {View} view Whether a hand runs in which this person is the only one, among our bots. */
const playsAlone = (view) =>
  (view.phase === "countdown" || view.phase === "playing") &&
  !view.paused &&
  isHost(view) &&
  view.seats.every((player, seat) => seat === view.you?.seat || isBuiltInBot(player)) &&
  view.you !== null;

/** @param {() => View} view @param {Table} table */
async function showMenu(view, table) {
  const { openMenu } = await load().catch(notLoaded);
  if (isDialogOpen()) return;
  openMenu(view(), table, playsAlone(view()) && table.send({ do: "pause", paused: true }) > 0);
}

/** @param {() => View} view @param {Table} table */
export const menuButton = (view, table) =>
  html(
    "button",
    { class: "icon-button menu", "aria-label": say("menu.title"), onclick: () => showMenu(view, table) },
    icon("menu"),
  );

/** @param {string} title @param {() => View} view @param {Table} table */
export const titleBar = (title, view, table) =>
  html("header", { class: "top" }, menuButton(view, table), html("h1", {}, title));
