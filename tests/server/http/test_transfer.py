"""Deadlines, on real connections to a small app."""

import asyncio
import gzip
import socket
from contextlib import suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as AppServer

from kemps.server.http import guard, transfer
from kemps.server.http.network import Network
from kemps.server.settings import Settings
from tests.server.caller import eventually

PLAIN = b"[%s0]" % (b"0," * 2**22)
ZIPPED = gzip.compress(PLAIN, 1)


@pytest.fixture
async def app():
    async def long(request):
        await transfer.send_json(request, ZIPPED, response := web.StreamResponse())
        return response

    async def whole(request):
        return web.Response(body=PLAIN)

    async def upload(request):
        return web.json_response([len(piece) async for piece in transfer.receive(request)])

    async def wait(request):
        async with transfer.while_connected(request):
            await asyncio.Future()

    @web.middleware
    async def noting(request, handler):
        server.begun += 1
        try:
            return await handler(request)
        finally:
            server.ended += 1

    routes = web.Application(middlewares=[noting, guard.guard(Network(Settings(), 0))])
    for handler in (long, whole, upload, wait):
        routes.router.add_route("*", f"/{handler.__name__}", handler)
    server = AppServer(routes)
    server.begun = server.ended = 0
    await server.start_server()
    server.runner.server.handler_cancellation = False  # As in the real server.
    yield server
    await server.close()


def ask(app, line, headers=""):
    peer = socket.create_connection((app.host, app.port))
    peer.sendall(f"{line} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
    return peer


@pytest.mark.parametrize(
    ("encoding", "sent"),
    [("gzip", ZIPPED), ("GZip", ZIPPED), ("identity", PLAIN), ("br, gzip;q=0", PLAIN)],
    ids=["gzip", "any case", "identity", "gzip refused"],
)
async def test_a_long_answer_arrives_whole_zipped_or_not(http, app, encoding, sent):
    answer = await http.get(app.make_url("/long"), headers={"Accept-Encoding": encoding})
    assert await answer.read() == PLAIN
    assert answer.content_length == len(sent)


@pytest.mark.parametrize("path", ["/long", "/whole"])
async def test_an_answer_that_is_not_read_is_cut_off(app, monkeypatch, path):
    monkeypatch.setattr(transfer, "PIECE_SECONDS", 0.1)
    with ask(app, f"GET {path}") as peer:
        await eventually(lambda: app.ended)
        await asyncio.sleep(0)
        with pytest.raises(ConnectionResetError):
            while await asyncio.to_thread(peer.recv, 2**20):
                pass


async def test_a_dripping_upload_is_refused(app, monkeypatch):
    monkeypatch.setattr(transfer, "PIECE_SECONDS", 0.1)
    with ask(app, "POST /upload", "Content-Length: 60000\r\n") as peer:
        with suppress(ConnectionError):
            await eventually(lambda: peer.send(b" ") and app.ended)
        assert b" 408 " in await asyncio.to_thread(peer.recv, 100)


async def test_work_stops_when_its_asker_hangs_up(app):
    with ask(app, "GET /wait"):
        await eventually(lambda: app.begun)
    await eventually(lambda: app.ended)


async def test_any_request_has_a_deadline(http, app, monkeypatch):
    monkeypatch.setattr(guard, "REQUEST_SECONDS", 0.05)
    assert (await http.get(app.make_url("/wait"))).status == 408
