"""Under `name_signal`: whether it pays to keep a signal, and to guess at theirs.

python examples/spies.py
"""

from random import Random

from measuring import parser_for, wins
from tricks import Pair, Tuned

from kemps.bots.agent import Agent
from kemps.bots.attention import Attention
from kemps.bots.player import BuiltInBot
from kemps.bots.skill import SKILLS
from kemps.signals.gestures import GestureName
from kemps.simulate import Lineup, play_matches, summarise
from kemps.table.messages import View

NORMAL = SKILLS["normal"]


class Keeps(Tuned):
    """It changes its signal only when that has been named."""

    skill = NORMAL._replace(changes_signal="never")


class AlwaysChanges(Tuned):
    skill = NORMAL._replace(changes_signal="when_used", picks_moment=0)


class GuessesWhenSure(Tuned):
    skill = NORMAL


class NeverGuesses(Tuned):
    skill = NORMAL._replace(names_above=1)


class _Unblinking(Attention):
    def sees_opponent(self, seat: int, gesture: GestureName, now: float) -> float:
        return 1


class _SeesAll(BuiltInBot):
    def _take_seat(self, view: View) -> None:
        super()._take_seat(view)
        self._attention = _Unblinking(self._skill, self._watcher)


class AlwaysGuesses(Tuned):
    """It sees every gesture too. It holds back only a doubtful guess that could lose the match."""

    skill = NORMAL._replace(names_above=0)

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        pair = Pair(cls.skill, random)
        pair.bot = _SeesAll(cls.skill, random)
        return pair


ROWS = (Keeps, AlwaysChanges), (GuessesWhenSure, NeverGuesses), (AlwaysGuesses, GuessesWhenSure)


def main() -> None:
    parser = parser_for("Measure ways to play the preset spies.", 1000)
    options = parser.parse_args()
    print("| Team | Against | Wins (95% interval) | Its guesses: right, made | Minutes a match |")
    for team, against in ROWS:
        lineup = Lineup.of(team, against, rules="spies")
        played = play_matches(lineup, options.matches, options.seed, cores=options.cores)
        summary = summarise(lineup, played)
        guesses = summary.guesses[0]
        cells = (
            f"`{team.__name__}`",
            f"`{against.__name__}`",
            wins(summary, decimals=1),
            f"{guesses['right_guess']}, {sum(guesses.values())}",
            f"{summary.table_seconds / summary.matches / 60:.1f}",
        )
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
