"""What must hold of tables and parties alike: who owns one, what is saved, and whose turn it is."""

from collections import Counter
from math import inf

import msgspec

from kemps.table.messages import Goodbye, Refused, Stalled
from kemps.table.step import Step

LATE_MS = 50
"""More than a tick."""
_encode = msgspec.json.Encoder().encode


class Injected(Exception):
    """A bug that the simulation has put in a room's way."""


class Referee:
    """Of one code, through all its owners."""

    def __init__(self, world, code):
        self.world, self.code = world, code
        self.rooms = {}
        """By epoch."""
        self.stored = None
        """The snapshot of the latest save to land."""
        self._owner = None

    def landed(self, tenure, save, process):
        """A save covers its own state, and those that were merged into it."""
        row, room = self.world.disk.rows_now[self.code], self.rooms[tenure.epoch]
        assert row.epoch == tenure.epoch and room.process is process, "a replaced owner saved"
        place = next(n for n, (data, _) in enumerate(room.saves) if data is save.state)
        assert place >= room.landed - 1, "a late save overwrote a newer one"
        for _, snapshot in room.saves[room.landed : place + 1]:
            room.covered |= snapshot.facts
        room.landed, self.stored = place + 1, room.saves[place][1]

    def row_changed(self, old, new, process, saving):
        world, holder = self.world, self._owner
        if saving and saving[0].code == self.code:
            assert new.state == saving[1].state.decode(), "a save was not stored"
            assert process.store._owner == old.owner or not old.owner, "a replaced owner saved"
        else:
            assert new.state == old.state, "something other than its save changed a table"
        assert new.played >= old.played, "a table that was played could expire"
        if new.owner and (new.owner, new.epoch) != (old.owner, old.epoch):
            assert new.epoch > old.epoch, "a table was taken at its old epoch"
            if holder and holder is not process and holder.loop.alive and self.code in holder.rooms:
                self._check_takeover(holder)
            self._owner = process
            world.seen["reloads and takeovers"] += old.epoch > 0
        elif old.owner and not new.owner:
            live = holder.rooms.get(self.code) if holder.loop.alive else None
            assert holder is process, "a table was released by another process"
            assert not (live and live.room.epoch == new.epoch), "a table in use was released"
            self._owner = None

    def _check_takeover(self, holder):
        self.world.seen["tables taken from a living process"] += 1
        room = holder.rooms[self.code].room
        assert holder.registry.lease.lapsed or room.replaced_at < inf, "a table had two owners"
        assert not self.world.healthy, "a healthy process lost a table"
        room.replaced_at = min(room.replaced_at, self.world.now)

    def told(self, wire, message, data):
        """Judge the bytes of one message as they leave the server."""
        assert wire.key.encode() not in data, "a key leaked"
        wire.room.owed[wire.key] -= hasattr(message, "last_id")
        # A take that its process gave up on can land later, and cost that table one reload.
        if self.world.healthy and wire.room.epoch == self.world.disk.rows_now[self.code].epoch:
            assert type(message) is not Stalled, "a healthy table stalled"
            retry = type(message) is Goodbye and message.retry
            # A wire that was cut in the storm may only now be told that its hello never came.
            assert not retry or (wire.cut_at and not wire.greeted), "a healthy table reloaded"


class Watched:
    """A real room, whose every turn is judged."""

    def __init__(self, room, referee, process, taken, state):
        self.room, self.state, self.process = room, state, process
        self.referee, self.world, self.epoch = referee, referee.world, taken.tenure.epoch
        self.saves, self.landed, self.covered = [], 0, set()
        """Each save's state and snapshot, how many have landed, and all that those held."""
        self.replaced_at, self.fails, self._stalled = inf, False, False
        self._due, self._last_ids = inf, {}
        self.owed = Counter()
        """By key: the views that it has made, and that have not gone out."""
        self._as_saved = _encode(state)
        if referee.stored:
            self.covered |= referee.stored.facts
        owner = self.world.disk.rows_now[referee.code].owner
        assert owner == process.store._owner, "a table had two owners"
        referee.rooms[self.epoch] = self

    def advance(self, now):
        return self._checked(self.room.advance(now))

    def drop(self, key, now):
        return self._checked(self.room.drop(key, now))

    def stall(self, stalled, now):
        self._stalled = stalled
        self.owed.clear()
        return self._checked(self.room.stall(stalled, now))

    def command(self, key, command, now):
        assert now <= self.replaced_at or self._stalled, "a table had two owners"
        who = self.sender(key)
        repeat = who and command.id <= self._last_ids.setdefault(who.id, who.presence.last_id)
        if who and not repeat:
            self._last_ids[who.id] = command.id
        if not repeat and self.is_move(who, command, now):
            return self._checked(self.room.command(key, command, now))
        first, before = self.advance(now), _encode(self.state)
        allowed, expect = self.may(who, command), self.expect(who, command, now)
        step = self.room.command(key, command, now)
        if self.fails:
            raise Injected
        refused = any(type(e.message) is Refused and e.message.id == command.id for e in step.mail)
        if repeat or refused or not allowed:
            self.world.seen["commands from the wrong person"] += not allowed
            why = "a repeat" if repeat else "a refusal" if allowed else "a forbidden command"
            assert _encode(self.state) == before, f"{why} took effect"
            assert not repeat or self.is_nothing(first, step), "a repeat took effect"
        elif expect and who:
            assert expect(), f"{type(command).__name__} was not obeyed"
        return self._both(first, step)

    def sender(self, key):
        raise NotImplementedError

    def is_move(self, who, command, now):
        """A move is held for the races, so it has no effect to judge yet."""
        return False

    def may(self, who, command):
        raise NotImplementedError

    def expect(self, who, command, now):
        """A test of what the command must do, unless it is refused."""

    def is_current(self, key, view):
        """Whether this is how things stand for someone who is connected."""
        raise NotImplementedError

    def is_nothing(self, first, step):
        return True

    def snapshot(self):
        """Its `facts` may be told to anyone once it has landed."""
        raise NotImplementedError

    def judge(self, step):
        raise NotImplementedError

    def _both(self, first, second):
        self._checked(second)
        save = second.save.after(first.save) if first.save and second.save else None
        return Step(save or second.save or first.save, first.mail + second.mail, second.due)

    def _checked(self, step):
        due = max(self._due, self.process.loop.frozen_until)
        assert self.world.now <= due + LATE_MS, "an alarm was missed"
        self._due = max(step.due, self.world.now)
        if step.save:
            self._as_saved = _encode(self.state)
            self.saves.append((step.save.state, self.snapshot()))
        if step.mail:
            self.judge(step)
            for envelope in () if self._stalled else step.mail:
                if hasattr(envelope.message, "last_id"):
                    self.owed[envelope.to[0]] += 1
        return step

    def check_saved(self):
        assert _encode(self.state) == self._as_saved, "a change was told but never saved"
