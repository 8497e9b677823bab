"""A room with its guests' sockets, its alarms, and its saves.

Every method takes the time in milliseconds. Alarms and the database come from a `Home`, so the
fault simulation runs this same code.
"""

from collections.abc import Callable
from math import inf
from typing import Any, Protocol

from kemps.game.errors import KempsError
from kemps.room import Room, Step
from kemps.server.sockets.frames import frame
from kemps.server.sockets.guest import Guest
from kemps.server.sockets.link import Link
from kemps.server.sockets.roll import QUIET_MS, Roll
from kemps.server.tables.lease import Lease
from kemps.server.tables.outbox import Outbox
from kemps.table.commands import Command, Hello
from kemps.table.messages import Envelope, Goodbye, Refused, Stalled
from kemps.table.people import key_of
from kemps.table.state import Save
from kemps.words import text

UNLOAD_MS = 6000
"""How long an empty table stays in memory: enough for a reload, or for a socket's hello."""

RELOAD = Goodbye(text("goodbye.reload"), retry=True)
_REPLACED = Goodbye(text("goodbye.replaced"))
_STALLED = frame(Stalled())


class Home(Protocol):
    """What a table needs of its process."""

    lease: Lease
    """Once it ends, another process may have taken the table."""
    keep_hand_ms: float
    """How long an empty table stays in memory if a hand is in play."""
    at: Callable[[float, Callable[[float], None]], None]
    """Set an alarm, which is called with the time."""

    def save(self, table: "LiveTable", save: Save) -> None:
        """Keep trying, then call the table's `saved`, or its `close` if it is no longer ours."""

    def closed(self, table: "LiveTable") -> None: ...

    def failed(self, table: "LiveTable", error: Exception) -> None: ...


