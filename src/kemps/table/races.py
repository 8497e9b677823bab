"""Races go to the first to touch a card, however far they are from the server.

A player on a slow connection sees a card late, and their touch arrives late: one round trip in all.
So every command waits for (the slowest round trip at the table - its sender's), which makes all
connections equally slow. Commands that then lie within TIE_MS are ordered by lot, or the smallest
error in a measurement would decide every dead heat.
"""

from collections.abc import Mapping
from heapq import heappop, heappush
from math import inf
from random import Random

from kemps.game.rules import TABLE_SIZES
from kemps.table.commands import HandCommand

LONGEST_HOLD_MS = 150
"""The cap on a hold, and so the most that faking a slow connection can gain."""
TIE_MS = 10


class Races:
    __slots__ = ("_count", "_held_until", "_round_trips", "_waiting", "due", "slowest")

    def __init__(self) -> None:
        self._round_trips: dict[int, float] = {}
        self._waiting: list[tuple[float, int, int, HandCommand]] = []
        self._held_until = [-inf] * max(TABLE_SIZES)
        self._count = 0
        self.slowest = 0.0
        self.due = inf
        """When the next race is decided."""

    def measure(self, round_trips: Mapping[int, float]) -> None:
        """Set the round trips by seat. Any other seat, such as a bot's, counts as 0."""
        self._round_trips = {seat: min(ms, LONGEST_HOLD_MS) for seat, ms in round_trips.items()}
        self.slowest = max(self._round_trips.values(), default=0.0)

    def enter(self, seat: int, command: HandCommand, now: float) -> None:
        held_until = now + self.slowest - self._round_trips.get(seat, 0.0)
        # A hold can shrink between two commands, which must still keep their order.
        if held_until > self._held_until[seat]:
            self._held_until[seat] = held_until
        self._count += 1
        heappush(self._waiting, (self._held_until[seat], self._count, seat, command))
        self.due = self._waiting[0][0] + TIE_MS

    def decide(self, random: Random) -> list[tuple[int, HandCommand]]:
        """The first command and those that tie with it, in the order in which they count."""
        waiting, tied = self._waiting, []
        while waiting and waiting[0][0] <= self.due:
            tied.append(heappop(waiting)[2:])
        self.due = waiting[0][0] + TIE_MS if waiting else inf
        if len(tied) > 1:
            # One lot a seat: sending a command many times buys no more chances.
            lots = {seat: random.random() for seat, _ in tied}
            tied.sort(key=lambda entry: lots[entry[0]])
        return tied
