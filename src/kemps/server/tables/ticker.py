"""Runs all tables' work in batches, called ticks: first what has arrived, then what is due.

A tick runs as soon as there is work, but never within TICK_MS of the last. So an idle server
answers at once, and a busy one does like work together, on warm caches. A late tick changes no
result: a command keeps its time of arrival, and a room does each thing as of when it was due.
"""

import asyncio
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import Any

from kemps.server.load import LoadMeter
from kemps.server.logs import log
from kemps.server.sources import Clock

TICK_MS = 10
"""The most that batching delays a message: less than a screen's frame."""

Alarm = Callable[[float], None]


class Ticker:
    def __init__(self, clock: Clock, meter: LoadMeter) -> None:
        self.clock, self._meter, self._loop = clock, meter, asyncio.get_running_loop()
        self._jobs: list[tuple[Callable[..., None], tuple[Any, ...]]] = []
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._order = count()
        self._timer: asyncio.Handle | None = None
        self._last_tick = self._ended = -inf
        self._next_tick = inf

    def soon(self, job: Callable[..., None], *arguments: Any) -> None:
        """Do this in the next tick, in order, and before any alarm."""
        if not self._jobs:
            self._schedule(-inf)
        self._jobs.append((job, arguments))

    def at(self, when: float, alarm: Alarm) -> None:
        """Call this with the time, in the first tick from `when` on."""
        heappush(self._alarms, (when, next(self._order), alarm))
        if when < self._next_tick:
            self._schedule(when)

    def _schedule(self, when: float) -> None:
        when = max(when, self._last_tick + TICK_MS)
        if when < self._next_tick and (now := self.clock()) < self._next_tick:
            if self._timer:
                self._timer.cancel()
            self._next_tick = max(when, now)
            # uvloop rounds to whole milliseconds, and could otherwise fire early.
            self._timer = self._loop.call_later(ceil(self._next_tick - now) / 1000, self._tick)

    def _tick(self) -> None:
        now, alarms, jobs, self._jobs = self.clock(), self._alarms, self._jobs, []
        while alarms and alarms[0][0] <= now:
            jobs.append((heappop(alarms)[2], (now,)))
        wanted = max(self._next_tick, self._ended)
        self._timer, self._next_tick = None, inf
        if jobs:
            self._last_tick = now
        if alarms:
            self._schedule(alarms[0][0])
        for job, arguments in jobs:
            try:
                job(*arguments)
            except Exception:
                log.exception("A table's turn failed")
        self._ended = self.clock()
        self._meter.ticked(max(0, self._ended - wanted))
