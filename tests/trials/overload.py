"""Three times a server's capacity arrives. Can a seated player rejoin, and does healthz answer?

The crowd is the benchmark's load generator, so this needs Node.
"""

import argparse
import asyncio
import json
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

import aiohttp

from tests.server.caller import deal, party, start
from tests.serving import KEMPS, NO_ADDRESS_LIMITS, Server

RUSH = Path(__file__).parents[2] / "bench" / "load" / "rush.js"
REJOIN_SECONDS, HEALTH_SECONDS = 2, 1
QUOTA_SECONDS = 0.02


def _throttle(server, share, over):
    """As a container's quota does: the process runs for a share of each period."""
    while share < 1 and not over.wait(share * QUOTA_SECONDS):
        server.freeze()
        time.sleep((1 - share) * QUOTA_SECONDS)
        server.wake()


async def _time_repeatedly(attempt, crowd):
    seconds = []
    while crowd.returncode is None:
        began = time.monotonic()
        await attempt()
        seconds.append(time.monotonic() - began)
        await asyncio.sleep(0.25)
    return seconds


async def _main(server, tables, arriving, seconds):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as http:
        ann, bo, *_ = callers = await party(http, server.url)
        await ann.say("set_pace", pace="untimed")
        await deal(await start(callers))
        seat = bo.view["you"]

        async def rejoin():
            assert (await bo.join(name=None)).view["you"] == seat

        async def ask_health():
            async with http.get(f"{server.url}healthz") as answer:
                assert answer.status == 200

        arguments = map(str, (RUSH, server.port, tables, arriving, seconds))
        crowd = await asyncio.create_subprocess_exec("node", *arguments, stdout=subprocess.PIPE)
        try:
            (told, _), rejoins, healths = await asyncio.gather(
                crowd.communicate(), *(_time_repeatedly(do, crowd) for do in (rejoin, ask_health))
            )
        finally:
            if crowd.returncode is None:
                crowd.kill()
    seen = json.loads(told)
    print(
        f"{tables:,} tables arrived, {tables / seen['admitted']:.1f} x the {seen['admitted']:,}"
        f" that were let in. Refusals: {seen['refusals']:,}."
    )
    print(f"Swaps at the full server: median {seen['p50_ms']:.0f} ms, p99 {seen['p99_ms']:.0f} ms")
    print(f"Errors while they arrived: {seen['early_errors']}; after: {seen['errors']}")
    for what, times, aim in (
        ("Rejoin", rejoins, REJOIN_SECONDS),
        ("healthz", healths, HEALTH_SECONDS),
    ):
        verdict = f"the aim of {aim} s is {'met' if max(times) <= aim else 'missed'}"
        print(f"{what}: median {median(times):.3f} s, longest {max(times):.3f} s; {verdict}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=3000, help="that arrive")
    parser.add_argument("--arriving", type=float, default=30, help="seconds, for all to arrive")
    parser.add_argument("--seconds", type=float, default=120, help="in all")
    parser.add_argument("--cpu", type=float, default=1, help="the server's share of a core")
    asked = vars(parser.parse_args())
    options = *NO_ADDRESS_LIMITS, "--log-level=warning"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), *options, program=KEMPS) as server,
    ):
        over = threading.Event()
        throttle = threading.Thread(target=_throttle, args=(server, asked.pop("cpu"), over))
        throttle.start()
        try:
            asyncio.run(_main(server, **asked))
        finally:
            over.set()
            throttle.join()