class LiveTable:
    __slots__ = (
        "_home", "_outbox", "_roll", "_wake_times",
        "closed", "code", "guests", "room", "stalled", "wanted_at",
    )  # fmt: skip

    def __init__(self, code: str, room: Room, home: Home, now: float) -> None:
        self.code, self.room, self._home = code, room, home
        self.guests: dict[str, Guest] = {}
        self.stalled = self.closed = False
        self.wanted_at = now
        """When someone was last here, or on their way in."""
        self._outbox = Outbox(lambda save: home.save(self, save))
        self._roll = Roll(now)
        self._wake_times = [inf]
        """Of the alarms, latest first. Waking for nothing costs less than cancelling."""
        self._wake_at(now)

    @property
    def saving(self) -> bool:
        return self._outbox.late_at != inf

    def join(self, hello: Hello, link: Link, now: float) -> Guest:
        """Let someone in, or raise a `KempsError` that says why not."""
        guest = Guest(key_of(hello.token), link, now)
        # What was already due is not for the newcomer, whose first message must be a view.
        self._run(now, self.room.advance)
        step = None if self.closed else self._admit(hello, now)
        if step is None:
            guest.see_off(RELOAD)
            return guest
        if older := self.guests.get(guest.key):
            older.see_off(_REPLACED)
        self.guests[guest.key] = guest
        if self.stalled:
            _tell_of_stall(guest)
        self._run(now, lambda now: step)
        self._welcome(now)
        return guest

    def command(self, guest: Guest, command: Command, now: float) -> None:
        if self.guests.get(guest.key) is not guest:
            return
        guest.silent_since = inf
        if self.stalled:
            guest.link.write(frame(Refused(command.id, text("error.storage_away"))))
        else:
            self._run(now, self.room.command, guest.key, command)

    def pong(self, guest: Guest, nonce: int, now: float) -> bool:
        """Returns whether this answered a ping."""
        pinged_at = self._roll.pinged_at(nonce)
        if self.guests.get(guest.key) is not guest or not guest.is_new(pinged_at):
            return False
        if (round_trip := guest.answered(pinged_at, now)) is not None:
            self._run(now, self.room.measure, guest.key, round_trip)
        return True

    def drop(self, guest: Guest, now: float) -> None:
        if self.guests.get(guest.key) is guest:
            del self.guests[guest.key]
            self._run(now, self.room.drop, guest.key)

    def saved(self, now: float) -> None:
        if not self.closed:
            self._outbox.saved(now)
            self._run(now, self.room.advance)
            self._welcome(now)

    def close(self, goodbye: Goodbye = RELOAD) -> None:
        """Leave memory. What was not saved was never sent, so it can be forgotten."""
        if self.closed:
            return
        self.closed = True
        guests, self.guests = [*self.guests.values(), *self._outbox.leaving()], {}
        for guest in guests:
            guest.see_off(goodbye)
        self._home.closed(self)

    def _admit(self, hello: Hello, now: float) -> Step | None:
        try:
            return self.room.join(hello, now)
        except KempsError:
            raise
        except Exception as error:
            self._fail(error)
            return None

    def _run(self, now: float, turn: Callable[..., Step], *arguments: Any) -> None:
        """Give the room a turn, and do as it says."""
        if self.closed:
            return
        try:
            if self.stalled or now > self._home.lease.ends or now > self._outbox.late_at:
                self._mind_storage(now)
            self._follow(turn(*arguments, now), now)
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        """This table alone goes back to its last save, as its guests reconnect."""
        self._home.failed(self, error)
        self.close()

    def _mind_storage(self, now: float) -> None:
        """Start waiting for the database, or stop if it is back."""
        if not self.stalled:
            self.stalled = True
            self._outbox.discard()
            for guest in self.guests.values():
                _tell_of_stall(guest)
            self._follow(self.room.stall(True, now), now)
        elif not self.saving and now <= self._home.lease.ends:
            self.stalled = False
            self._follow(self.room.stall(False, now), now)

    def _follow(self, step: Step, now: float) -> None:
        if step.save:
            self._outbox.save(step.save, now)
        for envelope in step.mail:
            self._post(envelope, now)
        roll, soonest = self._roll, self._wake_times[-1]
        if step.due < soonest or roll.quiet_at < soonest or roll.latest < soonest:
            self._wake_at(min(step.due, roll.quiet_at, roll.latest))

    def _post(self, envelope: Envelope, now: float) -> None:
        message, guests = envelope.message, self.guests
        if isinstance(message, Goodbye):
            self._outbox.post([guests.pop(key) for key in envelope.to if key in guests], message)
        elif not self.stalled:
            hearing = [guests[key] for key in envelope.to if key in guests]
            self._outbox.post(hearing, message)
            if len(hearing) == len(guests) and not self.saving:
                self._roll.quiet_at = now + QUIET_MS

    def _welcome(self, now: float) -> None:
        """Measure a newcomer at once: a hand may be in play."""
        if any(guest.greeted and guest.ping_due == -inf for guest in self.guests.values()):
            self._roll.due = now
            self._wake_at(min(now, self._wake_times[-1]))

    def _wake_at(self, when: float) -> None:
        self._wake_times.append(when)
        self._home.at(when, self._wake)

    def _wake(self, now: float) -> None:
        self._wake_times.pop()
        if (now >= self._roll.due or now >= self._roll.quiet_at) and not self.closed:
            self._call_the_roll(now)
        self._run(now, self.room.advance)

    def _call_the_roll(self, now: float) -> None:
        for guest in self._roll.call(self.guests.values(), now):
            guest.link.close()
            self.drop(guest, now)
        if self.guests:
            self.wanted_at = now
        elif not self.saving:
            in_hand = self.room.phase in ("countdown", "playing", "called")
            patience = max(UNLOAD_MS, self._home.keep_hand_ms if in_hand else 0)
            if now > self.wanted_at + patience:
                self.close()


def _tell_of_stall(guest: Guest) -> None:
    guest.link.write(_STALLED)
    guest.greeted = True
