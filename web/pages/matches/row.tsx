// One match in the list: who played, the result, and the way to its replay.

import { Portrait } from "../../art/portrait.tsx";
import { Badge } from "../../art/teams.tsx";
import { Trophy } from "../../art/trophy.tsx";
import { tableAddress } from "../../game/addresses.ts";
import { levelOptions } from "../../game/level.ts";
import { Icon } from "../../kit/icon.tsx";
import { Naming } from "../../kit/name.tsx";
import { address } from "../../kit/site.ts";
import { characters, language, listed, say, signed } from "../../kit/words.ts";
import type { MatchSummary } from "../../saved/history/entries.ts";
import type { Row } from "./contents.ts";

type Props = { match: MatchSummary };

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const MOODS = { won: "cheer", lost: "groan", stopped: null } as const;

const pairOf = ({ players, scores }: MatchSummary, team: number) => [
  players[team],
  players[team + scores.length],
];

/** The player's own comes first. */
const teamsOf = ({ scores, team }: MatchSummary) => [
  team,
  ...[...scores.keys()].filter((other) => other !== team),
];

function Faces({ match }: Props) {
  const { real_faces, result, team } = match;
  if (real_faces) return result === "won" ? <Trophy team={team} /> : <Badge team={team} />;
  return pairOf(match, team).map(({ character }, i) => (
    <Portrait key={i} character={character} team={team} mood={MOODS[result]} />
  ));
}

function Scores({ match }: Props) {
  const { scores, word } = match;
  const shown = (score: number) =>
    word === null ? signed(score) : characters(word).slice(0, score).join("") || "0";
  return teamsOf(match).map((team) => (
    <span key={team}>
      <Badge team={team} />
      <span class="unseen">{say(`team.${team}`)} </span>
      <span translate={false}>{shown(scores[team])}</span>
    </span>
  ));
}

function company(match: MatchSummary) {
  const [ours, ...theirs] = teamsOf(match).map((team) => pairOf(match, team));
  const partners = ours.filter(({ id }) => id !== match.me).map(({ name }) => name);
  const opponents = theirs.map(([one, other]) => say("team.pair", { one: one.name, other: other.name }));
  return say("matches.company", {
    partners: listed(partners),
    opponents: opponents.join(say("matches.between_teams")),
  });
}

const ownName = ({ players, me }: MatchSummary) => players.find(({ id }) => id === me)?.name ?? "";

const outcomeOf = ({ left, result }: MatchSummary) => (left ? "left" : result);

const details = ({ match: { at, rival, level, party, real_faces, others = [] }, state }: Row) =>
  [
    dates.format(at),
    rival ? say("rivals.title") : levelOptions().find(([name]) => name === level)?.[1],
    party && say("matches.party"),
    real_faces && say("matches.real_faces"),
    ...others.map((seat) =>
      say("matches.other_seat", { name: ownName(seat), result: say(`matches.${outcomeOf(seat)}`) }),
    ),
    (state === "due" || state === "gone") && say(`matches.replay.${state}`),
  ]
    .filter(Boolean)
    .join(" · ");

function wayOn({ match, state }: Row) {
  if (state === "kept") return { href: address(`replay/?kept=${match.id}`), label: say("matches.replay") };
  // A party's table is reached through its party.
  if (state === "unfinished" && !match.party)
    return { href: tableAddress(match.table), label: say("matches.go_back") };
  return null;
}

export function MatchRow(row: Row) {
  const { match, state } = row;
  const outcome = state === "unfinished" ? state : outcomeOf(match);
  const way = wayOn(row);
  const Line = way ? "a" : "div";
  return (
    <li tabIndex={-1}>
      <Line class="match" href={way?.href}>
        <span class="faces">
          <Faces match={match} />
        </span>
        <span class="about">
          <strong>
            <span class={outcome}>{say(`matches.${outcome}`)}</span>
            <Scores match={match} />
          </strong>
          <span>
            <Naming names={match.players.map(({ name }) => name)}>{company(match)}</Naming>
          </span>
          <span class="note">
            <Naming names={match.others?.map(ownName) ?? []}>{details(row)}</Naming>
          </span>
        </span>
        {way && (
          <span class="way" title={way.label}>
            <Icon name={state === "kept" ? "play" : "undo"} />
            <span class="unseen">{way.label}</span>
          </span>
        )}
      </Line>
    </li>
  );
}
