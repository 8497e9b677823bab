// The score keeper: which screen an address shows.

import { stayAwake } from "../kit/awake.js";
import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { unpack } from "../tools/formats.js";
import { readdress, startTool } from "../tools/route.js";
import { SHEET_LINK } from "./format.js";
import { receive } from "./link.js";
import { allSheets, lastMatch, matchInPlay, openSaved } from "./saved-sheets.js";
import { showSetup } from "./setup-screen.js";
import { showSheet } from "./sheet-screen.js";
import { showSheets } from "./sheets-screen.js";

/** @param {string} id @param {import("./link.js").OtherVersion} [other] */
function open(id, other) {
  const sheet = openSaved(id);
  readdress(`sheet=${id}`);
  return showSheet(sheet, other);
}

/** @param {string} packed */
function openLink(packed) {
  const { sheet, other } = receive(unpack(SHEET_LINK, packed));
  const refresh = open(sheet.id, other);
  if (!other) toast(say("keeper.share.opened"));
  return refresh;
}

/** @param {string} place @param {string} value */
function show(place, value) {
  if (place === "sheet") return open(value);
  if (place === "open") return openLink(value);
  if (place === "sheets") return showSheets();
  if (place === "edit") return showSetup(openSaved(value));
  if (place === "next") return showSetup(openSaved(lastMatch(openSaved(value)).id), { next: true });
  if (place === "new") return showSetup();
  const [last] = allSheets().sheets;
  return last ? open(matchInPlay(last).id) : showSetup();
}

startTool(show, showSheets);
// A hand outlasts a phone's screen timer.
stayAwake(true);
