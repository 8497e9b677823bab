"""People who play on and on, come back by themselves as a page does, and remember every result."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import product

import aiohttp

from kemps import GESTURES
from tests.server.caller import eventually, party, start
from tests.trials.simulation.table_referee import check_record


class Regulars:
    """Four at one table. `check` raises if anything they were told was later untrue."""

    RULES = {"preset": "letters", "word": "PIG"}  # noqa: RUF012
    PAUSE = 0.1, 0.4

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
                self._check_hands(match, check_record(await answer.read(), told))

    def _check_hands(self, match, hands):
        """Anything else that they were told of a match."""

    async def attend(self, caller):
        caller.on_message = lambda message: self._note(caller, message)
        while True:
            await asyncio.sleep(self._random.uniform(*self.PAUSE))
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
        elif view["phase"] == "playing":
            await self._play(caller, view)

    async def _play(self, caller, view):
        hand, random = view["hand"], self._random
        if random.random() < 0.12:
            await caller.say("kemps", hand=hand)
        else:
            give, take = random.choice(view["you"]["cards"]), random.choice(view["cards"])
            await caller.say("swap", hand=hand, middle=view["middle"], give=give, take=take)

    def _lasting(self, view):
        return view["you"]["seat"], view["you"]["signal"]

    def _note(self, caller, view):
        if view["is"] != "view":
            return
        at, seat = (view["match"], view["played"]), self._lasting(view)
        latest, known = self._seats.get(caller, (at, seat))
        if at < latest or (at[0] == latest[0] and seat != known):
            self.faults.append(f"{latest} {known} became {at} {seat}")
        self._seats[caller] = at, seat
        if view["reveal"] and view["guessing"] is None:
            result = tuple(view["scores"]), tuple(map(tuple, view["reveal"]["held"]))
            if at not in self.results:
                self.results[at] = result
                self.on_result()
            if self.results[at] != result:
                self.faults.append(f"the result of {at} changed")


class Spies(Regulars):
    """They collect fours, call rightly, and guess signals: half of the time the right one."""

    RULES = {"preset": "spies", "deck_size": 32, "reshuffle": True}  # noqa: RUF012
    PAUSE = 0.06, 0.12

    def __init__(self, callers, random):
        super().__init__(callers, random)
        self.guesses = set()
        """Each that was announced: its match, hand and team, and whether it was right."""
        self._views = {}
        """By seat, kept up with swaps and sweeps."""

    def _lasting(self, view):
        return view["you"]["seat"]  # A signal that is named changes.

    def _check_hands(self, match, hands):
        for played, team, right in (rest for n, *rest in self.guesses if n == match):
            made = [(guess.team, guess.right) for guess in hands[played].guesses]
            assert made == [(team, right)], "a guess was lost or doubled"

    async def _act(self, caller, view):
        if view["you"]["may_guess"] and not self._ending:
            theirs = self._views[view["guessing"]]["you"]["signal"]
            gesture = self._random.choice([theirs, self._random.choice(GESTURES)])
            await caller.say("name_signal", hand=view["hand"], gesture=gesture)
        else:
            await super()._act(caller, view)

    async def _play(self, caller, view):
        seat, at = view["you"]["seat"], {"hand": view["hand"], "middle": view["middle"]}
        mine, partner = view["you"]["cards"], self._views[(seat + 2) % 4]
        better = [
            {"give": give, "take": take}
            for give, take in product(mine, view["cards"])
            if _alike({*mine, take} - {give}) > _alike(mine)
        ]
        if partner["hand"] == view["hand"] and _alike(partner["you"]["cards"]) == 4:
            await caller.say("kemps", hand=view["hand"])
        elif better:
            await caller.say("swap", **better[0], **at)
        else:
            await caller.say("pass", **at)

    def _note(self, caller, message):
        view = caller.view
        match message:
            case {"is": "swept", "middle": middle, "cards": cards}:
                view.update(middle=middle, cards=cards)
            case {"is": "swapped", "seat": seat, "slot": slot, "give": give, "take": take}:
                view["cards"][slot], you = give, view["you"]
                if seat == you["seat"]:
                    you["cards"][you["cards"].index(give)] = take
            case {"is": "view", "you": you}:
                self._views[you["seat"]] = view
                for guess in view["reveal"]["guesses"] if view["reveal"] else ():
                    self.guesses.add((view["match"], view["played"], guess["team"], guess["right"]))
        super()._note(caller, message)


def _alike(cards):
    """How many share the commonest rank."""
    return max(Counter(card[0] for card in cards).values(), default=0)


@asynccontextmanager
async def regulars(http, url, tables, random, spies=0):
    """`spies` is how many of the tables play Spies."""

    async def seat(kind):
        return kind(await start(await party(http, url), **kind.RULES), random)

    seated = await asyncio.gather(*(seat(Spies if n < spies else Regulars) for n in range(tables)))
    tasks = [asyncio.create_task(table.attend(c)) for table in seated for c in table.callers]
    try:
        yield seated
    finally:
        for task in tasks:
            task.cancel()
