// A party's page: a member's, a board, or the queue for a quick match.

import { stayAwake } from "../kit/awake.js";
import { loadStyle, notLoaded } from "../kit/site.js";
import { reloadOnReturn } from "../table/tab.js";
import { attend } from "./attend.js";
import { quickMatch } from "./quick.js";

const code = location.pathname.split("/").pop() ?? "";
const fragment = new URLSearchParams(location.hash.slice(1));
// A projector shows the address bar too, which should hold the party's plain link.
if (fragment.has("board") || fragment.has("round"))
  history.replaceState({ ...history.state, board: fragment.get("board") }, "", location.pathname);

/** @param {string} key */
async function board(key) {
  const [{ showBoard }] = await Promise.all([
    import("./board.js").catch(notLoaded),
    loadStyle("party/board.css"),
  ]);
  return showBoard(code, key);
}

stayAwake(true);
if (history.state?.board) board(history.state.board).then(reloadOnReturn);
else reloadOnReturn(code === "QUICK" ? quickMatch(code) : attend(code, fragment));
