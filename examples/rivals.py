"""How hard each step of the ladder of rivals is, and what its habit is worth.

python examples/rivals.py

It exits with 1 unless each step is harder than the last, with intervals that do not overlap. Side
steps are measured, but not held to that.
"""

from itertools import pairwise

from measuring import parser_for, wins
from partners import Beginner
from tells import TellReader
from tricks import Trick

from kemps.bots.levels import BotKind
from kemps.simulate import Lineup, Summary, play_matches, summarise
from kemps.table.rivals import RIVALS


def against(rival: str, player: BotKind, matches: int, seed: int, cores: int | None = 1) -> Summary:
    lineup = Lineup.against(rival, player)
    return summarise(lineup, play_matches(lineup, matches, seed, cores=cores))


def main() -> int:
    parser = parser_for(
        "Measure the ladder of rivals.", 800, about="a step; half with the habit", seed=2028
    )
    options = parser.parse_args()
    run, fewer = (options.seed, options.cores), max(1, options.matches // 2)
    print("| Pair | Wins (95% interval) | Knowing the habit | Minutes |")
    intervals = []
    for rival in RIVALS:
        # With no trick added, `Trick` is a normal bot whom the others treat as a person.
        plain = against(rival, Trick, options.matches, *run)
        knowing = against(rival, TellReader, fewer, *run)
        minutes = plain.table_seconds / plain.matches / 60
        print(f"| {rival} | {wins(plain)} | {wins(knowing)} | {minutes:.1f} |", flush=True)
        if not RIVALS[rival].side:
            intervals.append(plain.intervals[0])
    first = next(iter(RIVALS))
    print(f"A beginner against {first}: {wins(against(first, Beginner, fewer, *run))}")
    return not all(harder[1] < easier[0] for easier, harder in pairwise(intervals))


if __name__ == "__main__":
    raise SystemExit(main())
