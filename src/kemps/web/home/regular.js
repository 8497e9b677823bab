// What the home page tells someone who has played: today's puzzle, the next rivals and the last match.

import { icon } from "../art/icons.js";
import { moodPortrait } from "../art/moods.js";
import { portrait } from "../art/portrait.js";
import { trophy } from "../art/trophy.js";
import { fill, html, write } from "../kit/dom.js";
import { loadStyle } from "../kit/site.js";
import { listed, loadWords, say } from "../kit/words.js";
import { msUntilTomorrow, puzzleNumber, today } from "../solo/daily/today.js";
import { readHistory } from "../solo/history.js";
import { nextRival } from "../solo/rivals/ladder.js";

/** @typedef {import("../solo/history.js").History} History */
/** @typedef {{picture: Element[], about: string}} Shown */

/** @param {string} words */
const tag = (words, state = "") =>
  html("b", { class: `tag ${state}` }, state === "solved" && icon("check"), words);

/** @param {History} history @returns {Shown} */
function daily({ dailies }) {
  const { guesses = [], solved = false, over = false } = dailies[today()] ?? {};
  const state = solved ? "solved" : over ? "missed" : today() in dailies ? "begun" : "waiting";
  return {
    picture: [
      over ? moodPortrait(4, 2, solved ? "cheer" : "groan") : portrait(4, 2, "peek"),
      tag(say("regular.number", { number: puzzleNumber(today()) }), state),
    ],
    about: say(`regular.daily.${state}`, { count: guesses.length }),
  };
}

/** @param {History} history @returns {Shown} */
function rivals(history) {
  const next = nextRival(history);
  if (!next) return { picture: [trophy(0)], about: say("regular.rivals.beaten") };
  const { characters, name, step, steps } = next;
  return {
    picture: [
      ...characters.map((character) => portrait(character, 1, "fold")),
      tag(say("regular.step", { step, steps })),
    ],
    about: say("regular.rivals.next", { name }),
  };
}

/** @param {History} history @returns {Shown} */
function lastMatch({ matches }) {
  const match = matches.at(-1);
  if (!match) return { picture: [icon("crown")], about: say("regular.no_match") };
  const { players, me, team, scores, word, result } = match;
  const others = scores.filter((_, index) => index !== team);
  const opponents = players.filter((_, seat) => seat % scores.length !== team).map(({ name }) => name);
  const { character } = players.find(({ id }) => id === me) ?? players[team];
  return {
    picture: [moodPortrait(character, team, result === "won" ? "cheer" : result === "lost" ? "groan" : null)],
    about: say(`regular.${result}`, {
      // In letters the fewest wins, so a bare score would read the wrong way round.
      score: word ? "" : [scores[team], ...others].join(" : ").replaceAll("-", "−"),
      names: others.length > 1 ? say("regular.teams", { count: others.length }) : listed(opponents),
    }),
  };
}

/** @param {import("./main.js").Doors} doors */
export async function fillDoors(doors) {
  await Promise.all([loadWords("regular"), loadStyle("home/regular.css")]);
  let midnight = 0;

  /** @param {(typeof doors)["daily"]} door @param {Shown} shown */
  function show(door, { picture, about }) {
    fill(door.picture, picture);
    write(door.about, about);
  }

  async function draw() {
    clearTimeout(midnight);
    midnight = setTimeout(draw, msUntilTomorrow());
    const history = await readHistory();
    show(doors.daily, daily(history));
    show(doors.matches, lastMatch(history));
    show(doors.rivals, rivals(history));
  }

  addEventListener("historychange", draw);
  // A sleeping phone's timers stand still.
  document.addEventListener("visibilitychange", () => document.hidden || draw());
  await draw();
}
