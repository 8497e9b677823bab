"""How busy this process is, and whether it has room for another table. It needs no tuning."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter, thread_time

FULL = 0.8
"""Of the event loop's time. The rest is for rejoining players, saves and busy moments."""
ALWAYS_ROOM_FOR = 20
"""So few tables are never what keeps a process busy."""
FEWEST_TO_JUDGE_BY = 100
"""The load of fewer tables is mostly overhead, and would overstate the cost of the next."""
STARTING_MS = 60_000
"""How long room is kept for a new table that has not begun to play."""

_SAMPLE_SECONDS = 0.25
_NEWEST_WEIGHT = 0.3
_DAMPING_SECONDS = 0.01
"""Keeps one interrupted tick on a quiet server from looking like a starved process."""


class LoadMeter:
    """The share of recent time in which the event loop was working, or waiting for a processor.

    Processor time alone misses the waits, on a shared machine or under a quota. So it is scaled
    by how much longer the ticks took than the processor time that they used.
    """

    def __init__(
        self, wall: Callable[[], float] = perf_counter, cpu: Callable[[], float] = thread_time
    ) -> None:
        self._wall, self._cpu = wall, cpu
        self._sampled_at = wall(), cpu()
        self._ticks_wall = self._ticks_cpu = _DAMPING_SECONDS
        self._busy = 0.0

    @contextmanager
    def tick(self) -> Iterator[None]:
        wall, cpu = self._wall(), self._cpu()
        yield
        self._ticks_wall += self._wall() - wall
        self._ticks_cpu += self._cpu() - cpu
        self.busy()

    def busy(self) -> float:
        """From 0 to 1, over about the last second."""
        wall, cpu = self._sampled_at
        if (seconds := self._wall() - wall) >= _SAMPLE_SECONDS:
            share = (self._cpu() - cpu) / seconds * self._ticks_wall / self._ticks_cpu
            kept = (1 - _NEWEST_WEIGHT) ** (seconds / _SAMPLE_SECONDS)
            self._busy = kept * self._busy + (1 - kept) * min(1, share)
            self._sampled_at = self._wall(), self._cpu()
            self._ticks_wall = self._ticks_cpu = _DAMPING_SECONDS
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
