// Three devices play, and hand one another copies of their histories, old ones too.

import assert from "node:assert/strict";
import { canonical, merged } from "./merge.ts";
import { bestRecord } from "./records.ts";

const SIGNAL = "wink";
const GESTURES = [SIGNAL, "ear", "nose", "yawn"];
const HANDS = 3;
const RECORDS = [
  '{"sound":true,"moves":[1,2]}',
  '{"sound":true,"moves":[1]}',
  '{"moves":[1,2,3,4,5,6,7,8,9]}',
];

const empty = () => ({ matches: {}, dailies: {}, records: {} });
const all = ({ others = [], ...own }) => [own, ...others];

async function put(history, store, key, value) {
  const old = history[store][key];
  const isSound = async (record) => "sound" in JSON.parse(record);
  const fresh = store === "records" && old ? await bestRecord([old, value], isSound) : value;
  history[store][key] = merged(store, old, fresh);
}

async function add(history, file) {
  for (const [store, entries] of Object.entries(JSON.parse(file)))
    for (const [key, value] of Object.entries(entries)) await put(history, store, key, value);
  return history;
}

function assertHolds(history, [store, key, played]) {
  const kept = history[store][key];
  if (store === "records")
    return assert(RECORDS.indexOf(kept) <= RECORDS.indexOf(played), "a replay was spoiled");
  if (store === "dailies") {
    const hasIt = ({ guesses, solved }) =>
      played.guesses.every((guess, i) => guess === guesses[i]) && solved >= played.solved;
    assert(all(kept).some(hasIt), "a guess was lost");
    return assert(kept.over >= played.over, "a finished day is open again");
  }
  const hasIt = ({ me, result }) => me === played.me && (result === played.result || played.left);
  assert(all(kept).some(hasIt), "a result was lost");
  if (!played.left) assert(!kept.left, "a result counts as left early");
  if (played.rival && played.result === "won") assert.equal(kept.result, "won", "a rival's win was lost");
}

async function evening(seed) {
  let state = seed;
  function below(limit) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = (items) => items[below(items.length)];

  function guess({ dailies }) {
    const day = pick(["monday", "tuesday"]);
    // Clocks differ, so a later try may seem the earlier.
    if (!dailies[day]) return ["dailies", day, { at: below(4), guesses: [], solved: false, over: false }];
    const [counted] = all(dailies[day]);
    if (counted.over) return ["dailies", day, counted];
    const guesses = [...counted.guesses, pick(GESTURES)];
    const solved = guesses.at(-1) === SIGNAL;
    return ["dailies", day, { at: counted.at, guesses, solved, over: solved || guesses.length === HANDS }];
  }

  function match() {
    const [id, me, left] = [pick(["friends", "rivals"]), 1 + below(4), below(3) === 0];
    const result = left ? "stopped" : me % 2 ? "lost" : "won";
    const rival = id === "rivals" ? "nappers" : null;
    return ["matches", id, { id, rival, me, left, result, at: below(4), tally: pick([null, { calls: me }]) }];
  }

  const replay = () => ["records", pick(["friends", "rivals"]), pick(RECORDS)];

  const devices = [0, 1, 2].map(() => ({ history: empty(), known: [] }));
  const save = ({ history, known }) => ({ text: JSON.stringify(history), known: [...known] });
  const files = [];
  for (let step = 0; step < 40; step++) {
    const device = pick(devices);
    if (below(4) === 0) {
      files.push(save(pick(devices)));
      const file = pick(files);
      await add(device.history, file.text);
      device.known = [...new Set([...device.known, ...file.known])];
    } else {
      const played = pick([guess, guess, match, replay])(device.history);
      await put(device.history, ...played);
      device.known.push(played);
    }
    for (const played of device.known) assertHolds(device.history, played);
  }

  files.push(...devices.map(save));
  const ends = new Set();
  for (const { history } of [...devices, { history: empty() }]) {
    const pile = [...files, pick(files)];
    while (pile.length > 0) await add(history, pile.splice(below(pile.length), 1)[0].text);
    for (const played of devices.flatMap(({ known }) => known)) assertHolds(history, played);
    ends.add(canonical(history));
  }
  assert.equal(ends.size, 1, "the order made a difference");
}

Deno.test("three devices hand on copies in any order, and lose nothing", async () => {
  for (let seed = 1; seed <= 100; seed++)
    await evening(seed).catch((cause) => Promise.reject(new Error(`seed ${seed}`, { cause })));
});
