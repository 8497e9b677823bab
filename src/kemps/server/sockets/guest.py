"""Someone on a socket at a table, and how far away they are."""

from math import inf
from statistics import median_low

from kemps.server.sockets.frames import frame
from kemps.server.sockets.link import Link
from kemps.table.messages import Goodbye
from kemps.table.races import TIE_MS

SAMPLES = 9
STEADY_MS = 2500
"""How long a steady link goes unmeasured. Pinging all each second costs a tenth more CPU."""


class Guest:
    __slots__ = (
        "_counts_from", "_round_trip", "_trips",
        "greeted", "key", "link", "ping_due", "silent_since",
    )  # fmt: skip

    def __init__(self, key: str, link: Link, now: float) -> None:
        self.key, self.link = key, link
        self.greeted = False
        """Whether the hello has been answered. Pings follow that answer."""
        self.ping_due = -inf
        self.silent_since = inf
        """The time of the first ping since this guest last said anything."""
        self._counts_from = now
        self._trips: list[float] = []
        self._round_trip = 0.0

    def pinged(self, now: float) -> None:
        """The next ping is due at the next roll call, unless the answer shows a steady link."""
        self.ping_due, self.silent_since = now, min(self.silent_since, now)

    def is_new(self, pinged_at: float) -> bool:
        """A ping counts once, and only if it was sent since this guest came."""
        return pinged_at >= self._counts_from

    def answered(self, pinged_at: float, now: float) -> float | None:
        """Note a pong. Returns the round trip, if that has moved by a millisecond or more."""
        trips, trip = self._trips, now - pinged_at
        self._counts_from, self.silent_since = pinged_at + 0.001, inf
        trips.append(trip)
        del trips[:-SAMPLES]
        median = median_low(trips)
        if len(trips) > SAMPLES // 2 and abs(trip - median) < TIE_MS:
            self.ping_due = pinged_at + STEADY_MS
        if abs(median - self._round_trip) < 1:
            return None
        self._round_trip = median
        return median

    def see_off(self, goodbye: Goodbye) -> None:
        self.link.write(frame(goodbye))
        self.link.close()
