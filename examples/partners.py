"""The levels as partners and opponents of scripted people.

python examples/partners.py

A program's seat is treated as a person's, so these play in the simulator.
"""

from collections import Counter
from random import Random

from counters import ThirdTake
from measuring import parser_for

from kemps import Gesture, Kemps, Swap
from kemps.bots import Bot
from kemps.bots.agent import Agent
from kemps.bots.levels import BotKind
from kemps.bots.player import BuiltInBot
from kemps.bots.skill import SKILLS
from kemps.simulate import Lineup, play_matches
from kemps.table.levels import Level

ANSWER_MS = 3000

BEGINNER = SKILLS["easy"]._replace(
    read_ms=2600, swap_ms=900, call_ms=1500, heeds_bot=0.6, misreads=0.005,
    takes_kept=1, swept_kept=4, cuts_above=1, decoy_every_ms=10**9, hurries=False,
)  # fmt: skip


class Beginner(Bot):
    """Slower than `easy`, misses more signals, remembers one middle, and never cuts."""

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        return BuiltInBot(BEGINNER, random)


class Learner(Bot):
    """The same person some matches later: as quick as `normal`, but still never cuts."""

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        quicker = BEGINNER._replace(read_ms=2000, swap_ms=700, call_ms=1050, heeds_bot=0.75)
        return BuiltInBot(quicker, random)


def beside(
    person: BotKind, level: Level, seats: int, matches: int, seed: int, cores: int | None = 1
) -> Counter[str]:
    """Seat 0 is the person, and all the others are bots of one level."""
    lineup, partner = Lineup((person, *[level] * (seats - 1))), seats // 2
    tally = Counter[str]()
    for played in play_matches(lineup, matches, seed, cores=cores, records=True):
        assert played.record
        tally["wins"] += 0 in played.winners
        for written, (ending, ms) in zip(played.record.hands, played.hands, strict=False):
            call, signal = written.moves[-1], written.signals[0]
            caller = call.seat if isinstance(call, Kemps) else None
            gestures = (move for move in written.moves if isinstance(move, Gesture))
            signals = [g.ms or 0 for g in gestures if g.seat == 0 and g.gesture == signal]
            # A signal is ignored if the hand goes on. Another team's call may end it sooner.
            if signals and (caller == partner or ms > signals[0] + ANSWER_MS):
                tally.update(signals=1, answered=ms <= signals[0] + ANSWER_MS)
            swaps = [m for m in written.moves if isinstance(m, Swap) and m.seat == partner]
            took_back = len(swaps) > 1 and swaps[-1].take == swaps[-2].give
            wrong = ending == "wrong_kemps"
            tally.update(
                hands=1,
                partner_wrong=wrong and caller == partner,
                person_wrong=wrong and caller == 0,
                baited=wrong and caller == 0 and took_back,
            )
    return tally


def main() -> None:
    parser = parser_for(
        "Measure the levels beside scripted people.", 200, about="at four seats; fewer at more"
    )
    options = parser.parse_args()
    t = beside(Learner, "easy", 4, options.matches, options.seed, options.cores)
    print(f"a learner with easy: won {t['wins']} of {options.matches}")
    for level in SKILLS:
        for seats in range(4, 13, 2):
            matches = max(1, options.matches * 16 // seats**2)
            t = beside(Beginner, level, seats, matches, options.seed, options.cores)
            print(
                f"a beginner with {level} at {seats} seats: won {t['wins']} of {matches};",
                f"{t['answered']} of {t['signals']} first signals answered within 3 s;",
                f"the partner's Kemps was wrong in {t['partner_wrong']} of {t['hands']} hands",
                flush=True,
            )
        t = beside(ThirdTake, level, 4, options.matches, options.seed, options.cores)
        print(
            f"a counter with {level}: won {t['wins']} of {options.matches};",
            f"a wrong Kemps in {t['person_wrong']} of {t['hands']} hands,",
            f"{t['baited']} of them after the partner took a card back",
            flush=True,
        )


if __name__ == "__main__":
    main()
