"""A player on a real socket, who answers pings and keeps everything that it hears."""

import asyncio
import json
import secrets
from contextlib import suppress
from time import monotonic

import aiohttp

from kemps.client.connection import LATE_SECONDS, SILENCE_SECONDS

PATIENCE = 30
"""Seconds. Only a limit on waiting, generous for a busy machine."""


async def new_table(http, url):
    async with http.post(f"{url}tables") as response:
        assert response.status == 201, await response.text()
        return f"{url}t/{(await response.json())['code']}"


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


class Caller:
    def __init__(self, http, table, name="Ann"):
        self.http, self.table, self.name = http, table, name
        self.token = secrets.token_urlsafe(24)
        self.heard, self.view = [], None
        self.on_message = self.listening = None
        self._unread = 0
        self._news = asyncio.Event()

    async def connect(self, **options):
        return self._use(await self.http.ws_connect(f"{self.table}/socket", **options))

    async def keep_connected(self):
        """As a page does, it races a socket that is late. Returns whether it has a view."""
        if self.listening and not self.listening.done() and not self._is_late:
            return self.welcomed
        socket = await self.http.ws_connect(f"{self.table}/socket")
        if self.listening and not self.listening.done() and not self._is_late:
            await socket.close()
            return self.welcomed
        if self.listening:
            self.listening.cancel()
        await self._use(socket).say("hello", protocol=1, token=self.token)
        return False

    @property
    def _is_late(self):
        return monotonic() - self.heard_at > (LATE_SECONDS if self.welcomed else SILENCE_SECONDS)

    def _use(self, socket):
        self.socket = socket
        self._unread, self.welcomed = len(self.heard), False
        self.heard_at = monotonic()
        self.listening = asyncio.create_task(self._listen(self.socket))
        return self

    async def hello(self, **fields):
        await self.connect()
        await self.say("hello", **{"protocol": 1, "token": self.token, "name": self.name} | fields)
        return self

    async def join(self, **fields):
        await self.hello(**fields)
        await self.hear("view")
        return self

    async def say(self, do, **fields):
        await self.socket.send_json({"do": do} | fields)

    async def hear(self, kind, **fields):
        """The next unread message of this kind with these fields."""
        async with asyncio.timeout(PATIENCE):
            while True:
                while self._unread < len(self.heard):
                    message = self.heard[self._unread]
                    self._unread += 1
                    if message["is"] == kind and fields.items() <= message.items():
                        return message
                assert not self.listening.done(), f"no {kind} {fields} in {self.heard[-3:]}"
                self._news.clear()
                await self._news.wait()

    async def why(self, kind):
        return (await self.hear(kind))["why"]["key"]

    def all(self, kind):
        return [message for message in self.heard if message["is"] == kind]

    async def _listen(self, socket):
        try:
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message, self.heard_at = json.loads(frame.data), monotonic()
                if message["is"] == "ping":
                    with suppress(ConnectionError):
                        await socket.send_json({"do": "pong", "nonce": message["nonce"]})
                elif message["is"] == "view":
                    self.view, self.welcomed = message, True
                self.heard.append(message)
                if self.on_message:
                    self.on_message(message)
                self._news.set()
        finally:
            self._news.set()


async def party(http, url, people=4):
    """People at a new table. The first hosts."""
    table = await new_table(http, url)
    return [await Caller(http, table, name).join() for name in ("Ann", "Bo", "Cy", "Di")[:people]]


async def start(callers, **rules):
    await callers[0].say("set_rules", rules=rules)
    await callers[0].say("start")
    for caller in callers:
        await caller.hear("view", phase="between")
    return callers


async def deal(callers):
    hand = callers[0].view["hand"]
    await callers[0].say("deal", hand=hand)
    for caller in callers:
        await caller.hear("view", phase="playing", hand=hand)


async def play_hand(callers):
    """Deal, call at once, and return the view with the result."""
    await deal(callers)
    hand = callers[0].view["hand"]
    await callers[0].say("kemps", hand=hand)
    return [await caller.hear("view", hand=hand + 1) for caller in callers][0]  # noqa: RUF015
