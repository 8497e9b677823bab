import { badge } from "../art/teams.js";
import { html } from "../kit/dom.js";
import { say } from "../kit/words.js";

/**
 * Who won, by the names in the last hand.
 * @param {import("./story.js").Story} story
 */
export function resultLine({ winners, hands }) {
  const { players } = hands[hands.length - 1];
  const teams = winners.map((team) =>
    say("team.pair", { one: players[team], other: players[team + players.length / 2] }),
  );
  // Each team has an "and" of its own, so none goes between them.
  const words = say(["replay.no_winner", "replay.won"][teams.length] ?? "replay.tied", {
    teams: teams.join(say("replay.between_teams")),
  });
  return html("p", { class: "result" }, winners.map(badge), html("span", {}, words));
}
