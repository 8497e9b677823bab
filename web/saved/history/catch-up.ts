// Fetches what the history still lacks: the ends of matches that were left, records, and tallies.

import type { Text } from "../../kit/words.ts";
import { ask } from "../../net/ask.ts";
import { isKind } from "../../net/refusals.ts";
import type { Summary } from "../../protocol/table.d.ts";
import { keep, read, readAll, readKeys, storageProblem } from "./database.ts";
import type { MatchSummary, Unfinished } from "./entries.ts";
import { leftEarly } from "./marks.ts";
import { ended, isEndOf, isRecordOf, placeOf, withTally } from "./summary.ts";

/** Matches of each kind in one go. The rest wait, so that play does not meet the server's rate limits. */
const MOST_AT_ONCE = 20;

const isGone = (why: Text) => isKind(why, "no_such_place", "no_such_match");

const askTable = ({ table, number }: MatchSummary, what: "record" | "story") =>
  ask(`t/${table}/${what}?match=${number}`);

/** Whether the rules can replay a record, and it ends as its match did. Null if they cannot be asked now. */
export async function isSound(record: string, match: MatchSummary): Promise<boolean | null> {
  const story = await ask("story", { method: "POST", body: record });
  if (story.why) return isKind(story.why, "bad_record") ? false : null;
  return `${story.summary?.scores}` === `${match.scores}` && isRecordOf(JSON.parse(record), match);
}

/** A match that is over keeps its record back while its players guess. */
const LAST_GUESS_MS = 70_000;

let running = Promise.resolve();

/** Without `stories`, only records are fetched. */
export function catchUp({ stories }: { stories: boolean }) {
  running = running
    .then(async () => {
      const due = await readKeys("due");
      for (const id of due) if (!stories && (await read("records", id))) due.delete(id);
      const matches = await Promise.all([...due].map((id) => read("matches", id)));
      for (const match of newest(
        matches.filter((match) => match !== undefined),
        (match) => match.at,
      ))
        await complete(match, stories);
      if (!stories) return;
      for (const match of newest([...(await readAll("unfinished")).values()], ({ summary }) => summary.at))
        await findEnd(match);
    })
    .catch(reportError);
  return running;
}

const newest = <T>(items: T[], time: (item: T) => number) =>
  items.sort((one, other) => time(other) - time(one)).slice(0, MOST_AT_ONCE);

async function complete(match: MatchSummary, stories: boolean) {
  const { id } = match;
  const held = await read("records", id);
  const answer = held ? null : await askTable(match, "record");
  if (answer && (answer.why || !isRecordOf(answer, match))) {
    if (!answer.why || isGone(answer.why)) await keep([["due", id, null]]);
    return;
  }
  const record = held ?? JSON.stringify(answer);
  // It may have been deleted meanwhile.
  if (!(await read("due", id))) return;
  // A file may have mended the one that was held, which must not be put back.
  const stored = (held && !(await storageProblem())) || (await keep([["records", id, record]]));
  if (!match.tally) {
    if (!stories) return;
    // The table's own story is worked out once for all its players.
    const story = await (held ? ask("story", { method: "POST", body: record }) : askTable(match, "story"));
    if (!(await read("due", id)) || (story.why && !isKind(story.why, "bad_record"))) return;
    if (!story.why) await keep([["matches", id, withTally(match, story)]]);
  }
  if (stored) await keep([["due", id, null]]);
}

/** The player's team, or -1 if they had left. A record does not name one who was sitting out. */
function teamAt(end: Summary, { summary: { table, number, me, team }, sittingOut }: Unfinished) {
  if (leftEarly(table, number, end)) return -1;
  const seat = end.ids.indexOf(me);
  return seat >= 0 ? seat % end.scores.length : sittingOut ? team : -1;
}

export async function findEnd(match: Unfinished) {
  const { summary } = match;
  const place = placeOf(summary.table, summary.number);
  const record = await askTable(summary, "record");
  const story = record.why ? record : await askTable(summary, "story");
  if (!(await read("unfinished", place))) return;
  if (story.why && isKind(story.why, "not_over") && match.called && Date.now() - summary.at > LAST_GUESS_MS)
    await keep([["unfinished", place, { ...match, called: false }]]);
  if (story.why && !isGone(story.why)) return;
  const end: Summary | null = !story.why && isEndOf(match, record, story) ? story.summary : null;
  const last = end ? withTally(ended(summary, end, teamAt(end, match)), story) : summary;
  await keep([
    ["unfinished", place, null],
    ["matches", last.id, last.hands > 0 ? last : null],
    ["due", last.id, end && true],
  ]);
  if (end)
    await keep([
      ["records", last.id, JSON.stringify(record)],
      ["due", last.id, null],
    ]);
}
