import { badge } from "../art/teams.js";
import { html } from "../kit/dom.js";
import { say } from "../kit/words.js";

/**
 * Who won, by the names in the last hand.
 * @param {import("./story.js").Story} story
 */
export function resultLine({ winners, hands, rules }) {
  const { players, scores } = hands[hands.length - 1];
  /** Each team has an "and" of its own, so none goes between them. @param {number[]} teams */
  const named = (teams) =>
    teams
      .map((team) => say("team.pair", { one: players[team], other: players[team + scores.length] }))
      .join(say("replay.between_teams"));
  const words = [
    say(["replay.no_winner", "replay.won"][winners.length] ?? "replay.tied", { teams: named(winners) }),
  ];
  // Won short of the target, the match ended at the floor.
  if (winners.length > 0 && rules.scoring === "points" && Math.max(...scores) < rules.target) {
    const lowest = Math.min(...scores);
    words.push(say("replay.sank", { teams: named([scores.indexOf(lowest)]), below: -lowest }));
  }
  return html("p", { class: "result" }, winners.map(badge), html("span", {}, words.join(" ")));
}
