"""One socket, from its handshake to its close."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import Any

from aiohttp import web

from kemps.server.http.members import MembersOnly
from kemps.server.limits import CLOSING_SECONDS, GAME, HELLO_SECONDS, SocketLimits
from kemps.server.refusals import Refusal
from kemps.server.sockets.lanes import Lane, Lanes
from kemps.server.sockets.session import Endpoint, Session
from kemps.server.sockets.socket import Socket
from kemps.server.sockets.writer import SocketConnection
from kemps.server.tables.live_room import Live
from kemps.server.tables.registry import Registry
from kemps.server.tables.ticker import Ticker
from kemps.table.messages import Goodbye


class Upgrade:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._lanes = registry, Lanes(registry.ticker, registry.slow_lane)

    async def writing(self, app: web.Application) -> AsyncIterator[None]:
        """For the application's `cleanup_ctx`."""
        task = asyncio.create_task(self._lanes.write())
        yield
        task.cancel()

    async def serve(
        self,
        request: web.Request,
        counted: AbstractContextManager[None],
        find_code: Callable[[], Awaitable[str]],
        endpoint_of: Callable[[Live], Endpoint[Any]] = lambda table: table,
        limits: SocketLimits = GAME,
        spare: Callable[[float], bool] | None = None,
    ) -> web.StreamResponse:
        """`counted` holds the socket's place in its address's limit. It or `find_code` may refuse.

        A party's socket has `spare`, which takes a message from its address's allowance.
        """
        registry = self._registry
        if spare:
            await registry.slow_lane.door()
        socket = Socket(request, registry.ticker.clock, limits)
        if not socket.can_prepare(request):
            raise Refusal(400, "not_a_socket")
        with ExitStack() as stack:
            try:
                stack.enter_context(counted)
                try:
                    table, hello = await registry.open(await find_code()), None
                except MembersOnly as limit:
                    await socket.prepare(request)
                    hello = await socket.first_message()
                    table = await _open_to_member(registry, limit, hello)
            except Refusal as refusal:
                if refusal.status == 503 and registry.shared and not socket.prepared:
                    raise  # Before the upgrade, so that the proxy tries another process.
                # A browser cannot read why a handshake failed, so the reason goes on the socket.
                await socket.prepare(request)
                await socket.say_goodbye(Goodbye(refusal.text, refusal.passing))
            else:
                await socket.prepare(request)
                lane = self._lanes.slow(socket, spare) if spare else self._lanes.fast
                await _serve(socket, registry.ticker, lane, endpoint_of(table), hello)
            if spare:
                await registry.slow_lane.door()
            await socket.close()
        return socket


async def _open_to_member(registry: Registry, limit: MembersOnly, hello: bytes) -> Live:
    if not await limit.members.admit(hello, limit.code, limit.kind):
        raise limit.refusal
    try:
        return await registry.open(limit.code)
    except Refusal as refusal:
        if refusal.status == 503 and registry.shared:
            limit.members.note_elsewhere(limit.code)
        raise


async def _serve(
    socket: Socket, ticker: Ticker, lane: Lane, endpoint: Endpoint[Any], hello: bytes | None
) -> None:
    session, goodbye = Session(SocketConnection(socket, lane.writer), endpoint, socket.limits), None
    hear = partial(lane.message, session.hear)
    ticker.at(ticker.clock() + HELLO_SECONDS * 1000, partial(lane.soon, session.expect_hello))
    if hello:
        hear(hello, ticker.clock())
    try:
        await socket.read(hear)
        goodbye = Goodbye(socket.limits.too_fast) if socket.flooded else None
    finally:
        # After its last messages, which count.
        lane.soon(partial(session.end, goodbye=goodbye), ticker.clock())
    if socket.flooded:
        await asyncio.sleep(CLOSING_SECONDS)  # Reading has stopped, so this costs us nothing.
        socket.transport.abort()
    await lane.writer.flush()
