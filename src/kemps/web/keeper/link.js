// Opening a sheet's link. It never replaces a sheet, and is not kept twice.

import { contents, sameMatch } from "./format.js";
import { allSheets, matchInPlay, openSaved, saveSheet } from "./saved-sheets.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{which: "older" | "later", take: () => Sheet}} OtherVersion Of the sheet that is shown.
 */

const LINKS_KEPT = 10;

/** @param {Sheet} sent This browser's copies of the same match, with the latest first. */
const copiesOf = (sent) =>
  allSheets()
    .sheets.filter((sheet) => sheet.started === sent.started)
    .map((sheet) => openSaved(sheet.id));

/** @param {Sheet} sent The sheet that its link opened before, however that has changed since. */
function sheetOf(sent) {
  const [copies, link] = [copiesOf(sent), contents(sent)];
  const known = copies.find((copy) => copy.links.includes(link));
  if (known) return known;
  const twin = copies.find((copy) => sameMatch(copy, sent));
  if (twin) return saveSheet({ ...twin, links: [...twin.links, link].slice(-LINKS_KEPT) }, twin.changed);
  // An old backup must not become the sheet that the keeper opens with.
  const further = copies.find((copy) => copy.entries.length > sent.entries.length);
  return saveSheet({ ...sent, links: [link] }, further && further.changed - 1);
}

/**
 * @param {Sheet} sent
 * @returns {{sheet: Sheet, other?: OtherVersion}}
 */
export function receive(sent) {
  const own = sheetOf(sent);
  const sheet = matchInPlay(own);
  const [newest] = copiesOf(sent);
  if (sheet.id === own.id && newest.id !== own.id)
    return { sheet, other: { which: "later", take: () => matchInPlay(newest) } };
  if (sameMatch(sheet, sent)) return { sheet };
  const take = () => copiesOf(sent).find((copy) => sameMatch(copy, sent)) ?? saveSheet(sent, own.changed - 1);
  return { sheet, other: { which: "older", take } };
}
