"""A socket as a table sees it: somewhere to write, which never makes the writer wait."""

import asyncio
from collections import defaultdict
from typing import Protocol

from kemps.server import metrics
from kemps.server.limits import MOST_UNSENT
from kemps.server.sockets.frames import NORMAL, close_frame

CLOSING_SECONDS = 2
"""How long the far end gets to read its last messages."""


class Link(Protocol):
    def write(self, frame: bytes) -> None: ...

    def close(self) -> None:
        """End the link once what was written has gone out."""


class Courier:
    """Gathers what is written during a beat, and gives each socket its share in one write."""

    def __init__(self) -> None:
        self.bags: defaultdict[asyncio.Transport, list[bytes]] = defaultdict(list)

    def deliver(self) -> None:
        bags = [*self.bags.items()]
        self.bags.clear()
        for transport, frames in bags:
            if not transport.is_closing():
                transport.write(b"".join(frames))
                if transport.get_write_buffer_size() > MOST_UNSENT:
                    metrics.LIMITED.labels("unsent").inc()
                    transport.abort()


class SocketLink:
    __slots__ = ("_bags", "_closed", "_transport")

    def __init__(self, transport: asyncio.Transport, courier: Courier) -> None:
        self._transport, self._bags = transport, courier.bags
        self._closed = False

    def write(self, frame: bytes) -> None:
        if not self._closed:
            self._bags[self._transport].append(frame)

    def close(self, code: int = NORMAL) -> None:
        """This waits for no beat: the server may be stopping."""
        transport = self._transport
        if not (self._closed or transport.is_closing()):
            transport.write(b"".join([*self._bags.pop(transport, ()), close_frame(code)]))
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, transport.abort)
        self._closed = True
