// All that the page shows of the history.

import { live } from "../../saved/history/changes.ts";
import { readAll, readKeys, storageProblem } from "../../saved/history/database.ts";
import type { MatchSummary } from "../../saved/history/entries.ts";
import { readHistory } from "../../saved/history/history.ts";

/** For a finished match, `state` says whether its record is here, still to be fetched, or lost. */
export type Row = { match: MatchSummary; state: "kept" | "due" | "gone" | "unfinished" };
export type Contents = Awaited<ReturnType<typeof readContents>>;

async function readContents() {
  const [{ matches, dailies }, unfinished, records, due, problem] = await Promise.all([
    readHistory(),
    readAll("unfinished"),
    readKeys("records"),
    readKeys("due"),
    storageProblem(),
  ]);
  const rows = matches.map(
    (match): Row => ({ match, state: records.has(match.id) ? "kept" : due.has(match.id) ? "due" : "gone" }),
  );
  for (const { summary } of unfinished.values()) rows.push({ match: summary, state: "unfinished" });
  rows.sort((one, other) => other.match.at - one.match.at);
  return { matches, dailies, rows, problem };
}

export const contents = live(readContents);
