"""Each kind of signal, kept for a whole match, against opponents who read and who do not.

python examples/moments.py
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from counters import ThirdTake
from measuring import parser_for
from tricks import Pair, Tuned

from kemps import Kemps, replay
from kemps.bots import Bot, ChooseSignal, Message, View
from kemps.bots.agent import Agent
from kemps.bots.skill import SKILLS
from kemps.game.cues import SignalMoment
from kemps.simulate import Lineup, play_matches
from kemps.table.commands import Command


class _Chooses(Pair):
    def __init__(self, moment: SignalMoment, random: Random) -> None:
        super().__init__(SKILLS["normal"]._replace(changes_signal="never"), random)
        self.moment = moment
        self.choice: list[Command] = []

    @property
    def due(self) -> float:
        return 0 if self.choice else super().due

    def hear(self, message: Message, now: float) -> None:
        super().hear(message, now)
        you = message.you if isinstance(message, View) else None
        if you and you.signal:
            self.choice = [ChooseSignal(you.signal, self.moment)] * (you.moment != self.moment)

    def act(self, now: float) -> Iterable[Command]:
        return [self.choice.pop()] if self.choice else super().act(now)


class AtOnce(Bot):
    moment: SignalMoment = "now"

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        return _Chooses(cls.moment, random)


class AfterASwap(AtOnce):
    moment = "swap"


class AfterASweep(AtOnce):
    moment = "sweep"


class Racers(Tuned):
    """They never cut, so the only danger is that they call first."""

    skill = SKILLS["hard"]._replace(cuts_above=2)


class Readers(Tuned):
    """They see and remember every gesture, and never count."""

    skill = SKILLS["normal"]._replace(
        notices=1, eyes_down=1, gestures_kept=99, insight=25, takes_kept=1
    )


CASES = {
    "Racers": (Racers, "quick"),
    "ThirdTake": (ThirdTake, "classic"),
    "Readers": (Readers, "classic"),
}


def measure(lineup: Lineup, matches: int, seed: int, cores: int | None = 1) -> Counter[str]:
    """Of the first team's matches, and of the hands that it ended with four of a kind."""
    tally = Counter[str]()
    for played in play_matches(lineup, matches, seed, cores=cores, records=True):
        assert played.record
        tally["wins"] += 0 in played.winners
        for hand in (each.hand for each in replay(played.record).hands):
            if hand.holds_four(0) or hand.holds_four(2):
                called = isinstance(hand.called, Kemps) and hand.called.seat % 2 == 0
                tally.update(fours=1, scored=called and hand.right)
    return tally


def main() -> None:
    parser = parser_for("Measure the three kinds of signal.", 300)
    parser.add_argument("--against", nargs="+", choices=CASES, default=CASES)
    options = parser.parse_args()
    print("| Matches won; fours that scored | At once | After a swap | After a sweep |")
    for against, preset in (CASES[name] for name in options.against):
        lineups = (Lineup.of(t, against, rules=preset) for t in (AtOnce, AfterASwap, AfterASweep))
        tallies = (measure(it, options.matches, options.seed, options.cores) for it in lineups)
        cells = (
            f"{t['wins'] / options.matches:.0%}; {t['scored'] / t['fours']:.0%}" for t in tallies
        )
        print(f"| `{against.__name__}`, `{preset}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
