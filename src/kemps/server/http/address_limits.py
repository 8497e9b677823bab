"""How much one address may ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from kemps.bucket import TokenBucket
from kemps.server import metrics
from kemps.server.http.refusals import Refusal
from kemps.server.settings import Settings
from kemps.server.sources import Clock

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
