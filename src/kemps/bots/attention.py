"""Where a bot is looking, and so its chance of seeing each thing that happens."""

from math import inf

from kemps.bots.skill import Skill
from kemps.bots.watching import Watcher
from kemps.signals.gestures import GestureName

STARE_MS = 2500
"""How long a take holds the eyes of the other teams."""
STARING = 0.85
"""The chance of seeing a gesture by the opponent who is being watched."""
MUDDLE = 2
"""A partner who gestures without end is this much harder to read."""
EXPECTED = 1.8
"""How much more easily it sees the gesture that it is looking out for."""
EYES_DOWN_MS = 1000
"""How long it looks at its own cards after a swap."""


class Attention:
    __slots__ = ("_eyes_down_until", "_skill", "_stares_at", "_stares_until", "_watcher")

    def __init__(self, skill: Skill, watcher: Watcher) -> None:
        self._skill, self._watcher = skill, watcher
        self._stares_at, self._stares_until = -1, -inf
        self._eyes_down_until = -inf

    def look_at_own_cards(self, now: float) -> None:
        self._eyes_down_until = now + EYES_DOWN_MS

    def look_at_middle(self) -> None:
        self._stares_until = -inf

    def stare_at(self, seat: int, now: float) -> None:
        self._stares_at, self._stares_until = seat, now + STARE_MS

    def sees_take(self, now: float) -> float:
        return self._eyes(now) * self._skill.sees_takes

    def sees_opponent(self, seat: int, gesture: GestureName, now: float) -> float:
        watcher = self._watcher
        staring = seat == self._stares_at and now < self._stares_until
        if staring or watcher.restless(seat) or watcher.fussing(seat, now):
            return self._eyes(now) * STARING
        expected = EXPECTED if watcher.expects(seat, gesture) else 1
        return self._eyes(now) * self._skill.notices * expected

    def sees_signal(self, partner: int, now: float, *, from_bot: bool) -> float:
        if not from_bot:
            return self._skill.heeds_person
        return self._eyes(now) * self._skill.heeds_bot / self._muddle(partner, now)

    def misreads(self, partner: int, now: float) -> float:
        return self._skill.misreads * self._muddle(partner, now)

    def _eyes(self, now: float) -> float:
        return self._skill.eyes_down if now < self._eyes_down_until else 1

    def _muddle(self, partner: int, now: float) -> float:
        return MUDDLE if self._watcher.fussing(partner, now) else 1
