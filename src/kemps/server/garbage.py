"""When Python's garbage collector runs. A full collection stops a full server for about 0.4 s.

Left to itself, Python starts one whenever many objects have outlived a young collection, as all
that a waiting socket holds does, and finds next to nothing. It is tables that leave garbage.
"""

import asyncio
import gc

THRESHOLDS = (5000, 3, 50)
"""Young collections walk every waiting socket, so they are rare. Full ones are a last resort."""
FEWEST_TABLES = 100
"""Fewer leave too little to be worth a pause."""
DELAY_SECONDS = 3
"""By then a closed table's alarms have rung, and its sockets have closed."""


def tune_collector() -> None:
    gc.freeze()  # What is loaded by now stays, so no collection need look at it again.
    gc.set_threshold(*THRESHOLDS)


class Garbage:
    """Starts a full collection once as many tables have left memory as are still in it."""

    def __init__(self) -> None:
        self._tables, self._due = 0, False

    def table_closed(self, still_open: int) -> None:
        self._tables += 1
        if self._tables >= max(FEWEST_TABLES, still_open) and not self._due:
            self._due = True
            asyncio.get_running_loop().call_later(DELAY_SECONDS, self._collect)

    def _collect(self) -> None:
        self._tables, self._due = 0, False
        gc.collect()
