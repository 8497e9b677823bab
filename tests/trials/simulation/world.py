"""Two server processes and one database on virtual time, and everything that can go wrong.

The tables, their outboxes, the leases and the SQL are the server's own. Only time, the network
and the loading and retrying that `Registry` does with tasks are stood in for.
"""

import sqlite3
from contextlib import suppress
from copy import copy
from heapq import heappop, heappush
from itertools import count
from random import Random

from kemps.room import Room
from kemps.server.tables.lease import Lease
from kemps.server.tables.live import LiveTable
from kemps.store.database import Unavailable
from kemps.store.schema import MIGRATIONS
from kemps.store.sqlite import SQLite
from kemps.store.store import Store
from tests.trials.simulation.referee import Referee, WatchedRoom

CODE = "BCDFGH"


def finish(coroutine):
    """The result of a coroutine that never has to wait."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it waited")


class Database(SQLite):
    shared = True

    def __init__(self, world):
        self._world = world
        self.away_until = 0
        super().__init__(sqlite3.connect(":memory:", isolation_level=None))

    def unix_time(self):
        return self._world.now / 1000

    async def run(self, job):
        if self._world.now < self.away_until:
            raise Unavailable(OSError("away"))
        return job()


class World:
    kind = "table"

    def __init__(self, seed):
        self.random, self.now = Random(seed), 0.0
        self.stormy = True
        self.approving = self.random.random() < 0.3
        """If so nobody leaves for good: once all have, nobody is left to approve a newcomer."""
        self._events, self._order = [], count()
        self.referee = self.new_referee()
        self.database = Database(self)
        finish(self.database.migrate(MIGRATIONS))
        self.store = Store(self.database)
        finish(self.store.create(CODE, self.kind))
        self.processes = [self.new_process(), self.new_process()]

    def new_referee(self):
        return Referee()

    def new_process(self):
        return Process(self)

    def later(self, ms, event):
        self.at(self.now + ms, event)

    def at(self, when, event):
        heappush(self._events, (max(self.now, when), next(self._order), event))

    def run(self, ms, until=lambda: False):
        end, events = self.now + ms, self._events
        while events[0][0] <= end and not until():
            self.now, _, event = heappop(events)
            event()

    def delay(self, usual, worst):
        slow = self.stormy and self.random.random() < 0.05
        return self.random.uniform(0, worst if slow else usual)

    def crash(self, process):
        process.crash()
        self.processes[self.processes.index(process)] = self.new_process()


class Process:
    """An `Owner`, whose tables the referee watches."""

    keep_hand_ms = 0

    def __init__(self, world):
        self._world, self._referee = world, world.referee
        self._store = Store(world.database)
        self.rooms, self._tenures = {}, {}
        self.lease = Lease(self._store, self.now, self._tenures.values, self._lose)
        self.alive, self.frozen_until = True, 0
        self._backlog = []
        self._heartbeat()

    def do(self, event):
        """Now, or in order on waking, or never."""
        if self.alive and (self._backlog or self._world.now < self.frozen_until):
            self._backlog.append(event)
        elif self.alive:
            event()

    def freeze(self, ms):
        self.frozen_until = max(self.frozen_until, self._world.now + ms)
        self._world.later(ms + 1, self._wake)

    def crash(self):
        self.alive = False
        for peer in [peer for room in self.rooms.values() for peer in room.peers.values()]:
            peer.connection.close()

    def open(self, code=CODE):
        if self.lease.lapsed:
            return None
        try:
            taken = None if code in self.rooms else finish(self._store.take(code))
        except Unavailable:
            return None
        if taken:
            self._tenures[code] = taken.tenure
            self._load(taken)
        return self.rooms.get(code)

    def now(self):
        return self._world.now

    def at(self, when, alarm):
        self._world.at(when, lambda: self.do(lambda: alarm(self.now())))

    def later(self, ms, event):
        self._world.later(ms, lambda: self.do(event))

    def save(self, table, save):
        world, tenure = self._world, self._tenures[table.code]
        self._sent(table, save)

        def land():
            # It is on its way, so it lands even if its sender has since died or frozen.
            try:
                ours = finish(self._store.save(tenure, save))
            except Unavailable:
                self.later(500, send)
                return
            if ours:
                self._landed(tenure, table, save)
            if world.stormy and world.random.random() < 0.03:
                self._referee.seen["answers to a save lost"] += 1
                self.later(500, send)
            else:
                answer = (lambda: table.saved(world.now)) if ours else table.close
                self.later(world.delay(5, 500), answer)

        def land_late(attempt):
            with suppress(Unavailable):
                if finish(self._store.save(attempt, save)):
                    self._landed(tenure, table, save)

        def send():
            if table.closed:
                return
            if world.stormy and world.random.random() < 0.03:
                # The process gives up on this attempt, which still reaches the database in the end.
                self._referee.seen["saves that came late"] += 1
                attempt, tenure.saves = copy(tenure), tenure.saves + 1
                world.later(world.random.uniform(0, 6000), lambda: land_late(attempt))
                self.later(500, send)
            else:
                world.later(world.delay(20, 6000), land)

        send()

    def active(self, table):
        pass

    def closed(self, table):
        del self.rooms[table.code]
        self._attempt(self._store.release(self._tenures.pop(table.code)))

    def failed(self, table, error):
        raise error

    def _load(self, taken):
        random, now = Random(self._world.random.random()), self.now()
        if taken.state is None:
            room = Room(random, now)
        else:
            room = Room.restore(taken.state.encode(), taken.hands, random, now)
        self._referee.taken(taken.tenure)
        self.rooms[CODE] = LiveTable(CODE, WatchedRoom(room, self._referee, taken.state), self, now)

    def _sent(self, table, save):
        table.room.sent.append(save)

    def _landed(self, tenure, table, save):
        self._referee.landed(tenure, table.room, save)

    def _lose(self, tenure):
        self.rooms[tenure.code].close()

    def _heartbeat(self):
        self._attempt(self.lease.renew())
        self.later(1000, self._heartbeat)

    def _attempt(self, coroutine):
        with suppress(Unavailable):
            finish(coroutine)

    def _wake(self):
        if self._world.now >= self.frozen_until:
            backlog, self._backlog = self._backlog, []
            for event in backlog:
                self.do(event)
