"""The talk socket of a real server."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.serving import Server

CALL = {"session": 1}
ANN, BO = "a" * 22, "b" * 22


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("talk"), "--allow-host=kemps.example.org") as server:
        yield server


async def hear(socket, kind):
    async with asyncio.timeout(30):
        while (message := await socket.receive_json())["is"] != kind:
            assert message["is"] != "goodbye", message
    return message


class Visit:
    def __init__(self, http, url, stack):
        self.http, self.url, self._stack = http, url, stack

    async def open(self, path, hello, **options):
        opening = self.http.ws_connect(f"{self.url}/{path}", **options)
        socket = await self._stack.enter_async_context(opening)
        await socket.send_json({"do": "hello", **hello})
        return socket

    async def sit(self, token, name):
        game = await self.open("socket", {"protocol": 1, "token": token, "name": name})
        return game, (await hear(game, "view"))["me"]["id"]

    async def talk(self, token, call=CALL, **options):
        socket = await self.open("talk", {"token": token, "call": call}, **options)
        return socket, await hear(socket, "players")


@pytest.fixture
async def table(server):
    async with aiohttp.ClientSession() as http, AsyncExitStack() as stack:
        async with http.post(f"{server.url}tables") as made:
            code = (await made.json())["code"]
        yield Visit(http, f"{server.url}t/{code}", stack)


async def why(socket, kind="refused"):
    return (await hear(socket, kind))["why"]["key"].removeprefix("error.")


async def test_a_stranger_and_another_site_are_turned_away(table):
    await table.sit(ANN, "Ann")
    assert await why(await table.open("talk", {"token": BO}), "goodbye") == "talk_not_admitted"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await table.open("talk", {"token": ANN}, origin="http://elsewhere.test")


async def test_a_large_offer_passes_and_bad_input_is_explained(table):
    _, ann_id = await table.sit(ANN, "Ann")
    _, bo_id = await table.sit(BO, "Bo")
    (ann, _), (bo, _) = await table.talk(ANN), await table.talk(BO)

    def offer(size):
        description = {"type": "offer", "sdp": "x" * size}
        negotiation = {"connection": 1, "offer": 1, "description": description}
        return {"do": "negotiate", "to": bo_id, "by": 99, "negotiation": negotiation}

    await ann.send_json(offer(33_000))
    assert await why(ann) == "message_too_large"
    for bad in ("{", "[]", '{"do":"swap"}', '{"do":"write","text":7}', '{"do":"negotiate","to":2}'):
        await ann.send_str(bad)
        assert await why(ann) == "bad_command"
    await ann.send_json(offer(20_000))
    passed = await hear(bo, "negotiated")
    assert (passed["by"], len(passed["negotiation"]["description"]["sdp"])) == (ann_id, 20_000)

    for _ in range(200):
        await ann.send_json({"do": "report", "call": CALL})
    assert await why(ann) == "too_fast"


async def test_removal_ends_talk_and_words_leave_no_trace(table, server):
    game, ann_id = await table.sit(ANN, "Ann")
    _, bo_id = await table.sit(BO, "Bo")
    (bo, _), (ann, _) = await table.talk(BO), await table.talk(ANN)
    await bo.send_json({"do": "write", "text": "marmalade"})
    assert (await hear(ann, "written"))["text"] == "marmalade"
    await game.send_json({"do": "remove", "person": bo_id})
    assert await why(bo, "goodbye") == "talk_not_admitted"
    assert [player["id"] for player in (await hear(ann, "players"))["players"]] == [ann_id]
    await hear(game, "view")
    assert not [file for file in server.folder.iterdir() if b"marmalade" in file.read_bytes()]


async def test_stun_is_named_only_in_the_call_and_at_a_public_address(table):
    await table.sit(ANN, "Ann")
    public = {"headers": {"Host": "kemps.example.org"}}
    first, told = await table.talk(ANN, None, **public)
    assert told["ice"] is None
    _, told = await table.talk(ANN, **public)
    assert told["ice"]["iceServers"] == [{"urls": ["stun:stun.cloudflare.com:3478"]}]
    assert await why(first, "goodbye") == "goodbye.replaced"
    _, told = await table.talk(ANN)
    assert told["ice"]["iceServers"] == []


async def test_an_invitation_has_a_preview_with_no_names(table, server):
    await table.sit(ANN, "Annabel")
    proxied = {"Host": "kemps.example.org", "X-Forwarded-Proto": "https"}
    async with table.http.get(table.url, headers=proxied) as answer:
        page = await answer.text()
    assert '<meta property="og:title" content="Come and play Kemps">' in page
    assert '<meta property="og:image" content="https://kemps.example.org/preview.png">' in page
    assert "Annabel" not in page
    async with table.http.get(f"{server.url}preview.png") as answer:
        picture = await answer.read()
    assert picture[16:24] == (1200).to_bytes(4) + (630).to_bytes(4)
