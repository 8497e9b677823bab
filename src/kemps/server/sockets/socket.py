"""aiohttp's WebSocket, with our limits on what it reads."""

import asyncio
import sys
from collections.abc import Callable
from socket import SO_RCVBUF, SOL_SOCKET
from typing import Literal

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from kemps.bucket import TokenBucket
from kemps.server import metrics
from kemps.server.limits import (
    CLOSING_SECONDS,
    FLOOD_A_SECOND,
    FLOOD_BURST,
    LONGEST_MESSAGE,
    LONGEST_READ,
)
from kemps.server.sources import Clock
from kemps.table.messages import Goodbye
from kemps.words import text

_TOO_LARGE = Goodbye(text("error.message_too_large", limit=LONGEST_MESSAGE // 1024))
_DATA = WSMsgType.TEXT, WSMsgType.BINARY
_A_YEAR = 365 * 24 * 3600


class Socket(web.WebSocketResponse[Literal[False]]):
    def __init__(self, request: web.BaseRequest, clock: Clock) -> None:
        super().__init__(
            timeout=CLOSING_SECONDS,
            autoping=False,  # The protocol's own pings count towards a flood.
            heartbeat=_A_YEAR,  # Tables ping. This only makes aiohttp call `_on_data_received`.
            compress=False,
            max_msg_size=LONGEST_READ,
            writer_limit=sys.maxsize,  # A write never waits. `SocketConnection` bounds the backlog.
            decode_text=False,
        )
        if request.transport is None or request.transport.is_closing():
            raise ConnectionResetError
        # This bounds each read, and so what a socket within its rate can cost.
        request.transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_RCVBUF, LONGEST_READ)
        self.transport, self._clock = request.transport, clock
        self.flooded = False
        self._reads = TokenBucket(FLOOD_BURST, 1000 / FLOOD_A_SECOND)
        self._reading: asyncio.Timeout | None = None

    async def read(self, hear: Callable[[bytes, float], None]) -> None:
        """Pass on each message with its time, until the socket ends, floods or is stopped."""
        messages = TokenBucket(FLOOD_BURST, 1000 / FLOOD_A_SECOND)
        try:
            async with asyncio.timeout(None) as self._reading:
                while not self.flooded:
                    message, now = await self.receive(), self._clock()
                    if not messages.take(now):
                        self._flood()
                    elif message.type in _DATA:
                        hear(message.data, now)
                    elif message.type is WSMsgType.PING:
                        await self.pong(message.data)
                    elif message.type is not WSMsgType.PONG:
                        break
        except (TimeoutError, ConnectionError):
            pass
        finally:
            self._reading = None

    def stop_reading(self) -> None:
        if reading := self._reading:
            self._reading = None
            reading.reschedule(0)

    async def say_goodbye(self, goodbye: Goodbye) -> None:
        """For a socket that is ended before a table can speak."""
        await self.send_frame(msgspec.json.encode(goodbye), WSMsgType.TEXT)

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        """aiohttp calls this itself on a huge message. Name the limit first."""
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            metrics.LIMITED.labels("message").inc()
            await self.say_goodbye(_TOO_LARGE)
        return await super().close(code=code, message=message, drain=drain)

    def _on_data_received(self) -> None:
        """Count reads too: aiohttp does not show the fragments of a message that never ends."""
        if not self._reads.take(self._clock()):
            self._flood()

    def _flood(self) -> None:
        self.flooded = True
        self.transport.pause_reading()
        self.stop_reading()
