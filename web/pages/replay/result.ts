import type { Story } from "../../game/story.ts";
import { say } from "../../kit/words.ts";

/** Who won, by the names in the last hand. */
export function resultLine({ winners, hands, rules }: Story) {
  if (winners.length === 0) return say("replay.no_winner");
  const { players, scores } = hands[hands.length - 1];
  /** Each team has an "and" of its own, so none goes between them. */
  const named = (teams: number[]) =>
    teams
      .map((team) => say("team.pair", { one: players[team], other: players[team + scores.length] }))
      .join(say("replay.between_teams"));
  const won = say(winners.length === 1 ? "replay.won" : "replay.tied", { teams: named(winners) });
  if (rules.scoring !== "points" || Math.max(...scores) >= rules.target) return won;
  // Nobody reached the target, so the match ended when a team sank to the floor.
  const lowest = Math.min(...scores);
  return `${won} ${say("replay.sank", { teams: named([scores.indexOf(lowest)]), below: -lowest })}`;
}
