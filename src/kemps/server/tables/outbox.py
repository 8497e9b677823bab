"""Save, then send: mail waits here until every save before it is in the database."""

from collections.abc import Callable
from math import inf

from kemps.server.sockets.frames import frame
from kemps.server.sockets.guest import Guest
from kemps.table.messages import Goodbye, Message
from kemps.table.state import Save

SLOW_SAVE_MS = 1500
"""A save that is not done by now, whether it hangs or fails, stalls the table."""

_Parcel = tuple[list[Guest], Message]


class Outbox:
    """One save is under way at a time. Those that come meanwhile are merged into the next."""

    __slots__ = ("_batches", "_start", "late_at")

    def __init__(self, start: Callable[[Save], None]) -> None:
        self._start = start
        self._batches: list[tuple[Save, list[_Parcel]]] = []
        self.late_at = inf
        """When the save that is under way will be late. Infinite if there is none."""

    def save(self, save: Save, now: float) -> None:
        if len(self._batches) == 2:
            older, parcels = self._batches[1]
            self._batches[1] = save.after(older), parcels
            return
        self._batches.append((save, []))
        if len(self._batches) == 1:
            self._start_next(now)

    def post(self, guests: list[Guest], message: Message) -> None:
        if self._batches:
            self._batches[-1][1].append((guests, message))
        else:
            _send(guests, message)

    def saved(self, now: float) -> None:
        """The save under way is in the database, so its mail can go."""
        _, parcels = self._batches.pop(0)
        self.late_at = inf
        if self._batches:
            self._start_next(now)
        for guests, message in parcels:
            _send(guests, message)

    def discard(self) -> None:
        """Forget all but the goodbyes, because a whole view will follow."""
        for _, parcels in self._batches:
            parcels[:] = _goodbyes(parcels)

    def leaving(self) -> list[Guest]:
        """Those whose goodbye has not gone out."""
        parcels = [parcel for _, batch in self._batches for parcel in _goodbyes(batch)]
        return [guest for guests, _ in parcels for guest in guests]

    def _start_next(self, now: float) -> None:
        self.late_at = now + SLOW_SAVE_MS
        self._start(self._batches[0][0])


def _goodbyes(parcels: list[_Parcel]) -> list[_Parcel]:
    return [parcel for parcel in parcels if isinstance(parcel[1], Goodbye)]


def _send(guests: list[Guest], message: Message) -> None:
    data = frame(message)
    for guest in guests:
        guest.link.write(data)
        guest.greeted = True
        if isinstance(message, Goodbye):
            guest.link.close()
