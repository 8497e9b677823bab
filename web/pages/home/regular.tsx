// What the home page tells someone who has played: today's puzzle, the next rivals and the last match.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Portrait } from "../../art/portrait.tsx";
import { Trophy } from "../../art/trophy.tsx";
import { msUntilTomorrow, puzzleNumber, today } from "../../game/today.ts";
import { Icon } from "../../kit/icon.tsx";
import { listed, say, signed } from "../../kit/words.ts";
import { type History, playHistory } from "../../saved/history/history.ts";
import { nextRival } from "../../saved/ladder.ts";
import { Doors, type Front, Pair, Peeker } from "./doors.tsx";

const Tag = ({ words, state = "" }: { words: string; state?: string }) => (
  <b class={`tag ${state}`}>
    {state === "solved" && <Icon name="check" />}
    {words}
  </b>
);

function daily({ dailies }: History, day: string): Front {
  const { guesses = [], solved = false, over = false } = dailies[day] ?? {};
  const state = solved ? "solved" : over ? "missed" : day in dailies ? "begun" : "waiting";
  return {
    picture: (
      <>
        {over ? <Portrait character={4} team={2} mood={solved ? "cheer" : "groan"} /> : <Peeker />}
        <Tag words={say("regular.number", { number: puzzleNumber(day) })} state={state} />
      </>
    ),
    about: say(`regular.daily.${state}`, { count: guesses.length }),
  };
}

function rivals(history: History): Front {
  const next = nextRival(history);
  if (!next) return { picture: <Trophy team={0} />, about: say("regular.rivals.beaten") };
  const { characters, name, step, steps } = next;
  return {
    picture: (
      <>
        <Pair characters={characters} />
        <Tag words={say("regular.step", { step, steps })} />
      </>
    ),
    about: say("regular.rivals.next", { name }),
    names: true,
  };
}

function lastMatch({ matches }: History): Front {
  const match = matches.at(-1);
  if (!match) return { picture: <Icon name="crown" />, about: say("regular.no_match") };
  const { players, me, team, scores, word, result, left } = match;
  const others = scores.filter((_, index) => index !== team);
  const opponents = players.filter((_, seat) => seat % scores.length !== team).map(({ name }) => name);
  const { character } = players.find(({ id }) => id === me) ?? players[team];
  const mood = result === "won" ? "cheer" : result === "lost" ? "groan" : null;
  return {
    picture: <Portrait character={character} team={team} mood={mood} />,
    about: say(`regular.${left ? "left" : result}`, {
      // In letters the fewest wins, so a bare score would read the wrong way round.
      score: word ? "" : [scores[team], ...others].map(signed).join(" : "),
      names: others.length > 1 ? say("regular.teams", { count: others.length }) : listed(opponents),
    }),
    names: others.length === 1,
  };
}

function useToday() {
  const day = useSignal(today());
  useLayoutEffect(() => {
    let midnight = 0;
    function look() {
      clearTimeout(midnight);
      midnight = setTimeout(look, msUntilTomorrow());
      day.value = today();
    }
    // A sleeping phone's timers stand still.
    document.addEventListener("visibilitychange", look);
    look();
    return () => {
      document.removeEventListener("visibilitychange", look);
      clearTimeout(midnight);
    };
  }, []);
  return day.value;
}

/** The doors are empty until the history has been read. */
export function RegularsDoors() {
  const [history, day] = [playHistory.value, useToday()];
  if (!history) return <Doors />;
  return <Doors daily={daily(history, day)} rivals={rivals(history)} matches={lastMatch(history)} />;
}
