"""One real SQLite database, each process's unreliable way to it, and what must hold of its rows."""

import asyncio
import sqlite3
from functools import cache
from typing import NamedTuple

from kemps.store.database import Unavailable
from kemps.store.schema import MIGRATIONS, steps_from
from kemps.store.sqlite import SQLite
from kemps.store.store import Store

PATIENCE_MS = 5000
"""As the PostgreSQL driver's."""


class Row(NamedTuple):
    owner: str | None = None
    epoch: int = 0
    state: str | None = None
    orders: str | None = None
    played: int = 0


@cache
def _connection():
    """Every seed empties and uses the same one, which keeps its statements compiled."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    for statement in ("PRAGMA foreign_keys = ON", *steps_from(0, MIGRATIONS)):
        connection.execute(statement)
    for event in ("INSERT", "UPDATE"):
        connection.execute(
            f"CREATE TRIGGER on_{event} AFTER {event} ON tables BEGIN SELECT written(new.code); END"
        )
    return connection


class Disk(SQLite):
    """It answers at once. `rows_now` is how the table of tables really stands."""

    def __init__(self, world):
        self._world, self._written = world, []
        self.rows_now, self.full_after, self.days_later = {}, None, 0
        super().__init__(_connection())
        self._connection.create_function("written", 1, self._written.append)
        self._connection.executescript("DELETE FROM tables; DELETE FROM owners")

    def unix_time(self):
        return self._world.now / 1000 + self.days_later * 24 * 3600

    async def run(self, job):
        return job()

    def execute(self, job, process, saving):
        """Run one statement or transaction, and judge what it has changed."""
        changes = self._connection.total_changes
        try:
            result = job()
        except sqlite3.OperationalError as error:
            if self.full_after is None:
                raise
            self.full_after = None
            assert all(old == new for _, old, new in self._changed()), "half a save was kept"
            return Unavailable(error)
        self.full_after = None
        if saving and self._connection.total_changes > changes:
            self._world.referees[saving[0].code].landed(*saving, process)
        for code, old, new in self._changed() if self._written else ():
            self._world.referees[code].row_changed(old, new, process, saving)
        return result

    def _changed(self):
        changed = []
        for code in dict.fromkeys(self._written):
            sql = "SELECT owner, epoch, state, orders, played FROM tables WHERE code = ?"
            row = Row(*self._connection.execute(sql, (code,)).fetchone() or ())
            changed.append((code, self.rows_now.get(code, Row()), row))
            self.rows_now[code] = row
        self._written.clear()
        return changed

    def _execute(self, sql, values):
        if self.full_after is not None:
            if not self.full_after:
                self._world.seen["saves broken off"] += 1
                raise sqlite3.OperationalError("database or disk is full")
            self.full_after -= 1
        return super()._execute(sql, values)


class Database(SQLite):
    """As one process reaches it. Only a shared one can be overtaken, or lose an answer."""

    def __init__(self, world, process):
        self._world, self._process, self._loop = world, process, process.loop
        self._connection, self._execute = world.disk._connection, world.disk._execute
        self.shared, self.saving = world.shared, None
        self.away_until = self._busy_until = self.failed_at = 0

    async def run(self, job):
        world, answer = self._world, self._loop.create_future()
        saving, self.saving = self.saving, None
        wait = world.delay(20, 6000, 0.05) if saving else world.delay(10, 4000, 0.01)
        if not self.shared:
            self._busy_until = max(self._busy_until + 0.001, world.now + wait)
            wait = self._busy_until - world.now
        elif world.happens(0.03 if saving else 0.005) or wait > PATIENCE_MS:
            world.seen["saves that came late" if saving else "other statements that came late"] += 1
            wait = max(wait, world.random.uniform(0, 6000))
            gives_up = PATIENCE_MS if wait > PATIENCE_MS + 500 else 1
            world.later(gives_up, self._loop.do, _settle, answer, Unavailable(TimeoutError()))
        world.later(wait, self._arrive, job, saving, answer)
        try:
            return await answer
        except Unavailable:
            self.failed_at = world.now
            raise

    def _arrive(self, job, saving, answer):
        """What is on its way to another machine lands even if its sender has died or frozen."""
        world = self._world
        if not (self.shared or self._loop.alive):
            return
        if world.now < self.away_until:
            self._loop.do(_settle, answer, Unavailable(OSError("away")))
            return
        if saving and world.happens(0.04):
            world.disk.full_after = world.random.randrange(3)
        result = world.disk.execute(job, self._process, saving)
        if self.shared and world.happens(0.03 if saving else 0.005):
            world.seen["answers lost"] += 1
            result = Unavailable(ConnectionResetError())
        if self.shared and world.happens(0.05 if saving else 0.01):
            world.later(world.random.uniform(0, 2000), self._loop.do, _settle, answer, result)
        else:
            self._loop.do(_settle, answer, result)


def _settle(answer, result):
    if not answer.done():
        (answer.set_exception if isinstance(result, Exception) else answer.set_result)(result)


class WatchedStore(Store):
    """It lets the referees know which room a statement is for, and lets readings go stale."""

    taken = None

    async def take(self, code):
        self.taken = await super().take(code)
        return self.taken

    async def save(self, tenure, save):
        self.database.saving = tenure, save
        return await super().save(tenure, save)

    async def orders(self, code=None):
        return await self._often_late(await super().orders(code))

    async def reports(self, codes):
        return await self._often_late(await super().reports(codes))

    async def _often_late(self, reading):
        """So that a table or a party has often changed since the question was asked."""
        world = self.database._world
        if reading and world.happens(0.3):
            world.seen["orders and reports that came late"] += 1
            await asyncio.sleep(world.random.uniform(0, 2))
        return reading
