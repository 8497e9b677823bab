"""Kill one of two processes behind nginx, then freeze it. How long until its tables play on?"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random
from time import monotonic

import aiohttp
import asyncpg

from tests.server.caller import eventually
from tests.serving import KEMPS
from tests.store.postgres import Postgres
from tests.trials.cluster import Cluster
from tests.trials.regulars import regulars


async def fail_over(cluster, database, tables):
    """Returns the seconds until everyone was back: after a kill, and after a freeze."""
    async with cluster.client() as http, regulars(http, cluster.url, tables, Random(1)) as seated:

        async def play_on():
            before = [len(table.results) for table in seated]
            await eventually(
                lambda: all(len(t.results) > n for t, n in zip(seated, before, strict=True))
            )

        async def time_without(server, stop):
            # Asked directly, only a table's owner lets a socket in.
            moved = [table for table in seated if await _owns(server, table)]
            assert moved
            listening = [caller.listening for table in moved for caller in table.callers]
            began = monotonic()
            stop()
            await asyncio.wait(listening, timeout=30)
            sockets = [caller for table in moved for caller in table.callers]
            await eventually(lambda: all(_is_back(caller, listening) for caller in sockets))
            return monotonic() - began

        async def stays_put(server):
            """With that process back, everyone reconnects, and nginx offers it its old tables."""
            owners = await _owners(database)
            await asyncio.sleep(2)
            for table in seated:
                await table.callers[0].socket.close()
            await play_on()
            assert await _owners(database) == owners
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
    async with aiohttp.ClientSession() as http:
        try:
            socket = await http.ws_connect(f"{server.url}t/{table.callers[0].table[-6:]}/socket")
        except aiohttp.WSServerHandshakeError as refusal:
            assert refusal.status == 503
            return False
        return await socket.close()


def _is_back(caller, old):
    return caller.listening not in old and caller.welcomed and caller.view["paused"] is None


async def _owners(database):
    connection = await asyncpg.connect(database)
    rows = await connection.fetch("SELECT code, owner, epoch FROM tables ORDER BY code")
    await connection.close()
    return [tuple(row) for row in rows]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        url = postgres.new_database()
        with Cluster(Path(folder), url, url, KEMPS) as cluster:
            cluster.start()
            killed, frozen = asyncio.run(fail_over(cluster, url, tables))
    print(f"Everyone was back {killed:.1f} s after a kill, and {frozen:.1f} s after a freeze")
