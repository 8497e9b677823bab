"""How long hands last beside a person who never passes, and how often the sweep is too quick.

python examples/pace.py
"""

import argparse
from collections import Counter
from random import Random

from partners import BEGINNER

from kemps import Rules
from kemps.bots import Bot, Message, Swept
from kemps.bots.agent import Agent
from kemps.bots.player import BuiltInBot
from kemps.bots.skill import SKILLS, Skill
from kemps.simulate import Lineup, play_matches, summarise
from kemps.table.commands import Command, Pass

PEOPLE = {"normal": SKILLS["normal"], "easy": SKILLS["easy"], "beginner": BEGINNER}
"""How quick the person is."""


class NeverPasses(BuiltInBot):
    """It does not watch the clock either, so it never hurries."""

    def __init__(self, skill: Skill, random: Random, rushed: set[int]) -> None:
        super().__init__(skill._replace(hurries=False), random)
        self.rushed = rushed
        """The hands in which a sweep took a card that it wanted, of a rank that it held."""

    def hear(self, message: Message, now: float) -> None:
        if isinstance(message, Swept):
            swap = self._reaching or self._collector.choose()
            if swap and swap[1][0] in "".join(self._sight.cards):
                self.rushed.add(self._hand)
        super().hear(message, now)

    def act(self, now: float) -> list[Command]:
        return [command for command in super().act(now) if not isinstance(command, Pass)]


def measure(skill: Skill, rules: Rules, matches: int, seed: int) -> Counter[str]:
    """The person sits among normal bots."""
    rushed: list[set[int]] = []

    class Person(Bot):
        @classmethod
        def seat(cls, random: Random, *, instant: bool = False) -> Agent:
            rushed.append(set())
            return NeverPasses(skill, random, rushed[-1])

    lineup = Lineup((Person, "normal", "normal", "normal"), rules)
    summary = summarise(lineup, play_matches(lineup, matches, seed))
    assert summary.hand_seconds
    ms = round(1000 * summary.hand_seconds.mean)
    return Counter(hands=summary.hands, mean_ms=ms, rushed=sum(map(len, rushed)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure hands in which one seat never passes.")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    for preset in ("classic", "quick"):
        for name, skill in PEOPLE.items():
            t = measure(skill, Rules.preset(preset), options.matches, options.seed)
            print(
                f"{preset}, as quick as {name}: {t['hands']} hands of {t['mean_ms'] / 1000:.1f} s,",
                f"rushed in {100 * t['rushed'] / t['hands']:.1f} of 100",
                flush=True,
            )


if __name__ == "__main__":
    main()
