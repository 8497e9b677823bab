// There is no IndexedDB here, so the history is what a page holds when its browser stores nothing.

import assert from "node:assert/strict";
import { today, yesterday } from "../../game/today.ts";
import { deleteAll, keep, read, readAll } from "../../saved/history/database.ts";
import { Attempt, begunPuzzle, dayToPlay } from "./attempt.ts";

// Deno's localStorage would keep its contents after the test.
Object.defineProperty(globalThis, "localStorage", { value: undefined });

const puzzleOf = (name) => ({ name, hands: [{}, {}, {}], answer: { signal: "wink" } });

async function opened(name) {
  const attempt = new Attempt(puzzleOf(name));
  await attempt.begin();
  return attempt;
}

Deno.test("a try ends with the right guess or the last hand, and then takes no more", async () => {
  const [lucky, unlucky] = [await opened("2027-01-01"), await opened("2027-01-02")];
  for (const [hand, gesture] of ["ear", "wink", "nose"].entries()) await lucky.guess(gesture, hand);
  for (const [hand, gesture] of ["ear", "nose", "yawn", "wink"].entries()) await unlucky.guess(gesture, hand);
  const stored = async (day) => ({ ...(await read("dailies", day)), at: 0 });
  assert.deepEqual(await stored("2027-01-01"), { at: 0, guesses: ["ear", "wink"], solved: true, over: true });
  assert.deepEqual(await stored("2027-01-02"), {
    at: 0,
    guesses: ["ear", "nose", "yawn"],
    solved: false,
    over: true,
  });
});

Deno.test("a second tab cannot guess again at the same hand", async () => {
  const [one, other] = [await opened("2027-01-03"), await opened("2027-01-03")];
  await one.guess("ear", 0);
  await other.guess("wink", 0);
  assert.deepEqual([other.guesses, other.result.value.solved, other.watched.value], [["ear"], false, 1]);
});

Deno.test("a reload finds the puzzle, the hands seen and the crosses, until the try is deleted", async () => {
  const before = await opened("2027-01-04");
  before.haveWatched(0);
  for (const gesture of ["ear", "nose", "ear"]) before.cross(gesture);
  const after = await opened("2027-01-04");
  assert.deepEqual(
    [begunPuzzle("2027-01-04"), after.watched.value, after.crossed.value],
    [before.puzzle, 1, ["nose"]],
  );
  await deleteAll();
  await after.catchUp();
  assert.deepEqual([after.result.value, after.watched.value, after.crossed.value], [undefined, 0, []]);
});

Deno.test("practice is remembered, but not in the history", async () => {
  await (await opened("practice-5")).guess("wink", 0);
  assert.equal((await opened("practice-5")).result.value.solved, true);
  assert.equal((await readAll("dailies")).has("practice-5"), false);
});

Deno.test("a file's try with more guesses than hands is over", async () => {
  await keep([["dailies", "2027-01-05", { at: 1, guesses: [..."abcd"], solved: false, over: false }]]);
  const attempt = await opened("2027-01-05");
  assert.deepEqual([attempt.guesses, attempt.result.value.over], [[..."abc"], true]);
});

Deno.test("yesterday's try goes on only if it is recent and unfinished", async () => {
  for (const [hours, over, day] of [
    [1, false, yesterday()],
    [3, false, today()],
    [1, true, today()],
  ]) {
    await deleteAll();
    await keep([
      ["dailies", yesterday(), { at: Date.now() - hours * 3_600_000, guesses: [], solved: false, over }],
    ]);
    assert.equal(await dayToPlay(), day);
  }
});
