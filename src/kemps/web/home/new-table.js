// Makes a table, and tells its page what the player asked for.

import { address, ask } from "../kit/site.js";
import { tell } from "../kit/words.js";

let busy = false;

/**
 * The request rides in the address, which works where storage is blocked. `table/tab.js` reads it.
 * @param {string} name
 * @param {import("./level.js").Level} [bots] To skip the lobby, and play against bots of this level.
 * @returns {Promise<string>} Why there is no table, or else "".
 */
export async function goToNewTable(name, bots) {
  if (busy) return "";
  busy = true;
  const { code, why } = await ask("tables", { method: "POST" });
  busy = false;
  if (!code) return tell(why ?? { key: "home.no_server" });
  location.assign(address(`t/${code}#${new URLSearchParams({ name, ...(bots && { bots }) })}`));
  return "";
}
