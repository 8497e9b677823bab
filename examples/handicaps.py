"""Experts with one thing taken away, to show what that thing is worth.

kemps simulate --teams examples/handicaps.py:NoSignals,expert
"""

from collections.abc import Iterable
from random import Random

from tricks import as_bots

from kemps.bots import Bot, Gestured, Message, Sight, View
from kemps.bots.agent import Agent
from kemps.bots.levels import built_in
from kemps.table.commands import Command, Signal


class _Handicapped:
    def __init__(self, random: Random, *, signals: bool = True, reads: bool = True) -> None:
        self.expert, self.signals, self.reads = built_in("expert", random), signals, reads
        self.opponents: tuple[int, ...] = ()

    @property
    def due(self) -> float:
        return self.expert.due

    def hear(self, message: Message, now: float) -> None:
        if isinstance(message, View):
            self.opponents = Sight(message).opponents
        if self.reads or not (isinstance(message, Gestured) and message.seat in self.opponents):
            self.expert.hear(as_bots(message), now)

    def act(self, now: float) -> Iterable[Command]:
        return [c for c in self.expert.act(now) if self.signals or not isinstance(c, Signal)]


class NoSignals(Bot):
    """It never makes its signal."""

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        return _Handicapped(random, signals=False)


class NoReading(Bot):
    """It never sees an opponent's gesture."""

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        return _Handicapped(random, reads=False)
