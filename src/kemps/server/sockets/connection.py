"""The sending side of a socket. Every message to a player goes through `Connection.send`."""

import asyncio
from typing import NoReturn, Protocol

import msgspec
from aiohttp import WSMsgType

from kemps.server import metrics
from kemps.server.limits import CLOSING_SECONDS, MOST_UNSENT
from kemps.server.sockets.socket import Socket

encode = msgspec.json.Encoder().encode


class Connection(Protocol):
    def send(self, message: bytes) -> None:
        """This never waits, however slow the reader."""

    def close(self) -> None:
        """Close once what was sent has gone out."""


class Writer:
    """One task that writes for all connections after each tick. A task each would cost more."""

    def __init__(self) -> None:
        self._waiting: list[SocketConnection] = []
        self._wanted = asyncio.Event()

    def add(self, connection: "SocketConnection") -> None:
        if not self._waiting:
            self._wanted.set()
        self._waiting.append(connection)

    async def run(self) -> NoReturn:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            waiting, self._waiting = self._waiting, []
            for connection in waiting:
                await connection.flush()


class SocketConnection:
    __slots__ = ("_queue", "_socket", "_transport", "_writer", "closed")

    def __init__(self, socket: Socket, writer: Writer) -> None:
        self._socket, self._transport, self._writer = socket, socket.transport, writer
        self._queue: list[bytes] = []
        self.closed = False

    def send(self, message: bytes) -> None:
        if not self.closed:
            if not self._queue:
                self._writer.add(self)
            self._queue.append(message)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self._transport.abort)
            self._socket.stop_reading()  # Its handler then closes it.

    async def flush(self) -> None:
        """Hand the queue to aiohttp, and drop a reader that has fallen too far behind."""
        queue, self._queue = self._queue, []
        try:
            for message in queue:
                await self._socket.send_frame(message, WSMsgType.TEXT)
        except ConnectionError:
            return  # The socket's handler sees the end too.
        if self._transport.get_write_buffer_size() > MOST_UNSENT:
            metrics.LIMITED.labels("unsent").inc()
            self._transport.abort()
