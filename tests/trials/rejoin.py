"""From having a network again to having one's seat, in Chromium over a 120 ms round trip."""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic

from playwright.async_api import async_playwright

from tests.chromium import chromium_path
from tests.server.caller import eventually
from tests.serving import KEMPS, Server
from tests.trials.proxy import Proxy


class Phone:
    """Each way of coming back returns the moment at which the phone had a network."""

    def __init__(self, page, proxy, server):
        self._page, self._proxy, self._server = page, proxy, server
        self.seated = asyncio.Event()
        page.on("websocket", self._watch)

    def _watch(self, socket):
        def hear(frame):
            if frame.startswith('{"is":"view"'):
                socket.remove_listener("framereceived", hear)
                self.seated.set()

        socket.on("framereceived", hear)

    async def reloads(self):
        began = monotonic()
        await self._page.reload(wait_until="commit")
        return began

    async def changes_network(self):
        self._proxy.change_network()
        return monotonic()

    async def comes_back_after_the_table_has_left_memory(self):
        unloaded, self._proxy.down = self._server.log.count("left memory"), True
        self._proxy.change_network()
        await eventually(lambda: self._server.log.count("left memory") > unloaded)
        await asyncio.sleep(Random().random())
        self._proxy.down = False
        return monotonic()


async def _main(server, rounds):
    async with Proxy(server.port, 120) as proxy, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path())
        page = await browser.new_page()
        phone = Phone(page, proxy, server)
        await page.goto(proxy.to(server.url).replace("127.0.0.1", "localhost"))
        await page.get_by_label("Your name").fill("Ann")
        await page.get_by_role("button", name="Play against bots").click()
        await page.get_by_role("button", name="Ready").wait_for()
        for way in (
            Phone.reloads,
            Phone.changes_network,
            Phone.comes_back_after_the_table_has_left_memory,
        ):
            seconds = []
            for _ in range(rounds):
                await asyncio.sleep(1 + Random().random())
                phone.seated.clear()
                linked = await way(phone)
                await asyncio.wait_for(phone.seated.wait(), 30)
                seconds.append(monotonic() - linked)
            told = way.__name__.replace("_", " ")
            print(f"A phone {told}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), program=KEMPS).start()
        try:
            asyncio.run(_main(server, rounds))
        finally:
            server.stop()
