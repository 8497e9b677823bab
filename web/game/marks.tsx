// How several screens show a seat, a team or a hand.

import type { ComponentChildren } from "preact";
import { StillCard } from "../art/cards.tsx";
import { Badge, TEAMS } from "../art/teams.tsx";
import { characters, say, signed } from "../kit/words.ts";
import type { Rules } from "./rules.ts";
import { isFour, type Seat, type View } from "./view.ts";

/** Shown only if the connection is not good. */
export function ConnectionBars({ player: { link: quality } }: { player: Seat }) {
  if (!quality || quality === "good") return null;
  const label = say(`connection.${quality}`);
  return (
    <span class={`bars ${quality}`} role="img" aria-label={label} title={label}>
      <i />
      <i />
      <i />
    </span>
  );
}

/** Why nobody is in the seat, if so. */
export function absence({ vacant, stand_in, away }: Seat) {
  const key = vacant ? "seat.left" : stand_in ? "seat.stand_in" : away && "seat.away";
  return key && say(key);
}

export const DealerChip = () => (
  <span class="dealer" role="img" aria-label={say("seat.dealer")} title={say("seat.dealer")}>
    {say("seat.dealer_mark")}
  </span>
);

/** `spell` is false where there is room only for a count. */
type Score = { rules: Rules; team: number; score: number; spell?: boolean };

/** A team's points, or the word with the letters that it has taken. */
export function ScoreMark({ rules, team, score, spell = true }: Score) {
  const letters = characters(rules.word);
  const label = say(`score.${rules.scoring}`, { team: say(`team.${team}`), count: score, word: rules.word });
  return (
    <span class="score" role="img" aria-label={label}>
      <Badge team={team} />
      {rules.scoring === "letters" && spell ? (
        <span class="word" translate={false}>
          {letters.map((letter, i) => (i < score ? <b>{letter}</b> : <i>{letter}</i>))}
        </span>
      ) : (
        <span>
          <b>{signed(score)}</b>
          <small>{`/${rules.scoring === "points" ? rules.target : letters.length}`}</small>
        </span>
      )}
    </span>
  );
}

type Team = {
  /** A team with no score has only its badge. */
  view: Pick<View, "rules" | "scores">;
  team: number;
  name: ComponentChildren;
  /** What the last hand did to the score. */
  change?: number;
  children: ComponentChildren;
};

/** A team's score and name, over whatever a panel shows of the team. */
export function ShownTeam({ view: { rules, scores }, team, name, change = 0, children }: Team) {
  const good = rules.scoring === "points" ? change > 0 : change < 0;
  return (
    <div class="shown-team">
      <div class="row">
        {team in scores ? (
          <ScoreMark rules={rules} team={team} score={scores[team]} />
        ) : (
          <Badge team={team} />
        )}
        {change !== 0 && (
          <b class={`change ${good ? "good" : "bad"}`}>{change > 0 ? `+${change}` : `−${-change}`}</b>
        )}
        <span class="note">{name}</span>
      </div>
      {children}
    </div>
  );
}

/** A hand, face up. */
export const ShownCards = ({ cards }: { cards: string[] }) => (
  <div class={`shown-cards ${isFour(cards) ? "four" : ""}`}>
    {cards.map((card) => (
      <StillCard card={card} />
    ))}
  </div>
);

/** The words for a signal made with real faces: one from the catalogue, or "own". */
export const realSignalWords = (signal: string) => say(signal === "own" ? "real.own" : `signal.${signal}`);

/** Stands for a player where faces are real. */
export const NameTile = ({ name, team }: { name: string; team: number }) => (
  <span
    class="name-tile"
    aria-hidden="true"
    translate={false}
    style={{ background: TEAMS[team].tint, borderColor: TEAMS[team].colour }}
  >
    {characters(name)[0]}
  </span>
);
