"""Where the server gets its time, randomness, rooms and load. Only tests give it others."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from time import perf_counter, time

from kemps.party.room import PartyRoom
from kemps.room import Room
from kemps.server.load import LoadMeter

Clock = Callable[[], float]
"""Returns milliseconds, and never runs backwards."""


def real_clock() -> Clock:
    """It starts at the time since 1970, so a stored time still means something after a restart."""
    # On Windows `monotonic` can tick too slowly to judge a race.
    start = time() - perf_counter()
    return lambda: (start + perf_counter()) * 1000


@dataclass(frozen=True, kw_only=True)
class Sources:
    clock: Clock = field(default_factory=real_clock)
    random: Callable[[], Random] = SystemRandom
    """Makes a table's generator."""
    room: type[Room] = Room
    party: type[PartyRoom] = PartyRoom
    meter: Callable[[], LoadMeter] = LoadMeter
