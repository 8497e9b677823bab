// Makes a table or a party, and tells its page what the player asked for.

import { address, ask, tableAddress } from "../kit/site.js";
import { tell } from "../kit/words.js";

let busy = false;

/**
 * The request rides in the address, which works where storage is blocked. `table/tab.js` reads it.
 * @param {"tables" | "parties"} kind
 * @param {{name: string, bots?: import("./level.js").Level, rival?: string}} errand With `bots` or
 *   `rival` the lobby is skipped, for a match against bots of that level or against that pair.
 * @param {"assign" | "replace"} [how] Whether Back returns to this page, or passes it.
 * @returns {Promise<string>} Why there is none, or else "".
 */
export async function goToNew(kind, { name, bots, rival }, how = "assign") {
  if (busy) return "";
  busy = true;
  const { code, why } = await ask(kind, { method: "POST" });
  busy = false;
  if (!code) return tell(why ?? { key: "home.no_server" });
  const page = kind === "tables" ? tableAddress(code) : address(`p/${code}`);
  location[how](`${page}#${new URLSearchParams({ name, ...(bots && { bots }), ...(rival && { rival }) })}`);
  return "";
}
