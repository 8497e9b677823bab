"""Quick matches: a party that never ends, where strangers are seated as soon as there are four."""

from collections.abc import Callable, Mapping
from math import inf
from random import Random

import msgspec

from kemps.game.errors import IllegalMove
from kemps.party import commands as do
from kemps.party.aliases import new_alias
from kemps.party.messages import QueueView
from kemps.table.orders import Orders, Report, Reservation
from kemps.table.people import key_of
from kemps.table.settings import table_rules
from kemps.words import Text

BOTS_AFTER_MS = 15_000
PENALTY_MS = 30_000
"""For each match left early, after the first. A match played to its end takes one off."""
MOST_STRIKES = 10
MOST_REMEMBERED = 1000
MOST_WAITING = 1000
FORGET_MATCH_MS = 30 * 60_000
"""Someone who comes back later than this wants a new match, and has waited long enough."""


class Seeker(msgspec.Struct, omit_defaults=True):
    table: str | None = None
    """The code of their latest match, until the party has seen how it went for them."""
    seated_at: float = 0
    strikes: int = 0
    held_until: float = 0


class QuickState(msgspec.Struct, kw_only=True, tag="quick"):
    version: int = 1
    seekers: dict[str, Seeker] = {}
    """By key, the least recently seated first."""


class _Waiting(msgspec.Struct):
    name: str
    since: float
    table: str | None = None
    """Where they are sent."""


class QuickMatch:
    """It has no commands: to be connected is to be in the queue."""

    in_play = played = False

    def __init__(
        self, code: str, state: QuickState, random: Random, new_code: Callable[[], str]
    ) -> None:
        self.state = state
        self._code, self._random, self._new_code = code, random, new_code
        self._here: dict[str, _Waiting] = {}
        self._orders: dict[str, Orders] = {}
        self.goodbyes: list[tuple[str, Text]] = []

    @property
    def due(self) -> float:
        starts = sorted(self._queue().values())
        return min([*(start + BOTS_AFTER_MS for start in starts[:1]), *starts[3:4]], default=inf)

    @property
    def awaited(self) -> list[str]:
        """The last tables of those who have come back."""
        back = (key for key, waiting in self._here.items() if waiting.table is None)
        return [table for key in back if (table := self._seeker(key).table)]

    def tick(self, now: float) -> None:
        """Seat the first four, or all that there are. Partners are drawn by lot."""
        queue = self._queue()
        keys = sorted((key for key in queue if queue[key] <= now), key=queue.__getitem__)[:4]
        code, seekers = self._new_code(), self.state.seekers
        seats: list[Reservation | None] = [None] * (4 - len(keys))
        for key in keys:
            seats.append(Reservation(key, self._here[key].name))
            seeker = seekers[key] = seekers.pop(key, Seeker())
            seeker.table = self._here[key].table = code
            seeker.seated_at = now
        for key in list(seekers)[:-MOST_REMEMBERED]:
            del seekers[key]
        self._random.shuffle(seats)
        rules = table_rules({"signal_first": True})
        self._orders[code] = Orders(party=self._code, rules=rules, seats=tuple(seats))

    def hear(self, reports: Mapping[str, Report], now: float) -> None:
        """Someone whose match goes on is sent back to it. Someone who left it gets a strike."""
        for key, waiting in self._here.items():
            seeker = self._seeker(key)
            if waiting.table or seeker.table is None or seeker.table not in reports:
                continue
            report = reports[seeker.table]
            if key in report.seated and not report.over:
                waiting.table = seeker.table
                continue
            stayed = key in report.seated
            seeker.strikes = max(0, min(MOST_STRIKES, seeker.strikes + (-1 if stayed else 1)))
            seeker.held_until = 0 if stayed else now + (seeker.strikes - 1) * PENALTY_MS
            seeker.table, waiting.since = None, now

    def join(self, hello: do.Hello, now: float) -> None:
        key = key_of(hello.token)
        if key not in self._here and len(self._here) >= MOST_WAITING:
            raise IllegalMove("queue_full", limit=MOST_WAITING)
        if now > (seeker := self._seeker(key)).seated_at + FORGET_MATCH_MS:
            seeker.table = None
        # There are more names than anyone will wait among: four who can play are seated at once.
        taken = {waiting.name for waiting in list(self._here.values())[-100:]}
        self._here[key] = _Waiting(new_alias(taken, self._random), now)

    def drop(self, key: str, now: float) -> None:
        self._here.pop(key, None)

    def command(self, key: str, command: do.Command, now: float) -> None:
        raise IllegalMove("only_members")

    def views(self, now: float) -> dict[str, tuple[QueueView, dict[str, object]]]:
        queue = self._queue()
        ready = [start for start in queue.values() if start <= now]
        first = min(ready, default=now)
        views: dict[str, tuple[QueueView, dict[str, object]]] = {}
        for key, waiting in self._here.items():
            held = queue.get(key, now) > now
            start = queue[key] if held else first
            others = len(ready) - (key in queue and not held)
            view = QueueView(
                name=waiting.name, table=waiting.table, waiting=others + 1, held_back=held
            )
            views[key] = view, {"clock": max(0, round(start + BOTS_AFTER_MS - now))}
        return views

    def orders(self) -> dict[str, Orders]:
        """Each table is told once, as it is made."""
        orders, self._orders = self._orders, {}
        return orders

    def _seeker(self, key: str) -> Seeker:
        return self.state.seekers.get(key) or Seeker()

    def _queue(self) -> dict[str, float]:
        """By key, the time from which each may be seated."""
        free = ((key, waiting) for key, waiting in self._here.items() if waiting.table is None)
        return {
            key: max(waiting.since, seeker.held_until)
            for key, waiting in free
            if (seeker := self._seeker(key)).table is None
        }
