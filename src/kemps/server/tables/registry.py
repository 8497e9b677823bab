"""The tables and parties that this process has in memory."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from kemps.party.room import PartySave
from kemps.server import metrics
from kemps.server.garbage import Garbage
from kemps.server.load import Capacity
from kemps.server.logs import log
from kemps.server.refusals import Refusal
from kemps.server.settings import Settings
from kemps.server.sources import Sources
from kemps.server.tables.codes import QUICK, masked, new_code
from kemps.server.tables.exchange import Exchange
from kemps.server.tables.expiry import expire_tables
from kemps.server.tables.health import Health
from kemps.server.tables.live_room import Live
from kemps.server.tables.live_table import LiveTable
from kemps.server.tables.opening import open_room
from kemps.server.tables.ownership import Ownership
from kemps.server.tables.slow_lane import SlowLane
from kemps.server.tables.ticker import Alarm, Ticker
from kemps.store.database import Unavailable
from kemps.store.store import Kind, Store, Taken, Tenure
from kemps.table.messages import Goodbye
from kemps.table.state import Save
from kemps.words import text

T = TypeVar("T")

RETRY_SECONDS = 0.5
STOPPING_SECONDS = 2
"""How long a server that is stopping waits for its database."""


class Registry:
    def __init__(self, store: Store, settings: Settings, sources: Sources) -> None:
        self._sources, self._clock = sources, sources.clock
        self.store, self._keep_days = store, settings.keep_days
        self.keep_hand_ms: float = settings.keep_hand_seconds * 1000
        self.quick_match = settings.quick_match
        self.shared = store.database.shared
        self._tables: dict[str, Live] = {}
        self._loading: dict[str, asyncio.Task[Live]] = {}
        self._tasks: dict[asyncio.Task[Any], None] = {}
        self.health = Health(store)
        self._ownership = Ownership(store, self.health, self._clock, self._lose)
        self.lease = self._ownership.lease
        self._stopping, self._garbage = False, Garbage()
        self._loop, self.slow_lane = asyncio.get_running_loop(), SlowLane(self._clock)
        meter = sources.meter()
        self.ticker, self._capacity = Ticker(self._clock, meter), Capacity(meter.busy)
        self.at: Callable[[float, Alarm], None] = self.ticker.at
        self._exchange = Exchange(store, self._tables, self.ticker, self.slow_lane)
        metrics.BUSY.set_function(meter.busy)
        metrics.TABLES.set_function(lambda: self._count("table"))
        metrics.PARTIES.set_function(lambda: self._count("party"))
        metrics.STALLED.set_function(lambda: sum(t.stalled for t in self._tables.values()))

    async def start(self) -> None:
        if self.shared:
            with suppress(Unavailable):
                await self.lease.renew()
            self._spawn(self.lease.keep())
        self._spawn(self._exchange.run())
        self._spawn(expire_tables(self.store, self._keep_days))

    async def stop(self) -> None:
        """Finish the saves that are under way, and tell everyone."""
        self._stopping = True
        give_up = self._loop.time() + STOPPING_SECONDS
        while any(t.saving for t in self._tables.values()) and self._loop.time() < give_up:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        for table in list(self._tables.values()):
            table.close(Goodbye(text("goodbye.restart"), retry=True))
        for task in self._tasks:
            task.cancel()
        with suppress(Unavailable, TimeoutError):
            await asyncio.wait_for(self.store.retire(), STOPPING_SECONDS)

    async def check_health(self) -> None:
        self._check_open()
        await self.health.check()

    async def create(self, kind: Kind) -> str:
        self._check_open()
        while True:
            self._check_room_for(code := new_code())
            with self.health.writing():
                if await self.store.create(code, kind):
                    (metrics.CREATED if kind == "table" else metrics.PARTIES_CREATED).inc()
                    return code

    async def kind(self, code: str) -> Kind | None:
        """What a code names, if anything."""
        if code == QUICK:
            return "party" if self.quick_match else None
        with self.health.reading():
            return self._tables[code].kind if code in self._tables else await self.store.kind(code)

    def check_room_for_quick_match(self) -> None:
        self._capacity.forget(QUICK)
        self._check_room_for(QUICK)

    async def open(self, code: str) -> Live:
        """The table or party, loaded if need be. It stays long enough to hear a hello."""
        # A party may have only just kept a seat for whoever is coming, even since a load began.
        if code in self._loading:
            await asyncio.shield(self._loading[code])
        await self._exchange.fetch_orders(code)
        table = self._tables.get(code)
        if table is None:
            if code not in self._loading:
                self._loading[code] = self._spawn(self._load(code))
            return await asyncio.shield(self._loading[code])
        if self.shared:
            self._check_open()
        table.wanted_at = self._clock()
        return table

    # What follows is the `Owner` that each table sees.

    def at_leisure(self, when: float, alarm: Alarm) -> None:
        self.ticker.at(when, lambda now: self.slow_lane.first(alarm))

    def save(self, table: Live, save: Save | PartySave) -> None:
        self._spawn(self._save(table, self._ownership.tenures[table.code], save))

    def active(self, table: Live) -> None:
        playing = not isinstance(table, LiveTable) or table.room.phase == "playing"
        self._capacity.note(table.code, playing=playing)

    def closed(self, table: Live) -> None:
        self._capacity.forget(table.code)
        del self._tables[table.code]
        tenure = self._ownership.tenures.pop(table.code)
        if not self._stopping:
            log.info("%s left memory", _named(table.kind, table.code))
            self._spawn(self._ownership.release(tenure))
            self._garbage.table_closed(len(self._tables))

    def failed(self, table: Live, error: Exception) -> None:
        metrics.FAILED_TABLES.inc()
        log.error("%s failed, and will be reloaded", _named(table.kind, table.code), exc_info=error)

    async def _load(self, code: str) -> Live:
        try:
            self._check_open()
            return await self._ownership.take(code, self._hold)
        finally:
            del self._loading[code]

    def _hold(self, taken: Taken) -> Live:
        code = taken.tenure.code
        # What anyone has joined, and a party's table, is opened however busy the process is.
        if taken.state is None and taken.ordered is None:
            self._check_room_for(code)
        try:
            table = self._tables[code] = open_room(taken, self, self._sources)
        except Exception:
            log.exception("%s cannot be read", _named(taken.kind, code))
            raise Refusal(500, "table_broken") from None
        log.info("%s opened, at epoch %d", _named(table.kind, code), taken.tenure.epoch)
        if taken.ordered and isinstance(table, LiveTable):
            table.follow(taken.ordered, self._clock())
        return table

    async def _save(self, table: Live, tenure: Tenure, save: Save | PartySave) -> None:
        while not table.closed:
            try:
                ours = await self._ownership.save(tenure, save)
            except Refusal:
                metrics.FAILED_SAVES.inc()
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                self.failed(table, error)
                table.close()
            else:
                if ours and table.kind == "party":
                    self.slow_lane.first(table.saved)
                elif ours:
                    self.ticker.soon(table.saved, self._clock())
                return

    def _lose(self, code: str) -> None:
        table = self._tables[code]
        log.warning("%s has been taken over by another process", _named(table.kind, code))
        table.close()

    def _check_room_for(self, code: str) -> None:
        if not self._capacity.has_room_for(code, self._clock()):
            metrics.LIMITED.labels("full").inc()
            raise Refusal(503, "server_full")

    def _count(self, kind: Kind) -> int:
        return sum(room.kind == kind for room in self._tables.values())

    def _check_open(self) -> None:
        if self._stopping or self.lease.broken:
            raise Refusal(503, "storage_away")

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = self._loop.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task


def _named(kind: Kind, code: str) -> str:
    return f"{kind.title()} {masked(code)}"
