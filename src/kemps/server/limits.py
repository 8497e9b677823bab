"""How much one socket, and one address, may ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from kemps.server import metrics
from kemps.server.http.refusals import Refusal

LONGEST_MESSAGE = 4 * 1024
LONGEST_READ = 64 * 1024
"""A message a little too long is read and refused. One past this ends its socket unread."""
LONGEST_BODY = 64 * 1024
MOST_UNSENT = 256 * 1024
COMMANDS_A_SECOND = 20
COMMAND_BURST = 40
HELLO_SECONDS = 5
"""For a socket to say hello, or a request to send its body."""
IDLE_SECONDS = 15
"""For a connection to send its next request."""


class Allowance:
    """So many a minute for each address, all at once if it likes. A limit of 0 is no limit."""

    def __init__(self, name: str, a_minute: int) -> None:
        self._name, self._limit = name, a_minute
        self._repaid_at: dict[str, float] = {}
        self._tidy_at = 0.0

    def check(self, address: str) -> None:
        owed = self._repaid_at.get(address, 0) - monotonic()
        if self._limit and owed > 60 - 60 / self._limit:
            raise _refusal(self._name, self._limit)

    def charge(self, address: str) -> None:
        if not self._limit:
            return
        now = monotonic()
        if now > self._tidy_at:
            self._repaid_at = {who: at for who, at in self._repaid_at.items() if at > now}
            self._tidy_at = now + 60
        self._repaid_at[address] = max(now, self._repaid_at.get(address, now)) + 60 / self._limit

    def spend(self, address: str) -> None:
        self.check(address)
        self.charge(address)


class AddressLimits:
    def __init__(self, sockets: int, tables: int, wrong_codes: int) -> None:
        self.tables = Allowance("tables", tables)
        self.wrong_codes = Allowance("wrong_codes", wrong_codes)
        self.visits = Allowance("visits", sockets)
        """New sockets and invitations. Without it, reconnecting would be a way to flood."""
        self._most_sockets = sockets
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
