// How the player is getting on. A share is given as a percentage only once there are enough cases to mean something.

import { icon } from "../../art/icons.js";
import { levelOptions } from "../../home/level.js";
import { html } from "../../kit/dom.js";
import { language, say } from "../../kit/words.js";

/** @typedef {import("../history.js").MatchSummary} MatchSummary */
/** @typedef {import("../history.js").Tally} Tally */

const ENOUGH = 10;
/** How many matches "lately" means. */
const LATELY = 10;

const percent = new Intl.NumberFormat(language, { style: "percent" });
const number = new Intl.NumberFormat(language);

/** @typedef {{icon: Parameters<typeof icon>[0], right: (tally: Tally) => number, all: (tally: Tally) => number}} Skill */
/** @type {Record<string, Skill>} */
const SKILLS = {
  spotted: { icon: "eye", right: (t) => t.spotted, all: (t) => t.spotted + t.missed },
  calls: { icon: "check", right: (t) => t.right_calls, all: (t) => t.calls },
  cuts: { icon: "scissors", right: (t) => t.right_cuts, all: (t) => t.cuts },
};

/** @param {Skill} skill @param {Tally[]} tallies */
const score = (skill, tallies) =>
  [skill.right, skill.all].map((count) => tallies.reduce((sum, tally) => sum + count(tally), 0));

/** @param {number} right @param {number} all */
const rightOf = (right, all) =>
  say("matches.right_of", { right: number.format(right), all: number.format(all) });

/** @param {number} part @param {number} all It only repeats the numbers beside it. */
function bar(part, all) {
  const filled = html("i");
  filled.style.width = `${all ? (100 * part) / all : 0}%`;
  return html("span", { class: "bar" }, filled);
}

/** @param {Skill["icon"]} picture @param {string} name @param {string} figure @param {...import("../../kit/dom.js").Child} rest */
const tile = (picture, name, figure, ...rest) =>
  html(
    "li",
    { class: "panel" },
    html("h3", {}, icon(picture), say(`matches.figure.${name}`)),
    html("strong", {}, figure),
    rest,
  );

/** @param {string} words */
const note = (words) => html("p", { class: "note" }, words);

/** @param {string} name @param {Skill} skill @param {Tally[]} tallies */
function skillTile(name, skill, tallies) {
  const [right, all] = score(skill, tallies);
  if (all === 0) return tile(skill.icon, name, "–", note(say("matches.none_yet")));
  if (all < ENOUGH) return tile(skill.icon, name, rightOf(right, all), bar(right, all));
  const [rightLately, allLately] = score(skill, tallies.slice(-LATELY));
  return tile(
    skill.icon,
    name,
    percent.format(right / all),
    bar(right, all),
    note(rightOf(right, all)),
    allLately >= ENOUGH &&
      all - allLately >= ENOUGH &&
      note(say("matches.lately", { count: LATELY, share: percent.format(rightLately / allLately) })),
  );
}

/** @param {Tally[]} tallies */
function quickestTile(tallies) {
  const ms = tallies.reduce((least, tally) => Math.min(least, tally.quickest_ms ?? least), Infinity);
  if (ms === Infinity) return tile("crown", "quickest", "–", note(say("matches.none_yet")));
  return tile("crown", "quickest", say("matches.seconds", { ms }), note(say("matches.quickest.about")));
}

/** @param {MatchSummary[]} matches */
const wins = (matches) => matches.filter(({ result }) => result === "won").length;

/** @param {MatchSummary} match The rivals have habits, so beating them is not beating their level. */
const opposition = ({ rival, level }) => (rival ? "rivals" : (level ?? "people"));

/** @param {MatchSummary[]} decided */
function againstEach(decided) {
  const kinds = [...levelOptions(), ["rivals", say("rivals.title")], ["people", say("matches.people")]];
  const rows = kinds.map(([kind, label]) => {
    const against = decided.filter((match) => opposition(match) === kind);
    const [won, all] = [wins(against), against.length];
    return html(
      "tr",
      { class: all === 0 && "unplayed" },
      html("th", { scope: "row" }, label),
      html("td", {}, bar(won, all)),
      html("td", {}, all ? rightOf(won, all) : "–"),
    );
  });
  return html(
    "section",
    { class: "panel stack" },
    html("h2", {}, say("matches.against")),
    html("table", { class: "levels" }, html("tbody", {}, rows)),
  );
}

/** @param {MatchSummary[]} decided @param {number} stopped */
function headline(decided, stopped) {
  const latest = decided.slice(-LATELY);
  const marks = latest.map(({ result }) =>
    html("i", { class: result }, icon(result === "won" ? "check" : "close")),
  );
  const label = say("matches.latest", {
    results: latest.map(({ result }) => say(`matches.${result}`)).join(", "),
  });
  const won = {
    won: number.format(wins(decided)),
    count: decided.length,
    all: number.format(decided.length),
  };
  return html(
    "section",
    { class: "felt headline" },
    html("h2", {}, decided.length ? say("matches.won_of", won) : say("matches.none_decided")),
    latest.length > 0 && html("p", { class: "form", role: "img", "aria-label": label }, marks),
    stopped > 0 && html("p", {}, say("matches.stopped_count", { count: stopped })),
  );
}

/** @param {MatchSummary[]} matches Oldest first. */
export function figures(matches) {
  const decided = matches.filter(({ result }) => result !== "stopped");
  const tallies = matches.flatMap(({ tally }) => tally ?? []);
  const uncounted = matches.length - tallies.length;
  const tiles = Object.entries(SKILLS).map(([name, skill]) => skillTile(name, skill, tallies));
  return [
    headline(decided, matches.length - decided.length),
    html("ul", { class: "pair figures" }, tiles, quickestTile(tallies)),
    uncounted > 0 && note(say("matches.uncounted", { count: uncounted })),
    againstEach(decided),
  ];
}
