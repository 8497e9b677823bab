"""How busy this process is, and whether it has room for another table. It needs no tuning."""

from collections.abc import Callable
from math import exp
from time import perf_counter, thread_time

FULL = 0.8
"""Of the event loop's time. The rest is for rejoining players, saves and busy moments."""
ALWAYS_ROOM_FOR = 20
"""So few tables are never what keeps a process busy."""
FEWEST_TO_JUDGE_BY = 40
"""The load of fewer tables is mostly overhead, and would overstate the cost of the next."""
STARTING_MS = 60_000
"""How long room is kept for a new table that has not begun to play."""

_SAMPLE_SECONDS = 0.25
_RISING_SECONDS, _FALLING_SECONDS = 0.5, 10
"""The reading falls slowly, or every lull would let in more tables than the server can keep."""


class LoadMeter:
    """The share of recent time in which the event loop was busy.

    Processor time misses the waits for a processor, on a shared machine or under a quota. So the
    time in which a tick was overdue or running counts instead, if that is more.
    """

    def __init__(
        self, wall: Callable[[], float] = perf_counter, cpu: Callable[[], float] = thread_time
    ) -> None:
        self._wall, self._cpu = wall, cpu
        self._sampled_at = wall(), cpu()
        self._ticking = self._busy = 0.0

    def ticked(self, ms: float) -> None:
        """A tick has ended, this long after it could have begun."""
        self._ticking += ms / 1000
        self.busy()

    def busy(self) -> float:
        """From 0 to 1."""
        wall, cpu = self._sampled_at
        if (seconds := self._wall() - wall) >= _SAMPLE_SECONDS:
            share = min(1, max(self._cpu() - cpu, self._ticking) / seconds)
            kept = exp(-seconds / (_RISING_SECONDS if share > self._busy else _FALLING_SECONDS))
            self._busy = kept * self._busy + (1 - kept) * share
            self._sampled_at, self._ticking = (self._wall(), self._cpu()), 0.0
        return self._busy


class Capacity:
    """A new table costs little until it plays, so it is counted as if it played already."""

    def __init__(self, busy: Callable[[], float]) -> None:
        self._busy = busy
        self._starting: dict[str, float] = {}
        """When each new table was let in, oldest first."""
        self._settled: set[str] = set()

    def has_room_for(self, code: str, now: float) -> bool:
        """Whether a new table fits. If so, its room is kept."""
        starting = self._starting
        while starting and now > starting[oldest := next(iter(starting))] + STARTING_MS:
            del starting[oldest]
        if code in starting:
            return True
        tables = len(self._settled) + len(starting)
        growth = max(1, tables / max(len(self._settled), FEWEST_TO_JUDGE_BY))
        if tables >= ALWAYS_ROOM_FOR and self._busy() * growth >= FULL:
            return False
        starting[code] = now
        return True

    def note(self, code: str, *, playing: bool) -> None:
        """This table is in memory."""
        if playing:
            self._starting.pop(code, None)
        if code not in self._starting:
            self._settled.add(code)

    def forget(self, code: str) -> None:
        self._starting.pop(code, None)
        self._settled.discard(code)
