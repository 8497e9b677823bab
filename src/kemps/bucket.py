"""The one rate limit: for sockets, addresses, decoys and reactions."""

from math import inf


class TokenBucket:
    """Holds `burst` tokens, and gains one each `every`. Time is in any one unit."""

    __slots__ = ("_every", "_slack", "full_at")

    def __init__(self, burst: int, every: float) -> None:
        self._every, self._slack = every, (burst - 1) * every
        self.full_at = -inf

    def has_token(self, now: float) -> bool:
        return self.full_at <= now + self._slack

    def take(self, now: float) -> bool:
        """Take a token if there is one, and say whether there was."""
        if self.full_at > now + self._slack:
            return False
        self.full_at = (self.full_at if self.full_at > now else now) + self._every
        return True
