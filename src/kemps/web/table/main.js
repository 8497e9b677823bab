// A table's page: gets this browser a seat, then hands every message to the screen for the phase.

import { closeDialogs } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { keepOffline } from "../kit/install.js";
import { recall, remember } from "../kit/remembered.js";
import { reloadIfOutdated } from "../kit/site.js";
import { say } from "../kit/words.js";
import { elsewhereNotice, joinForm, notice } from "./doorway.js";
import { Link } from "./link.js";
import { Stage } from "./stage.js";
import { watchTabs } from "./tabs.js";
import { keepToken, newToken, storedToken } from "./token.js";

const code = location.pathname.split("/").pop() ?? "";
const banner = html("p", { class: "banner", role: "alert" });
document.body.append(banner);

/** @type {Link | null} */
let link = null;
document.title = say("join.tab", { code });

let token = storedToken(code);
const newTab = token !== "" && !recall(`seat.${code}`, "", "sessionStorage");
let secondPlayer = false;
/** @typedef {{name: string, bots: import("./view.js").Level | null}} Wish What the home page was asked for. */
let wish = recall(`wish.${code}`, /** @type {Wish | null} */ (null), "sessionStorage");

/** @type {import("./stage.js").Table} */
const table = {
  code,
  send: (command) => link?.send(command) ?? 0,
  board: recall(`board.${code}`, false, "sessionStorage"),
  takeSeat() {
    link?.close();
    askName();
  },
};
const stage = new Stage(table);
let hasJoined = false;
const heldElsewhere = watchTabs(code, (asked) => asked === token && link?.live === true);

/**
 * @param {Record<string, unknown>} [hello]
 * @param {boolean} [takeOver] From another tab.
 */
function connect(hello = {}, takeOver = false) {
  link?.close();
  link = new Link(
    code,
    { token, ...hello },
    {
      async mayConnect() {
        if (takeOver || !(await heldElsewhere(token, newTab && !hasJoined))) return true;
        link?.close();
        turnedAway({ key: "goodbye.replaced" });
        return false;
      },
      message(message) {
        takeOver = false;
        if (message.is === "view") note(message);
        if (message.is === "view" && grantWish(message)) return;
        stage.hear(message);
      },
      goodbye: turnedAway,
      down(down) {
        banner.textContent = down ? say("link.down") : "";
        document.body.classList.toggle("cut-off", down);
      },
    },
  );
}

/** @param {import("./view.js").View} view */
function note(view) {
  if (view.rejoined && hasJoined) reloadIfOutdated();
  hasJoined = true;
  remember("last_table", view.phase === "over" || !view.you ? null : code);
  // By now the game has all that it needs, and the link can spare the home screen's copy.
  if (view.played > 0) keepOffline();
}

/**
 * "Play against bots" goes through the lobby without showing it.
 * @param {import("./view.js").View} view
 * @returns {boolean} Whether this view is to be skipped.
 */
function grantWish(view) {
  const level = view.phase === "lobby" && wish?.bots;
  if (level && view.rejoined) {
    link?.send({
      do: "set_pace",
      pace: recall("pace", "") || (recall("has_played", false) ? "normal" : "relaxed"),
    });
    link?.send({ do: "start", level });
  }
  if (!level && wish) {
    wish = null;
    remember(`wish.${code}`, null, "sessionStorage");
  }
  return Boolean(level);
}

/** @param {string} name */
function join(name) {
  token ||= newToken();
  keepToken(code, token, secondPlayer);
  setBoard(false);
  connect({ name, character: recall("character", null) });
}

/** @param {boolean} board */
function watch(board) {
  keepToken(code, token, true);
  setBoard(board);
  connect({ watch: true });
}

/** @param {boolean} board */
function setBoard(board) {
  remember(`board.${code}`, board, "sessionStorage");
  table.board = board;
}

/** @param {import("./view.js").Text} [problem] */
function askName(problem) {
  stage.show(joinForm(code, { join, watch }, secondPlayer && !problem ? "" : undefined, problem));
}

function joinAsAnother() {
  [token, secondPlayer] = [newToken(), true];
  askName();
}

/** @param {import("./view.js").Text} why */
function turnedAway(why) {
  closeDialogs();
  if (why.key === "goodbye.replaced")
    return stage.show(elsewhereNotice(() => connect({}, true), joinAsAnother));
  if (recall("last_table", "") === code) remember("last_table", null);
  if (why.key === "goodbye.left") return location.assign("../");
  if (why.key === "error.no_seat") return askName();
  if (/^error\.(name_|table_full)/.test(why.key) || (why.key === "error.table_locked" && hasJoined))
    return askName(why);
  if (why.key === "error.other_protocol") reloadIfOutdated();
  stage.show(notice(why));
}

const asked = new URLSearchParams(location.hash.slice(1));
const claim = asked.get("seat");
if (asked.has("replay")) {
  location.replace(`../replay/?${new URLSearchParams({ table: code, match: asked.get("replay") ?? "" })}`);
} else if (claim) {
  history.replaceState(null, "", location.pathname);
  secondPlayer = token !== "";
  token = newToken();
  keepToken(code, token, secondPlayer);
  connect({ claim });
} else if (wish) {
  join(wish.name);
} else {
  token ||= newToken();
  connect();
}

// A link to a seat or a replay differs from the table's only after the "#", so it loads no new page.
addEventListener("hashchange", () => location.reload());
// A page that comes back from the browser's history has missed too much.
addEventListener("pagehide", () => link?.close());
addEventListener("pageshow", (event) => event.persisted && location.reload());
