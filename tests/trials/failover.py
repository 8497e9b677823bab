"""Kill one of two processes behind nginx, then freeze it. How long until its tables play on?"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from time import monotonic

import aiohttp
import asyncpg
from playwright.async_api import async_playwright

from kemps.client.connection import Connection
from kemps.table.messages import View
from tests.chromium import chromium_path
from tests.server.caller import Caller, eventually, new_table
from tests.serving import KEMPS
from tests.store.postgres import Postgres
from tests.trials.cluster import Cluster
from tests.trials.regulars import regulars


class Sitter:
    """One of our own clients, alone at a table. `seated` counts the sockets that got it in."""

    seated = 0

    async def sit_with_library(self, stack, table):
        async def listen(connection):
            async for message in connection:
                if isinstance(message, View) and self._dropped:
                    self.seated, self._dropped = self.seated + 1, False

        self._dropped = True
        connection = Connection(table, "Robo", on_drop=lambda: setattr(self, "_dropped", True))
        listening = asyncio.create_task(listen(await stack.enter_async_context(connection)))
        stack.callback(listening.cancel)

    async def sit_in_browser(self, browser, table):
        def watch(socket):
            def hear(frame):
                if frame.startswith('{"is":"view"'):
                    socket.remove_listener("framereceived", hear)
                    self.seated += 1

            socket.on("framereceived", hear)

        page = await browser.new_page(ignore_https_errors=True)
        await page.goto(table)
        page.on("websocket", watch)
        await page.get_by_label("Your name").fill("Ann")
        await page.get_by_label("Your name").press("Enter")
        await page.get_by_role("button", name="Start").wait_for()
        await page.reload()


async def our_clients(cluster, stack, server):
    """A page in Chromium and the Python library, each at a table that nginx sends to this one."""

    async def table():
        async with cluster.client() as http:
            while True:
                caller = await Caller(http, await new_table(http, cluster.url)).connect()
                if await _owns(server, caller.table):
                    return caller.table

    playwright = await stack.enter_async_context(async_playwright())
    browser = await playwright.chromium.launch(executable_path=chromium_path())
    page, library = Sitter(), Sitter()
    await page.sit_in_browser(browser, await table())
    await library.sit_with_library(stack, await table())
    await eventually(lambda: page.seated and library.seated)
    await asyncio.sleep(2 + Random().random())
    return {"the page": page, "the library": library}


async def fail_over(cluster, database, tables, *, with_clients=False):
    """Returns the seconds until each kind of player was back: after a kill, and after a freeze."""
    async with cluster.client() as http, regulars(http, cluster.url, tables, Random(1)) as seated:

        async def play_on():
            before = [len(table.results) for table in seated]
            await eventually(
                lambda: all(len(t.results) > n for t, n in zip(seated, before, strict=True))
            )

        async def time_without(server, stop):
            async def timed(condition):
                await eventually(condition)
                return monotonic() - began

            async with AsyncExitStack() as stack:
                clients = await our_clients(cluster, stack, server) if with_clients else {}
                moved = [t for t in seated if await _owns(server, t.callers[0].table)]
                callers = [caller for table in moved for caller in table.callers]
                assert callers
                listening = [caller.listening for caller in callers]
                back = {"the scripts": lambda: all(_is_back(c, listening) for c in callers)}
                back |= {who: lambda c=c, n=c.seated: c.seated > n for who, c in clients.items()}
                began = monotonic()
                stop()
                return dict(
                    zip(back, await asyncio.gather(*map(timed, back.values())), strict=True)
                )

        async def stays_put(server):
            """With that process back, everyone reconnects, and nginx offers it its old tables."""
            owners = await _owners(database, seated)
            await asyncio.sleep(2)
            for table in seated:
                await table.callers[0].socket.close()
            await play_on()
            assert await _owners(database, seated) == owners
            assert (await http.get(f"{server.url}healthz")).status == 200

        await play_on()
        first, second = sorted(cluster.servers, key=lambda server: -server.log.count("opened"))
        killed = await time_without(first, first.kill)
        await asyncio.to_thread(first.start)
        await stays_put(first)
        frozen = await time_without(second, second.freeze)
        await play_on()
        second.wake()
        await eventually(lambda: second.log.count("left memory") == second.log.count("opened"))
        await stays_put(second)
        await asyncio.gather(*(table.check() for table in seated))
    return killed, frozen


async def _owns(server, table):
    """Asked directly, only a table's owner lets a socket in."""
    async with aiohttp.ClientSession() as http:
        try:
            socket = await http.ws_connect(f"{server.url}t/{table[-6:]}/socket")
        except aiohttp.WSServerHandshakeError as refusal:
            assert refusal.status == 503
            return False
        return await socket.close()


def _is_back(caller, old):
    return caller.listening not in old and caller.welcomed and caller.view["paused"] is None


async def _owners(database, seated):
    connection = await asyncpg.connect(database)
    rows = await connection.fetch("SELECT code, owner, epoch FROM tables ORDER BY code")
    await connection.close()
    codes = {table.callers[0].table[-6:] for table in seated}
    return [tuple(row) for row in rows if row[0] in codes]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        url = postgres.new_database()
        with Cluster(Path(folder), url, url, KEMPS) as cluster:
            cluster.start()
            cluster.trust_here()
            times = asyncio.run(fail_over(cluster, url, tables, with_clients=True))
    for fault, back in zip(("a kill", "a freeze"), times, strict=True):
        each = ", ".join(f"{who} {seconds:.1f} s" for who, seconds in back.items())
        print(f"Everyone was back {max(back.values()):.1f} s after {fault}: {each}")
