"""One socket, from its handshake to its close."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import Any

from aiohttp import web

from kemps.server.http.refusals import Refusal
from kemps.server.limits import CLOSING_SECONDS, GAME, HELLO_SECONDS, SocketLimits
from kemps.server.sockets.connection import SocketConnection
from kemps.server.sockets.session import Endpoint, Session
from kemps.server.sockets.socket import Socket
from kemps.server.tables.live_room import Live
from kemps.server.tables.registry import Registry
from kemps.table.messages import Goodbye


async def serve_socket(
    request: web.Request,
    registry: Registry,
    counted: AbstractContextManager[None],
    find_code: Callable[[], Awaitable[str]],
    endpoint_of: Callable[[Live], Endpoint[Any]] = lambda table: table,
    limits: SocketLimits = GAME,
) -> web.StreamResponse:
    """`counted` holds the socket's place in its address's limit. It and `find_code` may refuse."""
    socket = Socket(request, registry.ticker.clock, limits)
    if not socket.can_prepare(request):
        raise Refusal(400, "not_a_socket")
    with ExitStack() as stack:
        try:
            stack.enter_context(counted)
            table = await registry.open(await find_code())
        except Refusal as refusal:
            if refusal.status == 503 and registry.shared:
                raise  # Before the upgrade, so that the proxy tries another process.
            # A browser cannot read why a handshake failed, so the reason goes on the socket.
            await socket.prepare(request)
            await socket.say_goodbye(Goodbye(refusal.text, refusal.passing))
        else:
            await socket.prepare(request)
            await _serve(socket, registry, endpoint_of(table))
        await socket.close()
    return socket


async def _serve(socket: Socket, registry: Registry, endpoint: Endpoint[Any]) -> None:
    ticker = registry.ticker
    connection = SocketConnection(socket, registry.writer)
    session, goodbye = Session(connection, endpoint, socket.limits), None
    ticker.at(ticker.clock() + HELLO_SECONDS * 1000, session.expect_hello)
    try:
        await socket.read(partial(ticker.soon, session.hear))
        goodbye = Goodbye(socket.limits.too_fast) if socket.flooded else None
    finally:
        ticker.soon(session.end, ticker.clock(), goodbye)  # After its last messages, which count.
    if socket.flooded:
        await asyncio.sleep(CLOSING_SECONDS)  # Reading has stopped, so this costs us nothing.
        socket.transport.abort()
    await registry.writer.flush()
