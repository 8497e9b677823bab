"""Cheats: normal bots who tell each other of a four by a private channel, such as a phone call.

kemps simulate --teams examples/wired.py:Wired,hard --rule signal_first=true
"""

from collections.abc import Iterable
from math import inf
from random import Random

from tricks import as_bots

from kemps.bots import Bot, Message, Sight, View
from kemps.bots.agent import Agent
from kemps.bots.levels import built_in
from kemps.bots.skill import SKILLS, SOONEST_SIGNAL_MS, about
from kemps.table.commands import Command, Signal

_ON_THE_LINE: dict[int, "_Wire"] = {}
"""By seat. A process plays one match at a time."""


class _Wire:
    """Telling takes as long as pressing Signal. The partner then calls at a normal bot's speed."""

    sight: Sight

    def __init__(self, random: Random, signals_after_ms: float) -> None:
        self.normal, self.random = built_in("normal", random), random
        self.signals_after_ms = signals_after_ms
        self.told = -1
        self.call_at = self.signal_at = inf

    @property
    def due(self) -> float:
        return min(self.normal.due, self.call_at, self.signal_at)

    def hear(self, message: Message, now: float) -> None:
        self.normal.hear(as_bots(message), now)
        if isinstance(message, View):
            self.sight = Sight(message)
            _ON_THE_LINE[self.sight.seat] = self
        else:
            self.sight.follow(message)
        sight = self.sight
        if not sight.playing:
            self.call_at = self.signal_at = inf
        elif sight.holds_four and self.told != sight.view.hand:
            self.told, said = sight.view.hand, now + SOONEST_SIGNAL_MS
            if partner := _ON_THE_LINE.get(sight.partner):
                partner.call_at = said + about(SKILLS["normal"].call_ms, self.random)
            if sight.view.rules.signal_first:
                self.signal_at = said + self.signals_after_ms

    def act(self, now: float) -> Iterable[Command]:
        if self.call_at <= now:
            self.call_at = inf
            return [self.sight.kemps()]
        if self.signal_at <= now:
            self.signal_at = inf
            return [self.sight.send_signal()]
        return [command for command in self.normal.act(now) if not isinstance(command, Signal)]


class Wired(Bot):
    """It never signals, but under `signal_first` it does so as it speaks."""

    signals_after_ms = 0

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        return _Wire(random, cls.signals_after_ms)


class WiredLate(Wired):
    """Under `signal_first` it signals just before the call is due, too late for a cut."""

    signals_after_ms = 400
