// Which match the page shows: a table's, one that this browser has kept, or any match record from a file.

import { signal } from "@preact/signals";
import type { Story } from "../../game/story.ts";
import { keepInHistory } from "../../kit/back.ts";
import { say, type Text, tell, text } from "../../kit/words.ts";
import { ask } from "../../net/ask.ts";
import { read } from "../../saved/history/database.ts";

const LARGEST_MIB = 16;

type Source =
  | { from: "table"; code: string; match: string }
  | { from: "history"; id: string; record: BlobPart }
  | { from: "file" };
type Answer = Story & { why?: Text };

const asked = new URLSearchParams(location.search);
/** The id of one of "Your matches". */
export const keptId = asked.get("kept");

export const source = signal<Source | null>(null);
export const story = signal<Story | null>(null);
/** Why the address has no story. */
export const problem = signal("");
export const chosenHand = signal<number>(history.state?.hand ?? 0);

/** A `cause` that is a plain string is the parser's English, meant for programmers, so it is replaced. */
function inOurWords(why: Text) {
  if (typeof why.params?.cause !== "string") return tell(why);
  if (!why.params.place) return say("replay.unreadable");
  return tell({ key: why.key, params: { ...why.params, cause: text("replay.malformed") } });
}

/** The tab's history holds what is open, since a change of language reloads the page. */
function keep(open: { record?: ArrayBuffer; hand: number }) {
  try {
    keepInHistory(open);
  } catch {
    // Past the browser's limit, the file must be chosen again.
  }
}

const storyOf = (record: BodyInit): Promise<Answer> => ask("story", { method: "POST", body: record });

export function chooseHand(hand: number) {
  chosenHand.value = hand;
  keep({ hand });
}

/** Returns what is wrong with the file, or "". After a bad file, the match that was open stays open. */
export async function openFile(file: File) {
  if (file.size > LARGEST_MIB * 2 ** 20) return say("error.record_too_large", { limit: LARGEST_MIB });
  const record = await file.arrayBuffer();
  const answer = await storyOf(record);
  if (answer.why) return inOurWords(answer.why);
  [source.value, story.value, problem.value, chosenHand.value] = [{ from: "file" }, answer, "", 0];
  keep({ record, hand: 0 });
  return "";
}

async function find(): Promise<{ found?: Source; answer?: Answer; why?: Text }> {
  if (history.state?.record) return { found: { from: "file" }, answer: await storyOf(history.state.record) };
  if (keptId) {
    const record = await read("records", keptId);
    if (!record) return { why: text("replay.not_kept") };
    return { found: { from: "history", id: keptId, record }, answer: await storyOf(record) };
  }
  const [code, match] = ["table", "match"].map((name) => encodeURIComponent(asked.get(name) ?? ""));
  if (!code) return {};
  const answer: Answer = await ask(`t/${code}/story${match && `?match=${match}`}`);
  return answer.why ? { answer } : { found: { from: "table", code, match }, answer };
}

export async function openFirst() {
  const { found = null, answer = null, why = answer?.why } = await find();
  if (source.peek()) return; // A file was chosen meanwhile.
  source.value = found;
  if (why) problem.value = inOurWords(why);
  else story.value = answer;
}
