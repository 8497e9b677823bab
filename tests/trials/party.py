"""A party of 200 on real sockets, from one address under the default limits, beside 50 tables.

Both crowds play alike. The server's processor time is counted for each command that they send.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random
from time import monotonic, perf_counter

import aiohttp

from kemps.party import draw
from kemps.party.settings import MOST_ROUNDS
from tests.server.caller import Caller, party, start
from tests.server.crowd import SHORT, night, take_turn
from tests.serving import KEMPS, Server, free_port

CALLS = 0.02
"""A hand then lasts about five seconds."""


async def play_party(http, server, people, rounds):
    async with night(http, server.url, people, Random(1), calls=CALLS) as crowd:
        await crowd.organiser.sees(lambda view: view["present"] == people)
        board = Caller(http, crowd.organiser.table, None)
        await board.hello(board=crowd.organiser.view["board_key"])
        cost = await Cost.start(http, server)
        await crowd.play(rounds, seconds=rounds * 400)
        spent = await cost.stop()
        await crowd.check()
    for number, pressed in crowd.started_at.items():
        seated = crowd.seated_at[number].values()
        print(f"Round {number}: {len(seated)} seated in {max(seated) - pressed:.2f} s")
    return spent


async def play_tables(http, server, tables, seconds):
    """Hosts start a rematch at once, so these tables are never idle as a party's may be."""
    random = Random(1)

    async def attend(caller):
        while True:
            await asyncio.sleep(random.uniform(0.2, 0.6))
            if caller.view["phase"] == "over" and caller.view["host"] == caller.view["you"]["seat"]:
                await caller.say("rematch")
            await take_turn(caller, random, CALLS)

    seated = [await start(await party(http, server.url), **SHORT) for _ in range(tables)]
    cost = await Cost.start(http, server)
    playing = [asyncio.create_task(attend(caller)) for table in seated for caller in table]
    failed, _ = await asyncio.wait(playing, timeout=seconds)
    assert not failed, failed
    for task in playing:
        task.cancel()
    return await cost.stop()


class Cost:
    @classmethod
    async def start(cls, http, server):
        cost = cls()
        cost._http, cost._url = http, f"http://127.0.0.1:{server.metrics_port}/metrics"
        cost._began, cost._before = monotonic(), await cost._read()
        return cost

    async def stop(self):
        """Seconds, the server's processor seconds, commands, and its memory in MiB."""
        after = await self._read()
        cpu, commands = (
            after[name] - self._before[name]
            for name in ("process_cpu_seconds_total", "kemps_commands_total")
        )
        assert not any(name.startswith("kemps_limited_total") for name in after), after
        memory = after["process_resident_memory_bytes"] / 2**20
        return monotonic() - self._began, cpu, commands, memory

    async def _read(self):
        lines = (await (await self._http.get(self._url)).text()).splitlines()
        return {line.split()[0]: float(line.split()[-1]) for line in lines if line[0] != "#"}


def slowest_draw(people):
    """In seconds, of every round that a party may have, with a new partner each time."""
    random, played, slowest = Random(1), [], 0
    for _ in range(MOST_ROUNDS):
        began = perf_counter()
        played += draw.draw_mixed(range(1, people + 1), draw.History(played), random)
        slowest = max(slowest, perf_counter() - began)
    return slowest


async def measure(name, play, *arguments):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = f"--metrics-port={port}", "--log-level=warning"
        with Server(Path(folder), *options, program=KEMPS) as server:
            server.metrics_port = port
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
                seconds, cpu, commands, memory = await play(http, server, *arguments)
    print(
        f"{name}: {cpu / seconds:.1%} of a core for {seconds:.0f} s,"
        f" {cpu / commands * 1000:.2f} ms a command, {memory:.0f} MiB"
    )
    return cpu / seconds, cpu / commands


async def main(people, rounds, seconds):
    print(f"The slowest of {MOST_ROUNDS} draws for {people}: {slowest_draw(people):.3f} s")
    ours = await measure(f"A party of {people}", play_party, people, rounds)
    theirs = await measure(f"{people // 4} tables", play_tables, people // 4, seconds)
    by_time, by_command = (a / b for a, b in zip(ours, theirs, strict=True))
    print(f"The party costs {by_time:.2f} x by the second, and {by_command:.2f} x by the command")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=45, help="for the ordinary tables")
    asyncio.run(main(**vars(parser.parse_args())))
