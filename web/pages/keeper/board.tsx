// The scores, big enough to read from across the table.

import { useRef } from "preact/hooks";
import { GLYPHS, Lettering } from "../../art/lettering.tsx";
import { Badge } from "../../art/teams.tsx";
import type { Rules } from "../../game/rules.ts";
import { teamName } from "../../game/teams.ts";
import { Icon } from "../../kit/icon.tsx";
import { Name } from "../../kit/name.tsx";
import { characters, say } from "../../kit/words.ts";
import type { Totals } from "../../saved/sheets/scoring.ts";
import { matchesWon, type Sheet } from "../../saved/sheets/sheet.ts";
import { Couple } from "../../tools/screen.tsx";
import { useFit } from "./fit.ts";
import { shortScore, spokenScore } from "./telling.ts";

const MOST_PIPS = 10;
const LONGEST_ROW = 7;

type ScoreProps = { rules: Rules; score: number };

function Points({ rules, score }: ScoreProps) {
  const digits = shortScore(rules, score);
  return (
    <>
      <b style={{ "--digits": Math.max(2, digits.length) }}>{digits}</b>
      <span class="pips">
        {rules.target <= MOST_PIPS
          ? Array.from({ length: rules.target }, (_, pip) => <i class={pip < score ? "lit" : undefined} />)
          : say("keeper.target", { target: rules.target })}
      </span>
    </>
  );
}

function Letters({ rules, score }: ScoreProps) {
  const word = characters(rules.word);
  const drawn = word.every((letter) => letter in GLYPHS);
  return (
    <span
      class={word.length > LONGEST_ROW ? "word long" : "word"}
      dir="auto"
      translate={false}
      style={{ "--letters": word.length, "--half": Math.ceil(word.length / 2) }}
    >
      {word.map((letter, at) => (
        <span class={at < score ? "lit" : undefined}>{drawn ? <Lettering>{letter}</Lettering> : letter}</span>
      ))}
    </span>
  );
}

/** The key makes each new score a new element, so that its animation plays. The first has none. */
function Score({ rules, score }: ScoreProps) {
  const [first, moved] = [useRef(score), useRef(false)];
  moved.current ||= score !== first.current;
  const Marks = rules.scoring === "points" ? Points : Letters;
  return (
    <span
      key={score}
      class={moved.current ? "score moved" : "score"}
      role="img"
      aria-label={spokenScore(rules, score)}
    >
      <Marks rules={rules} score={score} />
    </span>
  );
}

function Tally({ count }: { count: number }) {
  const matches = say("keeper.matches", { count });
  return (
    <span class="tally" role="img" aria-label={matches} title={matches}>
      <Icon name="crown" />
      {count}
    </span>
  );
}

export function Board({ sheet, totals: { scores, winners, losers } }: { sheet: Sheet; totals: Totals }) {
  const { teams, rules } = sheet;
  const tally = sheet.wins.some(Boolean) || winners.length ? matchesWon(sheet) : null;
  const posesOf = (team: number) =>
    winners.includes(team) ? ["stretch", "wink"] : losers.includes(team) ? ["shrug", "lean"] : undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no controls
    <div {...useFit(teams.map(teamName))} role="group" aria-label={say("keeper.scores")}>
      <ol class={rules.scoring} data-teams={teams.length}>
        {teams.map(teamName).map((name, team) => (
          <li key={team} class={winners.includes(team) ? "won" : undefined}>
            <Couple team={team} poses={posesOf(team)} />
            <span class="plate">
              <Badge team={team} />
              <Name>{name}</Name>
            </span>
            <Score rules={rules} score={scores[team]} />
            {tally && <Tally count={tally[team]} />}
          </li>
        ))}
      </ol>
    </div>
  );
}
