"""Counting: the chance that a player holds four, from their takes alone, and who else counts."""

from math import inf
from typing import Literal, NamedTuple

from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.game.cards import is_four
from kemps.game.hand import partner_of
from kemps.game.moves import Call, Cut
from kemps.table.messages import Reveal

_HOLDS_FOUR = (0.005, 0.02, 0.2, 0.8, 0.98)
"""By the number of remembered takes of one rank."""
_FRESH_MS, _STALE = 4500, 0.1
"""A four is soon called. This long after a take, only so much is left of those chances."""
_MIXED = 0.4
"""What is left of the chance if they also took another rank, which may have gone back unseen."""

Sign = Literal["fresh", "stale", "like_bait"]
"""How three takes of a rank look: like bait, if the player also put down a dealt card of it."""
_EXPECTED: dict[Sign, tuple[float, int]] = {
    "fresh": (_HOLDS_FOUR[3], 4),
    "stale": (0.2, 1),
    "like_bait": (0.3, 4),
}
"""The chance of a four, and how many of a team's own hands it takes to outweigh that figure."""

_ON_A_TAKE_MS = 1800
"""A call this soon after a take was made on the count, unless there was a gesture to go on."""
_TO_SEE_MS = 500
"""A gesture this close to a call came too late to be its cause."""


class Count(NamedTuple):
    """A four is made by its last card, so only the rank last taken is counted."""

    rank: str = ""
    takes: int = 0
    chance: float = _HOLDS_FOUR[0]
    sign: Sign | None = None


class Counter:
    """It lasts for a match, and learns from each team's play."""

    __slots__ = ("_moved_at", "_shown", "_sight", "_teams", "_took_at", "seats_counting")

    def __init__(self, sight: Sight) -> None:
        self._sight, self._teams = sight, len(sight.view.seats) // 2
        self._shown: dict[tuple[int, Sign], tuple[int, int]] = {}
        """By team and sign: how many hands turned out to be a four, and how many there were."""
        self._took_at: dict[int, float] = {}
        self._moved_at: dict[int, float] = {}
        """Each seat's first gesture since its last take."""
        self.seats_counting: set[int] = set()
        """The seats of other teams that have been seen to call on a count."""

    def count(self, seat: int, memory: Memory, now: float) -> Count:
        takes, sight = memory.takes[seat], self._sight
        if not takes:
            return Count()
        rank = takes[-1]
        same = takes.count(rank)
        others = [held for s, held in enumerate(memory.takes) if s not in (seat, sight.seat)]
        if memory.dead(rank, "".join([*sight.cards, *sight.middle, *others]).count(rank)):
            return Count(rank, same, 0)
        stale = same < 4 and now > self._took_at[seat] + _FRESH_MS * sight.slowness
        if not same == len(takes) == 3:
            doubt = (_MIXED if same < len(takes) else 1) * (_STALE if stale else 1)
            return Count(rank, same, _HOLDS_FOUR[same] * doubt)
        sign: Sign = "stale" if stale else "like_bait" if rank in memory.shed[seat] else "fresh"
        fours, hands = self._shown.get((seat % self._teams, sign), (0, 0))
        expected, weight = _EXPECTED[sign]
        return Count(rank, same, (fours + expected * weight) / (hands + weight), sign)

    def swapped(self, seat: int, now: float) -> None:
        self._took_at[seat], self._moved_at[seat] = now, inf

    def stirred(self, seat: int, now: float) -> None:
        if self._moved_at.get(seat) == inf:
            self._moved_at[seat] = now

    def hear_call(self, call: Call, memory: Memory, now: float) -> None:
        sight = self._sight
        partner = partner_of(call.seat, len(sight.view.seats))
        suspect = call.at if isinstance(call, Cut) else partner
        if call.seat in sight.opponents and memory.third_take(suspect):
            on_the_take = now - self._took_at[suspect] < _ON_A_TAKE_MS * sight.slowness
            if on_the_take and self._moved_at[suspect] > now - _TO_SEE_MS:
                self.seats_counting |= {call.seat, partner}

    def learn(self, reveal: Reveal, memory: Memory, called_at: float) -> None:
        for seat, held in enumerate(reveal.held):
            if sign := self.count(seat, memory, called_at).sign:
                kind = seat % self._teams, sign
                fours, hands = self._shown.get(kind, (0, 0))
                self._shown[kind] = fours + is_four(held), hands + 1
