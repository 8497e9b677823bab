"""All tables take their turns together, on a beat: what was heard, what is due, then the writing.

Python that runs between system calls runs on cold caches, so doing like work together is far
cheaper. A late turn changes no result: a command keeps the time at which it arrived, and a room
lets everything happen at the moment when it was due.
"""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

from kemps.server.logs import log

BEAT_MS = 10
"""The most that this delays a message: less than a screen's frame."""


def clock() -> float:
    """The server's time, in milliseconds. On Windows `monotonic` can tick too slowly for a race."""
    return perf_counter() * 1000


class Beat:
    def __init__(self, last: Callable[[], None]) -> None:
        """`last` ends every beat."""
        self._loop, self._last = asyncio.get_running_loop(), last
        self._jobs: list[tuple[Callable[..., None], tuple[Any, ...]]] = []
        self._alarms: dict[float, list[Callable[[float], None]]] = {}

    def soon(self, job: Callable[..., None], *arguments: Any) -> None:
        """Do this on the next beat, in order, and before any alarm."""
        if not self._jobs:
            self._book(clock())
        self._jobs.append((job, arguments))

    def at(self, when: float, alarm: Callable[[float], None]) -> None:
        """Call this with the time, on the first beat after `when`."""
        self._book(when).append(alarm)

    def _book(self, when: float) -> list[Callable[[float], None]]:
        """Have the first beat after this time struck. Returns its alarms."""
        beat = when // BEAT_MS + 1
        if beat not in self._alarms:
            self._alarms[beat] = []
            # uvloop rounds to whole milliseconds, and a timer that fires early is a wasted turn.
            self._loop.call_later((beat * BEAT_MS - clock() + 1) / 1000, self._strike, beat)
        return self._alarms[beat]

    def _strike(self, beat: float) -> None:
        now, jobs, self._jobs = (clock(),), self._jobs, []
        jobs += [(alarm, now) for alarm in self._alarms.pop(beat)]
        for job, arguments in jobs:
            try:
                job(*arguments)
            except Exception:
                log.exception("A table's turn failed")
        self._last()
