"""The roll call: pings that measure each link, show that the server lives, and find the dead."""

from collections.abc import Collection, Sequence
from math import inf
from secrets import randbits

from kemps.server.sockets.frames import frame
from kemps.server.sockets.guest import Guest
from kemps.table.messages import Ping

QUIET_MS = 1000
"""No socket goes longer without a message, so a page or a proxy can tell silence from a lull."""
EVERY_MS = 750
"""A call that is due waits for the table's next turn, so that a ping shares a swap's write."""
SILENCE_MS = 5000
"""A socket that says nothing for this long after a ping is dead, however open it looks."""


class Roll:
    __slots__ = ("_pings", "due", "latest", "quiet_at")

    def __init__(self, now: float) -> None:
        self._pings: dict[int, float] = {}
        self.due = now
        self.quiet_at = now + QUIET_MS
        """When everyone must be pinged, unless all are sent something else first."""
        self.latest = inf
        """After a ping, the next call waits no longer: the answer may be odd, or not come."""

    def call(self, guests: Collection[Guest], now: float) -> list[Guest]:
        """Ping everyone at a quiet table, or else those who are due. Returns the dead."""
        if quiet := now >= self.quiet_at:
            self.quiet_at = now + QUIET_MS
        if wanted := [g for g in guests if g.greeted and (quiet or now >= g.ping_due)]:
            self._ping(wanted, now)
        self.latest = now + QUIET_MS if wanted else inf
        self.due = min([now + EVERY_MS, *[g.ping_due for g in guests if g.ping_due > now]])
        return [guest for guest in guests if now > guest.silent_since + SILENCE_MS]

    def pinged_at(self, nonce: int) -> float:
        return self._pings.get(nonce, -inf)

    def _ping(self, guests: Sequence[Guest], now: float) -> None:
        # One nonce serves the table. Answering it early only lengthens one's own hold.
        nonce = randbits(31)
        self._pings = {old: at for old, at in self._pings.items() if now <= at + SILENCE_MS}
        self._pings[nonce] = now
        data = frame(Ping(nonce))
        for guest in guests:
            guest.pinged(now)
            guest.link.write(data)
