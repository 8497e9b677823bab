"""One socket, from its handshake to its close."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack

from aiohttp import web

from kemps.server.http.refusals import Refusal
from kemps.server.limits import LONGEST_READ
from kemps.server.sockets.conversation import Conversation
from kemps.server.sockets.frames import CLOSE, BadFrame, FrameReader
from kemps.server.sockets.link import SocketLink
from kemps.server.tables.beat import clock
from kemps.server.tables.live import LiveTable
from kemps.server.tables.registry import Registry


async def serve_socket(
    request: web.Request,
    registry: Registry,
    counted: AbstractContextManager[None],
    find_code: Callable[[], Awaitable[str]],
) -> web.StreamResponse:
    """`counted` holds the socket's place in its address's limit. It and `find_code` may refuse."""
    socket = web.WebSocketResponse(compress=False)
    if not socket.can_prepare(request):
        raise Refusal(400, "not_a_socket")
    with ExitStack() as stack:
        table: LiveTable | Refusal
        try:
            stack.enter_context(counted)
            table = await registry.open(await find_code())
        except Refusal as refusal:
            if refusal.status == 503 and registry.shared:
                raise  # Before the upgrade, so that the proxy tries another process.
            table = refusal
        await socket.prepare(request)
        await _attend(request, registry, table)
    return socket


async def _attend(request: web.Request, registry: Registry, table: LiveTable | Refusal) -> None:
    """Serve a socket that has had its handshake. A browser can hear a refusal only this way."""
    transport = request.transport
    if transport is None or transport.is_closing():
        return
    conversation = Conversation(SocketLink(transport, registry.courier), registry.beat, table)
    socket = _Socket(transport, conversation)
    transport.set_protocol(socket)
    try:
        await socket.lost
    finally:
        conversation.end()
        transport.abort()


class _Socket(asyncio.Protocol):
    """Takes the place of aiohttp's protocol, which hears only of the end.

    No frame is missed: a client must wait for the handshake's answer (RFC 6455, 4.1).
    """

    __slots__ = ("_conversation", "_http", "_reader", "_transport", "lost")

    def __init__(self, transport: asyncio.Transport, conversation: Conversation) -> None:
        self._transport, self._conversation = transport, conversation
        self._http = transport.get_protocol()
        self._reader = FrameReader(LONGEST_READ)
        self.lost = asyncio.get_running_loop().create_future()

    def data_received(self, data: bytes) -> None:
        now = clock()
        try:
            for kind, payload in self._reader.read(data):
                if kind == CLOSE:
                    self._hang_up()
                    return
                if not self._conversation.take(kind, payload, now):
                    self._transport.pause_reading()  # That makes a flooder wait, at no cost to us.
                    return
        except BadFrame as bad:
            self._transport.pause_reading()
            self._conversation.break_off(bad.code)

    def eof_received(self) -> None:
        self._hang_up()

    def connection_lost(self, error: Exception | None) -> None:
        self._http.connection_lost(error)
        if not self.lost.done():
            self.lost.set_result(None)

    def _hang_up(self) -> None:
        self._conversation.end()
        self._transport.close()
