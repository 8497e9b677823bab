"""Every level against the one below, and every trick against the levels that must hold it.

python examples/strength.py

It prints a table, and exits with 1 if a row misses its target.
"""

import sys
from typing import NamedTuple

from counters import BlindBlocker, BlindCounter, BlindShower, ThirdTake, WaryThirdTake
from handicaps import NoReading, NoSignals
from measuring import parser_for, wins
from wired import Wired, WiredLate

from kemps import Rules
from kemps.bots.levels import BotKind
from kemps.simulate import Lineup, Summary, play_matches, summarise
from kemps.table.levels import Level


class Row(NamedTuple):
    team: BotKind
    against: Level
    most: float = 1
    least: float = 0
    signal_first: bool = False

    def play(self, matches: int, seed: int, cores: int | None = 1) -> Summary:
        lineup = Lineup.of(self.team, self.against, rules=Rules(signal_first=self.signal_first))
        return summarise(lineup, play_matches(lineup, matches, seed, cores=cores))


THIRD_TAKES = ThirdTake, WaryThirdTake
BLIND = BlindCounter, BlindBlocker, BlindShower
ROWS = (
    Row("normal", "easy", least=0.65, most=0.92),
    Row("hard", "normal", least=0.65, most=0.92),
    Row("expert", "hard", least=0.65, most=0.92),
    *(Row(team, "hard", most=0.6) for team in THIRD_TAKES),
    *(Row(team, "expert", most=0.3) for team in THIRD_TAKES),
    *(Row(team, "expert", most=0.6) for team in BLIND),
    Row(NoSignals, "expert", most=0.25),
    Row(NoReading, "expert", most=0.4),
    *(Row(team, "hard", most=0.35, signal_first=True) for team in (*THIRD_TAKES, BlindCounter)),
    *(Row(team, "hard", signal_first=True) for team in (Wired, WiredLate)),
)


def main() -> int:
    parser = parser_for("Measure the levels and the tricks.", 1000)
    numbers = range(1, len(ROWS) + 1)
    parser.add_argument("--rows", nargs="+", type=int, choices=numbers, default=numbers)
    options = parser.parse_args()
    print("| Team | Against | Wins (95% interval) | Target | Calls after a signal |")
    missed = False
    for row in (ROWS[number - 1] for number in options.rows):
        summary = row.play(options.matches, options.seed, options.cores)
        met = row.least <= summary.win_rates[0] <= row.most
        missed |= not met
        target = f"{row.least:.0%} to {row.most:.0%}" if row.least else f"at most {row.most:.0%}"
        calls = max(1, summary.hands - summary.endings["stock_out"])
        cells = (
            f"`{summary.teams[0].rpartition(':')[2]}`",
            f"`{row.against}`" + (", with `signal_first`" if row.signal_first else ""),
            wins(summary, decimals=1),
            (target if row.most < 1 else "none") + ("" if met else ": missed"),
            f"{sum(summary.after_signal.values()) / calls:.0%}",
        )
        print("|", " | ".join(cells), "|", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
