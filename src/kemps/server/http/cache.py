"""Answers that never change, made once and kept while there is room."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple
from weakref import WeakValueDictionary

ROOM = 16 * 1024**2
_AN_ENTRY = 512


class Answer(NamedTuple):
    zipped: bytes
    """Gzipped JSON."""
    status: int = 200

    @property
    def size(self) -> int:
        return len(self.zipped) + _AN_ENTRY


class AnswerCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, Answer] = {}
        """The last used comes last."""
        self._size = 0
        self._making: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: Hashable, make: Callable[[], Awaitable[Answer]]) -> Answer:
        """Of those who ask together, one makes it. If that one gives up, the next does."""
        async with self._making.setdefault(key, asyncio.Lock()):
            answer = self._kept.pop(key, None)
            if answer is None:
                answer = await make()
                self._size += answer.size
            self._kept[key] = answer
            while self._size > ROOM:
                self._size -= self._kept.pop(next(iter(self._kept))).size
            return answer
