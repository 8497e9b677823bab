"""Runs all tables' work in batches, called ticks: first what has arrived, then what is due.

The gap between ticks grows with their length, and ends early once a batch is full. So an idle
server answers at once, and a busy one does like work together, on warm caches. A late tick changes
no result: a command keeps its time of arrival, and a room does each thing as of when it was due.
"""

import asyncio
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import Any

from kemps.server.load import LoadMeter
from kemps.server.logs import log
from kemps.server.sources import Clock

LONGEST_GAP_MS = 16
"""From the start of one tick to the next. Batching delays a message by at most a screen's frame."""
GAP_IN_TICKS = 20
"""Up to that limit, the gap is this many times as long as the last tick took."""
FULL_BATCH = 40
"""So many jobs end the gap. A longer tick saves no more, and nothing is read while it runs."""

Alarm = Callable[[float], None]
_Job = tuple[Callable[..., None], tuple[Any, ...]]


class Ticker:
    def __init__(self, clock: Clock, meter: LoadMeter) -> None:
        self.clock, self._meter, self._loop = clock, meter, asyncio.get_running_loop()
        self._jobs: list[_Job] = []
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._order = count()
        self._timer: asyncio.Handle | None = None
        self._gap_ends = -inf
        self._next_tick = inf
        """Minus infinity while a tick runs, which sets the timer itself when it ends."""

    def soon(self, job: Callable[..., None], *arguments: Any) -> None:
        """Do this in the next tick, in order, and before any alarm."""
        self._jobs.append((job, arguments))
        waiting = len(self._jobs)
        if waiting == FULL_BATCH:
            self._gap_ends = -inf
        if waiting in (1, FULL_BATCH):
            self._schedule(-inf)

    def at(self, when: float, alarm: Alarm) -> None:
        """Call this with the time, in the first tick from `when` on."""
        heappush(self._alarms, (when, next(self._order), alarm))
        if when < self._next_tick:
            self._schedule(when)

    def _schedule(self, when: float) -> None:
        when = max(when, self._gap_ends)
        if when < self._next_tick and (now := self.clock()) < self._next_tick:
            if self._timer:
                self._timer.cancel()
            self._next_tick = max(when, now)
            # uvloop rounds to whole milliseconds, and could otherwise fire early.
            self._timer = self._loop.call_later(ceil(self._next_tick - now) / 1000, self._tick)

    def _tick(self) -> None:
        now, alarms, jobs, self._jobs = self.clock(), self._alarms, self._jobs, []
        wanted, self._next_tick = self._next_tick, -inf
        _run(jobs)
        # Only now, so that a swap which has already waited out a tie needs no second tick.
        due = []
        while alarms and alarms[0][0] <= now:
            due.append((heappop(alarms)[2], (now,)))
        _run(due)
        ended = self.clock()
        self._meter.ticked(max(0, ended - wanted))
        if jobs or due:
            self._gap_ends = now + min(LONGEST_GAP_MS, (ended - now) * GAP_IN_TICKS)
        self._timer, self._next_tick = None, inf
        if self._jobs or alarms:
            self._schedule(-inf if self._jobs else alarms[0][0])


def _run(jobs: Iterable[_Job]) -> None:
    for job, arguments in jobs:
        try:
            job(*arguments)
        except Exception:
            log.exception("A table's turn failed")
