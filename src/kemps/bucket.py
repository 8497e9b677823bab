"""The one rate limit: for sockets, addresses, decoys and reactions."""

from math import inf


class TokenBucket:
    """Holds `burst` tokens, and gains one each `every`. Time is in any one unit."""

    __slots__ = ("_burst", "_every", "full_at")

    def __init__(self, burst: int, every: float) -> None:
        self._burst, self._every = burst, every
        self.full_at = -inf

    def has_token(self, now: float) -> bool:
        return self.full_at <= now + (self._burst - 1) * self._every

    def take(self, now: float) -> bool:
        """Take a token if there is one, and say whether there was."""
        if not self.has_token(now):
            return False
        self.full_at = max(self.full_at, now) + self._every
        return True
