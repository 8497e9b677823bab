"""`kill -9` under load, again and again. No result that was announced may be lost or doubled.

A third of the tables play Spies, and a party plays round after round beside them. Every other kill
comes the instant that someone hears a result, with its guess. The rest come at any moment.
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import aiohttp

from kemps.party.settings import MOST_ROUNDS
from tests.server.crowd import night
from tests.serving import KEMPS, NO_ADDRESS_LIMITS, Server
from tests.trials import ranges
from tests.trials.regulars import regulars

PARTY = 8


async def kill_repeatedly(server, *, kills, tables, seed, longest_wait=9):
    """Returns a count of what happened."""
    random, seen, spies = Random(seed), Counter(kills=kills), tables // 3
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        regulars(http, server.url, tables, random, spies) as seated,
        night(http, server.url, PARTY, random) as party,
    ):
        party.rounds_wanted = MOST_ROUNDS
        for kill in range(kills):
            if kill % 2:
                await asyncio.sleep(random.uniform(0, longest_wait))
            elif kill % 10 == 8 and party.rounds_done < MOST_ROUNDS - 1:
                seen["kills as a party announced a result"] += 1
                await _kill_on_a_result(server, [party], 1)
            elif kill % 10 in (2, 6) and spies:
                seen["kills as Spies heard a result"] += 1
                await _kill_on_a_result(server, seated[:spies], 1)
            else:
                await _kill_on_a_result(server, seated, random.randint(1, tables))
            server.kill()
            seen["kills in a party's round"] += party.rounds_done < len(party.seated_at)
            await asyncio.wait([c.listening for table in seated for c in table.callers])
            views = [table.views() for table in seated]
            await asyncio.to_thread(server.start)
            for table, before in zip(seated, views, strict=True):
                await table.back_since(before)
        await asyncio.gather(party.check(), *(table.check() for table in seated))
    assert "Traceback" not in server.log
    seen["results announced"] = sum(len(table.results) for table in seated)
    seen["guesses announced"] = sum(len(table.guesses) for table in seated[:spies])
    seen["results banked by parties"] = len(party.results)
    return seen


async def _kill_on_a_result(server, seated, nth):
    heard, done = iter(range(1, 10**6)), asyncio.Event()

    def on_result():
        if next(heard) == nth:
            server.process.kill()
            done.set()

    for table in seated:
        table.on_result = on_result
    await asyncio.wait_for(done.wait(), 120)


async def _main(kills, tables, servers, first, add_to):
    async def lane(number):
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder), *NO_ADDRESS_LIMITS, "--log-level=warning", program=KEMPS)
            await asyncio.to_thread(server.start)
            try:
                share = len(range(number, kills, servers))
                return await kill_repeatedly(
                    server, kills=share, tables=tables, seed=first + number
                )
            finally:
                server.kill()

    lanes = await asyncio.gather(*map(lane, range(servers)))
    ranges.report(first, kills, sum(lanes, Counter()), add_to)
    print("None was lost, changed or doubled")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=10, help="on each server")
    parser.add_argument("--servers", type=int, default=4, help="side by side, to save time")
    ranges.add_options(parser)
    asyncio.run(_main(**vars(parser.parse_args())))
