"""Counting: the chance that a player holds four, from their takes alone, and who else counts."""

from math import inf
from typing import NamedTuple

from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.game.cards import is_four
from kemps.game.hand import partner_of
from kemps.game.moves import Call, Cut
from kemps.table.messages import Reveal

_HOLDS_FOUR = (0.005, 0.02, 0.2, 0.8, 0.98)
"""By the number of remembered takes of one rank."""
_LIKE_BAIT = 0.3
"""The same for three takes by someone who has put down a dealt card of that rank."""
_HANDS_OF_FAITH = 4
"""What three takes have meant from a team in so many hands weighs as much as those figures."""
_MIXED = 0.4
"""What is left of the chance if they also took another rank, which may have gone back unseen."""

_ON_A_TAKE_MS = 1800
"""A call this soon after a take was made on the count, unless there was a gesture to go on."""
_TO_SEE_MS = 500
"""A gesture this close to a call came too late to be its cause."""


class Count(NamedTuple):
    """A four is made by its last card, so only the rank last taken is counted."""

    rank: str = ""
    takes: int = 0
    chance: float = _HOLDS_FOUR[0]


class Counter:
    """It lasts for a match, and learns from each team's play."""

    __slots__ = ("_moved_at", "_shown", "_sight", "_teams", "_took_at", "rivals")

    def __init__(self, sight: Sight) -> None:
        self._sight, self._teams = sight, len(sight.view.seats) // 2
        self._shown: dict[tuple[int, bool], tuple[int, int]] = {}
        """By team and likeness to bait: the fours behind three takes, out of so many hands."""
        self._took_at: dict[int, float] = {}
        self._moved_at: dict[int, float] = {}
        """Each seat's first gesture since its last take."""
        self.rivals: set[int] = set()
        """The seats of other teams that have been seen to call on a count."""

    def count(self, seat: int, memory: Memory) -> Count:
        takes, sight = memory.takes[seat], self._sight
        if not takes:
            return Count()
        rank = takes[-1]
        same = takes.count(rank)
        others = [held for s, held in enumerate(memory.takes) if s not in (seat, sight.seat)]
        if memory.dead(rank, "".join([*sight.cards, *sight.middle, *others]).count(rank)):
            return Count(rank, same, 0)
        chance = _HOLDS_FOUR[same]
        if same < len(takes):
            chance *= _MIXED
        elif same == 3:
            like_bait = rank in memory.shed[seat]
            fours, hands = self._shown.get((seat % self._teams, like_bait), (0, 0))
            faith = _HANDS_OF_FAITH * (_LIKE_BAIT if like_bait else chance)
            chance = (fours + faith) / (hands + _HANDS_OF_FAITH)
        return Count(rank, same, chance)

    def swapped(self, seat: int, now: float) -> None:
        self._took_at[seat], self._moved_at[seat] = now, inf

    def stirred(self, seat: int, now: float) -> None:
        if self._moved_at.get(seat) == inf:
            self._moved_at[seat] = now

    def hear_call(self, call: Call, now: float) -> None:
        sight = self._sight
        partner = partner_of(call.seat, len(sight.view.seats))
        suspect = call.at if isinstance(call, Cut) else partner
        on_a_take = now - self._took_at.get(suspect, -inf) < _ON_A_TAKE_MS * sight.slowness
        if (
            call.seat in sight.opponents
            and on_a_take
            and self._moved_at[suspect] > now - _TO_SEE_MS
        ):
            self.rivals |= {call.seat, partner}

    def learn(self, reveal: Reveal, memory: Memory) -> None:
        for seat, held in enumerate(reveal.held):
            count = self.count(seat, memory)
            if count.chance and count.takes == len(memory.takes[seat]) == 3:
                kind = seat % self._teams, count.rank in memory.shed[seat]
                fours, hands = self._shown.get(kind, (0, 0))
                self._shown[kind] = fours + is_four(held), hands + 1
