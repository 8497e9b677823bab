"""Floods of records and stories, against a server capped at 512 MiB while four people play.

Each flood comes from one address, and then from twenty. Meanwhile someone else asks for a story.
"""

import argparse
import asyncio
import json
import socket
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from time import monotonic

import aiohttp

from tests.game.test_story import ARGUED
from tests.server.caller import deal, party, play_hand, start
from tests.serving import CAPPED_KEMPS, Server

FLOODS = (
    "unread GET record",
    "unread GET story",
    "unread POST story",
    "abandoned requests",
    "dripping uploads",
)
_unique = count()


def capped_server(folder):
    """It believes X-Forwarded-For, so that one machine can play many addresses."""
    return Server(folder, "--trusted-proxy=127.0.0.1", program=CAPPED_KEMPS)


def fidgets(moves, name="yawn"):
    random = Random(1)
    return [
        {"do": "gesture", "ms": n * 90 + random.randrange(90), "seat": n % 4, "gesture": name}
        for n in range(moves)
    ]


def new_record(record=ARGUED):
    """The same match in bytes that the server has not seen."""
    return record + bytes(b" \t"[int(bit)] for bit in f"{next(_unique):b}")


async def long_match(http, server, moves):
    """A finished table's address and its record, with these moves put before its call."""
    callers = await start(await party(http, server.url))
    await play_hand(callers)
    await callers[0].say("end")
    await callers[0].hear("view", phase="over")
    code = callers[0].table[-6:]
    with closing(sqlite3.connect(server.folder / "kemps.db")) as file, file:
        ((hand,),) = file.execute("SELECT hand FROM hands WHERE code = ?", [code])
        hand = json.loads(hand)
        hand["moves"] = moves + hand["moves"]
        text = json.dumps(hand, separators=(",", ":"))
        file.execute("UPDATE hands SET hand = ? WHERE code = ?", [text, code])
    return callers[0].table, await (await http.get(f"{callers[0].table}/record")).read()


@dataclass
class Outcome:
    statuses: Counter = field(default_factory=Counter)
    refusal_seconds: list = field(default_factory=list)
    swap_seconds: list = field(default_factory=list)
    story_seconds: float = 0
    peak_mib: float = 0


class Floods:
    def __init__(self, http, server):
        self._http, self._server = http, server

    async def prepare(self, moves):
        table, self.record = await long_match(self._http, self._server, moves)
        self._table = f"/t/{table[-6:]}"
        assert (await self._http.head(f"{table}/story")).status == 200
        assert (await self._http.post(f"{self._server.url}story", data=BytesIO(self.record))).ok
        self._players = await party(self._http, self._server.url)
        await self._players[0].say("set_pace", pace="untimed")
        await deal(await start(self._players))
        view = self._players[0].view
        self._cards = [view["you"]["cards"][0], view["cards"][0]]

    async def run(self, flood, requests, addresses, seconds):
        """The flood's connections stay open until someone else has had a story."""
        outcome, network, over = Outcome(), next(_unique) % 250, asyncio.Event()
        playing = asyncio.create_task(self._play(outcome, over))
        asking = []
        try:
            for n in range(requests):
                address = f"10.{network}.0.{n % addresses}"
                asking.append(asyncio.create_task(self._ask(flood, address, n % 2 == 0, outcome)))
                await asyncio.sleep(seconds / requests)
            began = monotonic()
            answer = await self._http.post(f"{self._server.url}story", data=new_record())
            assert len((await answer.json())["hands"]) == 1
            outcome.story_seconds = monotonic() - began
        finally:
            over.set()
            await playing
            for task in asking:
                task.cancel()
            await asyncio.gather(*asking, return_exceptions=True)
        assert not any(player.listening.done() for player in self._players)
        return outcome

    async def _ask(self, flood, address, known, outcome):
        loop, upload = asyncio.get_running_loop(), "GET" not in flood
        line = "POST /story" if upload else f"GET {self._table}/{flood.split()[-1]}"
        # Every other long upload is of a story that the server has. The rest are new to it.
        body = [ARGUED if flood == "abandoned requests" else self.record, new_record(b"")]
        if flood == "unread POST story" and known:
            del body[1]
        head = f"{line} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n"
        head += f"Content-Length: {sum(map(len, body)) if upload else 0}\r\n\r\n"

        async def send():
            with suppress(OSError):
                for part in body if upload else ():
                    step = 1 if flood == "dripping uploads" else len(part)
                    for at in range(0, len(part), step):
                        await loop.sock_sendall(peer, part[at : at + step])
                        await asyncio.sleep(step == 1)

        with socket.socket() as peer, suppress(OSError):
            peer.setblocking(False)
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            await loop.sock_connect(peer, ("127.0.0.1", self._server.port))
            began = monotonic()
            await loop.sock_sendall(peer, head.encode())
            if flood == "abandoned requests":
                await send()
                return
            async with asyncio.TaskGroup() as group:
                sending = group.create_task(send())
                status = int((await loop.sock_recv(peer, 12))[9:])
                outcome.statuses[status] += 1
                sending.cancel()
            if status == 200:
                await asyncio.Future()
            outcome.refusal_seconds.append(monotonic() - began)

    async def _play(self, outcome, over):
        player = self._players[0]
        while not over.is_set():
            began, (give, take) = monotonic(), self._cards
            await player.say("swap", hand=player.view["hand"], middle=0, give=give, take=take)
            await player.hear("swapped", take=take)
            outcome.swap_seconds.append(monotonic() - began)
            outcome.peak_mib = max(outcome.peak_mib, _resident_mib(self._server.process.pid))
            self._cards.reverse()
            await asyncio.sleep(0.1)


def _resident_mib(pid):
    """Of a server and its stories' processes, on Linux."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) / 256
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        started = (
            child for child in children if b"story" in Path(f"/proc/{child}/cmdline").read_bytes()
        )
        return own + sum(map(_resident_mib, started))
    return 0


async def _main(server, seconds):
    async with aiohttp.ClientSession() as http:
        floods = Floods(http, server)
        await floods.prepare(fidgets(230_000))
        print(f"The record is {len(floods.record) / 1e6:.1f} MB.")
        for flood in FLOODS:
            for addresses in (1, 20):
                got = await floods.run(flood, 600, addresses, seconds)
                print(
                    f"{flood}, from {addresses}: answers {dict(got.statuses)};"
                    f" slowest refusal {max(got.refusal_seconds, default=0):.2f} s;"
                    f" another's story {got.story_seconds:.2f} s;"
                    f" slowest swap {max(got.swap_seconds) * 1000:.0f} ms;"
                    f" peak {got.peak_mib:.0f} MiB"
                )
    assert "Traceback" not in server.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="for each flood's 600 requests")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder, capped_server(Path(folder)) as server:
        asyncio.run(_main(server, seconds))
