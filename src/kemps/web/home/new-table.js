// Makes a table or a party, and tells its page what the player asked for.

import { address, ask } from "../kit/site.js";
import { tell } from "../kit/words.js";

let busy = false;

/**
 * The request rides in the address, which works where storage is blocked. `table/tab.js` reads it.
 * @param {"tables" | "parties"} kind
 * @param {string} name
 * @param {import("./level.js").Level} [bots] To skip the lobby, and play against bots of this level.
 * @returns {Promise<string>} Why there is none, or else "".
 */
export async function goToNew(kind, name, bots) {
  if (busy) return "";
  busy = true;
  const { code, why } = await ask(kind, { method: "POST" });
  busy = false;
  if (!code) return tell(why ?? { key: "home.no_server" });
  location.assign(address(`${kind[0]}/${code}#${new URLSearchParams({ name, ...(bots && { bots }) })}`));
  return "";
}
