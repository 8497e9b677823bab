// A match's result, for the podium and the picture. An organiser's result replaces the table's own.

import { type Ending, type Gesture, seatsOf, sitter, type View } from "../../game/view.ts";
import { characters, listed, say, signed } from "../../kit/words.ts";
import { atFloor } from "../../saved/sheets/scoring.ts";
import { type Award, awardReason, awardTitle } from "./awards.ts";
import { lineAfterMatch } from "./lines.ts";

/** With no character, the team's trophy. */
type Figure = { team: number; character: number | null };
type Signal = { character: number; gesture: Gesture; name: string };
export type Result = {
  headline: string;
  winners: Figure[];
  standings: { team: number; names: string; score: string; won: boolean; signal?: Signal }[];
  awards: { title: string; name: string; reason: string }[];
};

/** The scores to show, and what the last hand did to them. A match that was struck out has none. */
export function whatCounts({ rules, scores, reveal, ending }: View) {
  if (ending?.entered) return { rules, scores: ending.entered.scores ?? [], changes: [] };
  return { rules, scores, changes: reveal?.changes ?? [] };
}

/** Everyone in a team, with those who took turns. */
export const teamNames = ({ teams }: Ending, team: number) => listed(teams[team].map(({ name }) => name));

/** Several teams go by their own names, since their players would read as one long list. */
const namedTeams = (ending: Ending, teams: number[]) =>
  teams.length === 1 ? teamNames(ending, teams[0]) : listed(teams.map((team) => say(`team.${team}`)));

function headlineOf({ last_hand, played }: View, ending: Ending) {
  if (ending.entered) return say(ending.entered.scores ? "ending.entered" : "ending.struck_out");
  if (ending.winners.length) return say("ending.winners", { teams: namedTeams(ending, ending.winners) });
  if (!last_hand) return say("ending.stopped");
  return say(played ? "ending.time_up" : "ending.no_result");
}

const figuresOf = (view: View, teams: number[]) =>
  teams.flatMap((team): Figure[] =>
    view.real_faces
      ? [{ team, character: null }]
      : seatsOf(view, team).map((seat) => ({ team, character: sitter(view, seat).character })),
  );

/** For a match that was lost, rather than won by reaching the target. */
function downfallOf({ rules, scores }: View, ending: Ending) {
  const letters = rules.scoring === "letters";
  const fallen = ending.losers.filter((team) => letters || atFloor(scores[team], rules));
  if (fallen.length === 0) return null;
  const teams = namedTeams(ending, fallen);
  return letters
    ? say("ending.spelled", { teams, word: rules.word })
    : say("ending.sank", { teams, score: signed(scores[fallen[0]]) });
}

export function podiumOf(view: View, ending: Ending) {
  const { entered } = ending;
  const winners = entered ? [] : ending.winners;
  return {
    won: winners.some((team) => ending.teams[team].some(({ id }) => id === view.me?.id)),
    winners,
    headline: headlineOf(view, ending),
    downfall: entered ? null : downfallOf(view, ending),
    line: entered ? null : lineAfterMatch(view),
  };
}

function lastSignal(view: View, { signals }: Ending, team: number): Signal {
  const gesture = signals[team].at(-1) as Gesture;
  return { character: sitter(view, team).character, gesture, name: say(`gesture.${gesture}`) };
}

export function resultOf(view: View, ending: Ending, awards: Award[]): Result {
  const { rules, scores } = view;
  const points = rules.scoring === "points";
  const spelled = (taken: number) =>
    characters(rules.word)
      .map((letter, i) => (i < taken ? letter : "·"))
      .join("");
  const standings = scores.map((score, team) => ({
    team,
    names: teamNames(ending, team),
    score: points ? signed(score) : spelled(score),
    won: ending.winners.includes(team),
    signal: view.real_faces ? undefined : lastSignal(view, ending, team),
  }));
  return {
    headline: headlineOf(view, ending),
    winners: figuresOf(view, ending.winners),
    standings: standings.sort((a, b) => (scores[b.team] - scores[a.team]) * (points ? 1 : -1)),
    awards: awards.map((award) => ({
      title: awardTitle(award),
      name: award.name,
      reason: awardReason(award),
    })),
  };
}
