"""People who play on and on, come back by themselves as a page does, and remember every result."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.server.caller import eventually, party, start
from tests.trials.simulation.table_referee import check_record


class Regulars:
    """Four at one table. `check` raises if anything they were told was later untrue."""

    def __init__(self, callers, random):
        self.callers, self._random = callers, random
        self.results, self.faults = {}, []
        self.on_result = lambda: None
        self._seats = {}
        self._ending = False

    def views(self):
        """How many views each has had, to tell later who has had another."""
        return [len(caller.all("view")) for caller in self.callers]

    async def back_since(self, views):
        def back():
            fresh = all(now > then for now, then in zip(self.views(), views, strict=True))
            return fresh and all(c.view["paused"] is None for c in self.callers)

        await eventually(back)

    async def check(self):
        self._ending = True
        await eventually(lambda: all(caller.view["phase"] == "over" for caller in self.callers))
        assert self.faults == []
        caller = self.callers[0]
        for match in range(1, caller.view["match"] + 1):
            answer = await caller.http.get(f"{caller.table}/record?match={match}")
            told = {played: result for (n, played), result in self.results.items() if n == match}
            if told or answer.status != 404:  # A match with no finished hand has no record.
                check_record(await answer.read(), told)

    async def attend(self, caller):
        caller.on_message = lambda message: self._note(caller, message)
        while True:
            await asyncio.sleep(self._random.uniform(0.1, 0.4))
            with suppress(aiohttp.ClientError, OSError):
                if await caller.keep_connected():
                    await self._act(caller, caller.view)

    async def _act(self, caller, view):
        hand, random = view["hand"], self._random
        hosting = view["host"] == view["you"]["seat"]
        if self._ending:
            await caller.say("end")
        elif view["phase"] == "over" and hosting:
            await caller.say("rematch")
        elif view["phase"] == "between" and random.random() < 0.6:
            await caller.say("ready", hand=hand)
        elif view["phase"] == "playing" and random.random() < 0.12:
            await caller.say("kemps", hand=hand)
        elif view["phase"] == "playing":
            give, take = random.choice(view["you"]["cards"]), random.choice(view["cards"])
            await caller.say("swap", hand=hand, middle=view["middle"], give=give, take=take)

    def _note(self, caller, view):
        if view["is"] != "view":
            return
        at, seat = (view["match"], view["played"]), (view["you"]["seat"], view["you"]["signal"])
        latest, known = self._seats.get(caller, (at, seat))
        if at < latest or (at[0] == latest[0] and seat != known):
            self.faults.append(f"{latest} {known} became {at} {seat}")
        self._seats[caller] = at, seat
        if view["reveal"]:
            result = tuple(view["scores"]), tuple(map(tuple, view["reveal"]["held"]))
            if at not in self.results:
                self.results[at] = result
                self.on_result()
            if self.results[at] != result:
                self.faults.append(f"the result of {at} changed")


@asynccontextmanager
async def regulars(http, url, tables, random):
    async def seat():
        return Regulars(await start(await party(http, url), preset="letters", word="PIG"), random)

    seated = await asyncio.gather(*(seat() for _ in range(tables)))
    tasks = [asyncio.create_task(table.attend(c)) for table in seated for c in table.callers]
    try:
        yield seated
    finally:
        for task in tasks:
            task.cancel()
