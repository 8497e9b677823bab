// Makes a table or a party, and tells its page what the player asked for.

import { tableAddress } from "../game/addresses.ts";
import type { Level } from "../game/level.ts";
import { address } from "../kit/site.ts";
import { tell, text } from "../kit/words.ts";
import { ask, isOutdated } from "./ask.ts";

let busy = false;

/** After "assign" Back returns here, and after "replace" it does not. A function shows the table in place. */
type How = "assign" | "replace" | ((url: string) => void);

/**
 * The intent goes in the address, which works where storage is blocked: `tab.ts` reads it. With `bots` or
 * `rival` the lobby is skipped, for a match against bots of that level or against that pair.
 * Returns the problem in words, or "" if there was none.
 */
export async function goToNew(
  kind: "tables" | "parties",
  { name, bots, rival }: { name: string; bots?: Level; rival?: string },
  how: How = "assign",
): Promise<string> {
  if (busy) return "";
  busy = true;
  const [{ code, why }, outdated] = await Promise.all([
    ask(kind, { method: "POST" }),
    // This page may have been open since before the server's release.
    typeof how === "function" && isOutdated(),
  ]);
  busy = false;
  if (!code) return tell(why ?? text("home.no_server"));
  const page = kind === "tables" ? tableAddress(code) : address(`p/${code}`);
  const url = `${page}#${new URLSearchParams({ name, ...(bots && { bots }), ...(rival && { rival }) })}`;
  if (typeof how === "string") location[how](url);
  else if (outdated) location.assign(url);
  else how(url);
  return "";
}
