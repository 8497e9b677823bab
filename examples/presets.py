"""Every level against the one below, in each preset that changes the deck or the signals.

python examples/presets.py

It exits with 1 unless the higher level's interval lies above a half in every cell.
"""

from itertools import pairwise

from measuring import parser_for, wins

from kemps.bots.skill import SKILLS
from kemps.simulate import Lineup, play_matches, summarise

PRESETS = "quick", "spies", "kems", "gemsch", "cuadrado"


def main() -> int:
    parser = parser_for("Measure the levels in each preset.", 200)
    parser.add_argument("presets", nargs="*", default=PRESETS)
    options = parser.parse_args()
    print("| |", " | ".join(f"`{high}` against `{low}`" for low, high in pairwise(SKILLS)), "|")
    missed = False
    for preset in options.presets:
        cells = []
        for lower, higher in pairwise(SKILLS):
            lineup = Lineup.of(higher, lower, rules=preset)
            played = play_matches(lineup, options.matches, options.seed, cores=options.cores)
            summary = summarise(lineup, played)
            low, _ = summary.intervals[0]
            missed |= low <= 0.5
            cells.append(wins(summary))
        print(f"| `{preset}` |", " | ".join(cells), "|", flush=True)
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
