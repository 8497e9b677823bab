"""A table with its bots. It does no I/O: the server, the simulator and the tests all drive it.

Every method takes the time in milliseconds, on any clock that never runs backwards, and returns
a `Step`. The driver stores the step's save, then sends its mail, and calls `advance` when due.
"""

from collections.abc import Callable, Iterable
from math import inf
from random import Random
from typing import Self

import msgspec

from kemps.bots.agent import Agent
from kemps.bots.levels import built_in
from kemps.game.record import HandRecord
from kemps.table import door
from kemps.table.commands import Command, HandCommand, Hello, Level
from kemps.table.messages import Envelope
from kemps.table.orders import obey
from kemps.table.state import Save, State
from kemps.table.table import Table
from kemps.table.view import take_views

Recruit = Callable[[int, Level, Random], Agent]
"""Makes the bot for a seat, given the seat, the level and a generator of its own."""

_MOST_TURNS = 10_000
"""At one instant. Past it the table has a bug, and fails alone rather than hang its process."""


class Step(msgspec.Struct, frozen=True):
    save: Save | None
    mail: list[Envelope]
    """For those on sockets. The room's own bots have had theirs."""
    due: float


class Room:
    def __init__(
        self,
        random: Random,
        now: float = 0,
        *,
        state: State | None = None,
        hands: Iterable[HandRecord] = (),
        recruit: Recruit = lambda seat, level, random: built_in(level, random),
    ) -> None:
        self.table = Table(state or State(), hands, random)
        self._recruit = recruit
        self._bots: dict[str, tuple[Level, Agent]] = {}
        self._mail: list[Envelope] = []
        self._now = now
        self._due, self._table_due = -inf, inf
        """The first turn has nothing to do but deliver, and find the real deadlines."""
        for player in self.table.state.seats.remote:
            self.table.presence.depart(player.key, now)
        self.table.changed(now)

    @classmethod
    def restore(cls, state: bytes, hands: Iterable[HandRecord], random: Random, now: float) -> Self:
        """Reopen a saved table, given its latest match's hands. A broken hand is dealt again."""
        saved = msgspec.json.decode(state, type=State)
        saved.seats.waiting.clear()
        saved.hand += 1  # A command meant for the broken hand must not reach the new deal.
        return cls(random, now, state=saved, hands=hands)

    def join(self, hello: Hello, now: float) -> Step:
        """Let someone in under `key_of(hello.token)`, or raise a `KempsError` that says why not."""
        self._run_until(now)
        door.arrive(self.table, hello, self._now)
        return self._step()

    def command(self, key: str, command: Command, now: float) -> Step:
        self._run_until(now)
        table = self.table
        obey(table, key, command, self._now)
        if table.mail or not isinstance(command, HandCommand):
            return self._step()
        # It has only joined a race, so no other deadline has moved.
        if table.races.due < self._table_due:
            self._table_due = table.races.due
            self._due = min(self._due, self._table_due)
        return self._collect()

    def drop(self, key: str, now: float) -> Step:
        """This player's socket has closed, and no newer one has replaced it."""
        self._run_until(now)
        door.drop(self.table, key, self._now)
        return self._step()

    def measure(self, key: str, round_trip_ms: float, now: float) -> Step:
        self._run_until(now)
        door.measure(self.table, key, round_trip_ms)
        return self._step()

    def stall(self, stalled: bool, now: float) -> Step:
        """Pause while saves are failing, or go on."""
        self._run_until(now)
        self.table.stalled = stalled
        self.table.changed(self._now, save=False)
        return self._step()

    def advance(self, now: float) -> Step:
        self._run_until(now)
        return self._collect()

    def _run_until(self, now: float) -> None:
        """Let everything happen at the moment it was due, however late the driver is."""
        table, turns = self.table, 0
        while self._due <= now:
            if self._due > self._now:
                self._now, turns = self._due, 0
            elif (turns := turns + 1) > _MOST_TURNS:
                raise RuntimeError("a deadline of this table never passes")
            at = self._now
            if self._table_due <= at:
                table.tick(at)
            elif door.patience_ends(table) <= at:
                door.stop_waiting(table, at)
            else:
                self._let_a_bot_act(at)
            self._deliver()
        if now > self._now:
            self._now = now

    def _let_a_bot_act(self, now: float) -> None:
        for key, (_, bot) in self._bots.items():
            if bot.due <= now:
                for command in bot.act(now):
                    obey(self.table, key, command, now)
                return

    def _step(self) -> Step:
        self._deliver()
        return self._collect()

    def _collect(self) -> Step:
        mail, self._mail = self._mail, []
        return Step(self.table.take_save() if self.table.unsaved else None, mail, self._due)

    def _deliver(self) -> None:
        """Hand the bots their mail, keep the rest for the driver, and find the next deadline."""
        table = self.table
        if table.mail:
            self._post(table.mail)
            table.mail = []
        if table.outdated:
            self._hire_bots()
            self._post(take_views(table, self._now))
        due = self._table_due = table.next_due()
        if table.presence.left_at:
            due = min(due, door.patience_ends(table))
        for _, bot in self._bots.values():
            due = min(due, bot.due)
        self._due = due

    def _post(self, letters: list[Envelope]) -> None:
        if not self._bots:
            self._mail += letters
            return
        for letter in letters:
            for key, (_, bot) in self._bots.items():
                if letter.to is None or letter.to == key:
                    bot.hear(letter.message, self._now)
            if letter.to not in self._bots:
                self._mail.append(letter)

    def _hire_bots(self) -> None:
        """Keep one bot for each bot's seat in a match, and for each player who is gone."""
        table, hired = self.table, {}
        for seat, player in enumerate(table.state.seats if table.state.stage == "match" else ()):
            if player.vacant or (player.remote and not table.has_stand_in(player)):
                continue
            level: Level = "normal" if player.bot is None or player.bot == "program" else player.bot
            known = self._bots.get(player.key)
            if known is None or known[0] != level:
                known = level, self._recruit(seat, level, Random(table.random.getrandbits(128)))
            hired[player.key] = known
        self._bots = hired
