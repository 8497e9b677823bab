"""A party as its driver sees it: like a table's room, with reports in and orders out.

Changes are gathered for a moment. Then the state is saved if it differs, with the orders of each
table whose orders differ, and a view goes to each viewer for whom it differs.
"""

from collections.abc import Callable, Mapping
from math import inf
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kemps.game.errors import InvalidInput, KempsError
from kemps.party.commands import Command, Hello
from kemps.party.messages import Message
from kemps.party.party import Party
from kemps.party.quick import QuickMatch, QuickState
from kemps.party.state import PartyState
from kemps.table.commands import PROTOCOL
from kemps.table.messages import Envelope, Goodbye, Refused
from kemps.table.orders import Orders, Report
from kemps.table.people import key_of
from kemps.table.step import Step

GATHER_MS = 100
"""The least time between two rounds of views."""
GATHER_MS_EACH = 3
"""For each viewer, unless a command waits: an organiser's phone cannot take 200 long views."""


class PartySave(NamedTuple):
    state: bytes
    played: bool
    """Whether it has had a round."""
    orders: dict[str, Orders]
    """By table. A table's first orders also make it."""

    def after(self, older: "PartySave") -> "PartySave":
        return self._replace(orders=older.orders | self.orders)


def read_party(data: bytes) -> PartyState | QuickState:
    state: PartyState | QuickState = msgspec.json.decode(data, type=PartyState | QuickState)
    return state


class PartyRoom:
    def __init__(
        self, code: str, state: PartyState | QuickState, random: Random, new_code: Callable[[], str]
    ) -> None:
        """`new_code` names a table, and must never repeat itself."""
        self._party = (
            Party(code, state, random, new_code)
            if isinstance(state, PartyState)
            else QuickMatch(code, state, random, new_code)
        )
        self._saved, self._ordered = msgspec.json.encode(state), self._party.orders()
        self._shown: dict[str, Message] = {}
        self._mail: list[Envelope] = []
        self._told_at, self._tell_at = -inf, inf

    @property
    def awaited(self) -> list[str]:
        """The codes of the tables whose reports it wants."""
        return self._party.awaited

    @property
    def in_play(self) -> bool:
        """Whether a round is being played."""
        return self._party.in_play

    def join(self, hello: Hello, now: float) -> Step[PartySave]:
        """Let someone in under `key_of(hello.token)`, or raise a `KempsError` that says why not."""
        if hello.protocol != PROTOCOL:
            raise InvalidInput("other_protocol", protocol=PROTOCOL)
        self._party.join(hello, now)
        self._shown.pop(key_of(hello.token), None)
        return self._changed(now)

    def command(self, key: str, command: Command, now: float) -> Step[PartySave]:
        try:
            self._party.command(key, command, now)
        except KempsError as error:
            self._mail.append(Envelope((key,), Refused(command.id, error.text)))
            return self.advance(now)
        self._shown.pop(key, None)
        return self._changed(now, soon=True)

    def drop(self, key: str, now: float) -> Step[PartySave]:
        self._party.drop(key, now)
        return self._changed(now)

    def hear(self, reports: Mapping[str, Report], now: float) -> Step[PartySave]:
        """To be called about once a second, even with none: views also change as time passes."""
        self._party.hear(reports, now)
        return self._changed(now)

    def stall(self, stalled: bool, now: float) -> Step[PartySave]:
        """Mail was lost while saves were failing, so everyone gets a view."""
        self._shown.clear()
        return self._changed(now)

    def advance(self, now: float) -> Step[PartySave]:
        while self._party.due <= now:
            self._party.tick(now)
            self._tell_at = now
        save = None
        if self._tell_at <= now:
            self._told_at, self._tell_at = now, inf
            save = self._save()
            self._tell(now)
        mail, self._mail = self._mail, []
        return Step(save, mail, min(self._tell_at, self._party.due))

    def _changed(self, now: float, *, soon: bool = False) -> Step[PartySave]:
        gather = max(GATHER_MS, 0 if soon else GATHER_MS_EACH * len(self._shown))
        # A goodbye cannot wait: by then its key might be another socket's.
        self._tell_at = now if self._party.goodbyes else min(self._tell_at, self._told_at + gather)
        return self.advance(now)

    def _save(self) -> PartySave | None:
        state, orders = msgspec.json.encode(self._party.state), self._party.orders()
        new = {code: each for code, each in orders.items() if each != self._ordered.get(code)}
        changed, self._saved, self._ordered = state != self._saved, state, orders
        return PartySave(state, self._party.played, new) if changed or new else None

    def _tell(self, now: float) -> None:
        self._mail += (Envelope((key,), Goodbye(why)) for key, why in self._party.goodbyes)
        self._party.goodbyes.clear()
        before, self._shown = self._shown, {}
        for key, (view, live) in self._party.views(now).items():
            self._shown[key] = view
            if view != before.get(key):
                self._mail.append(Envelope((key,), replace(view, **live)))
