"""How much one socket, and one address, may ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kemps.bucket import TokenBucket
from kemps.server import metrics
from kemps.server.http.refusals import Refusal
from kemps.server.settings import Settings
from kemps.server.sources import Clock
from kemps.words import Text, text


class SocketLimits(NamedTuple):
    """Commands past the burst and the rate are refused. Twice as many messages end the socket."""

    longest: int
    burst: int
    a_second: int

    @property
    def too_fast(self) -> Text:
        return text("error.too_fast", burst=self.burst, rate=self.a_second)

    def flood(self) -> TokenBucket:
        return TokenBucket(2 * self.burst, 1000 / (2 * self.a_second))


GAME = SocketLimits(longest=4 * 1024, burst=40, a_second=20)
TALK = SocketLimits(longest=32 * 1024, burst=120, a_second=10)
"""Joining a call of twelve takes eleven offers of up to 13 KB, and their candidates."""
LONGEST_READ = 64 * 1024
"""A message a little too long is read and refused. One past this ends its socket unread."""
LONGEST_BODY = 64 * 1024
MOST_UNSENT = 256 * 1024
HELLO_SECONDS = 5
"""For a socket to say hello, or a request to send its body."""
IDLE_SECONDS = 15
"""For a connection to send its next request."""
CLOSING_SECONDS = 2
"""For the far end to read its last messages."""
VISITS_A_SOCKET = 3
"""A minute. In a party, a phone opens up to three sockets at each table that it goes to."""
_MINUTE_MS = 60_000


class Allowance:
    """So many a minute for each address, all at once if it likes. A limit of 0 is no limit."""

    def __init__(self, name: str, a_minute: int, clock: Clock) -> None:
        self._name, self._limit = name, a_minute
        self._clock, self._tidy_at = clock, 0.0
        self._buckets: dict[str, TokenBucket] = {}

    def check(self, address: str) -> None:
        bucket = self._buckets.get(address)
        if bucket and not bucket.has_token(self._clock()):
            raise _refusal(self._name, self._limit)

    def charge(self, address: str) -> None:
        if not self._limit:
            return
        now = self._clock()
        if now > self._tidy_at:
            self._buckets = {who: b for who, b in self._buckets.items() if b.full_at > now}
            self._tidy_at = now + _MINUTE_MS
        new = TokenBucket(self._limit, _MINUTE_MS / self._limit)
        self._buckets.setdefault(address, new).take(now)

    def spend(self, address: str) -> None:
        self.check(address)
        self.charge(address)


class AddressLimits:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.tables = Allowance("tables", settings.max_new_tables, clock)
        self.wrong_codes = Allowance("wrong_codes", settings.max_wrong_codes, clock)
        self.visits = Allowance("visits", VISITS_A_SOCKET * settings.max_sockets, clock)
        """New sockets and invitations. Without it, reconnecting would be a way to flood."""
        self._most_sockets = settings.max_sockets
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if 0 < self._most_sockets <= self._sockets[address]:
            raise _refusal("sockets", self._most_sockets)
        self.visits.spend(address)
        self._sockets[address] += 1
        metrics.SOCKETS.inc()
        try:
            yield
        finally:
            metrics.SOCKETS.dec()
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _refusal(name: str, limit: int) -> Refusal:
    metrics.LIMITED.labels(name).inc()
    return Refusal(429, f"too_many_{name}", limit=limit)
