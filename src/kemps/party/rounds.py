"""A round: its tables, its clock, and each table's one result."""

from math import inf
from typing import Literal

import msgspec

from kemps.game.errors import IllegalMove
from kemps.game.rules import Rules
from kemps.game.scoring import Scores
from kemps.party.draw import Team
from kemps.party.settings import PartyPace
from kemps.table.orders import Report

LAST_HAND_MS = 60_000
"""How long the hand in play may go on once time is up."""
STOPPING_MS = 5000
"""How long a table has to stop, before the party takes its last saved score."""
COUNT_MS = 5000
"""How often a round's clock is saved. That is also how a party finds that it cannot save."""

RoundStage = Literal["playing", "last_hand", "stopping", "done"]


class Leaver(msgspec.Struct):
    """Someone whose seat a latecomer has taken."""

    id: int
    seat: int
    won: int | None
    """Their team's points while they were in it. None if no hand had been finished, which leaves
    them no result, and 0 with real decks, where both who had the seat bank the whole score."""


class RoundTable(msgspec.Struct, eq=False, omit_defaults=True):
    teams: list[Team]
    code: str | None = None
    """None with real decks."""
    signals: tuple[str, ...] = ()
    """With real decks: one of the catalogue for each team."""
    scores: Scores | None = None
    """None while no hand has been finished."""
    result: Literal["table", "clock", "hand"] | None = None
    """Where the final scores came from. "hand" replaces "table", and either replaces "clock"."""
    by_bots: Scores = ()
    """For each seat, the points that its team won while a bot was in it."""
    leavers: tuple[Leaver, ...] = ()
    lost_before: dict[int, int] = {}
    """By seat, how far below zero its team stood when a latecomer took it."""
    at_rest: bool = False
    """Its round is done, and it was last seen between hands."""

    @property
    def seated(self) -> dict[int, int]:
        """Ids by seat. A third player's is past the table's last."""
        count, teams = len(self.teams), enumerate(self.teams)
        return {side * count + n: id for n, team in teams for side, id in enumerate(team)}

    def earners(self, team: int) -> Team:
        """Those who have a share in this team's result."""
        left = (it for it in self.leavers if it.won is not None)
        return *self.teams[team], *(it.id for it in left if it.seat % len(self.teams) == team)

    def leavers_of(self, seat: int) -> list[Leaver]:
        return [leaver for leaver in self.leavers if leaver.seat == seat]

    def won_without(self, id: int) -> int:
        """The points that a bot or another member won in this member's seat."""
        if not self.scores:
            return 0
        for leaver in self.leavers:
            if leaver.id == id and leaver.won is not None:
                return self.scores[leaver.seat % len(self.teams)] - leaver.won if self.code else 0
        seat = next(seat for seat, who in self.seated.items() if who == id)
        earlier = sum(leaver.won or 0 for leaver in self.leavers_of(seat))
        return earlier + sum(self.by_bots[seat : seat + 1])

    def lost_without(self, id: int) -> int:
        """The points that a latecomer's team had lost before they came."""
        return sum(lost for seat, lost in self.lost_before.items() if self.seated[seat] == id)

    def give_seat(self, seat: int, id: int) -> None:
        """Whoever has it keeps what they have won so far."""
        side, team = divmod(seat, len(self.teams))
        if leaver := self.seated.get(seat):
            won = self.scores[team] - self.won_without(leaver) if self.scores else None
            self.leavers += (Leaver(leaver, seat, won if self.code else 0),)
        self.lost_before[seat] = max(0, -self.scores[team]) if self.scores else 0
        self.teams[team] = (*self.teams[team][:side], id, *self.teams[team][side + 1 :])

    def swap(self, one: int, other: int) -> None:
        """Each takes the other's place, if they have one."""
        instead = {one: other, other: one}
        self.teams = [tuple(instead.get(id, id) for id in team) for team in self.teams]
        for leaver in self.leavers:
            leaver.id = instead.get(leaver.id, leaver.id)

    def team_of(self, id: int) -> int | None:
        return next((number for number, team in enumerate(self.teams) if id in team), None)


class Round(msgspec.Struct, kw_only=True, eq=False):
    rules: Rules
    tables: list[RoundTable]
    final: bool = False
    practice: bool = False
    real_faces: bool = False
    pace: PartyPace = "normal"
    stage: RoundStage = "playing"
    ends_at: float
    """When this stage does."""
    paused_at: float | None = None
    counted_at: float | None = None
    """When its clock was last known to run."""
    cut_short: bool = False
    """Whether the organiser ended it while there was time left."""

    @property
    def real_decks(self) -> bool:
        return self.tables[0].code is None

    @property
    def due(self) -> float:
        """With real decks the clock only says that time is up: the round waits for its results."""
        waiting = self.real_decks and self.stage != "playing"
        return (
            inf if waiting or self.stage == "done" or self.paused_at is not None else self.ends_at
        )

    @property
    def unreported(self) -> list[RoundTable]:
        """The tables on phones that have not given their own result."""
        return [t for t in self.tables if t.code and t.result in (None, "clock")]

    def time_left(self, now: float) -> int | None:
        at = now if self.paused_at is None else self.paused_at
        return max(0, round(self.ends_at - at)) if self.stage == "playing" else None

    def table(self, number: int) -> RoundTable:
        """From 1."""
        if not 1 <= number <= len(self.tables):
            raise IllegalMove("no_such_party_table")
        return self.tables[number - 1]

    def table_of(self, id: int) -> RoundTable | None:
        return next((table for table in self.tables for team in table.teams if id in team), None)

    @property
    def players(self) -> set[int]:
        """Those who have a seat, or had one."""
        seated = {id for table in self.tables for team in table.teams for id in team}
        return seated | {leaver.id for table in self.tables for leaver in table.leavers}

    def pause(self, paused: bool, now: float) -> None:
        if paused and self.paused_at is None:
            self.paused_at = now
        elif not paused and self.paused_at is not None:
            self.ends_at, self.paused_at = self.ends_at + now - self.paused_at, None
            self.counted_at = now

    def count(self, now: float) -> None:
        if self._needs_server and now >= (self.counted_at or 0) + COUNT_MS:
            self.counted_at = now

    def make_up_for_outage(self, now: float) -> None:
        """Nobody could play since the clock was last counted, so that time is given back."""
        if self._needs_server and self.counted_at is not None:
            self.ends_at, self.counted_at = self.ends_at + now - self.counted_at, now

    @property
    def _needs_server(self) -> bool:
        """Whether its clock runs for tables on phones. Real decks play on through an outage."""
        return self.due != inf and not self.real_decks

    def move_on(self, now: float) -> None:
        """To the next stage, by the clock or because the organiser says so."""
        self.cut_short |= bool(self.time_left(now))
        self.paused_at, self.counted_at = None, now
        if self.stage == "playing":
            self.stage, self.ends_at = "last_hand", now + LAST_HAND_MS
        elif self.stage == "last_hand" and not self.real_decks:
            self.stage, self.ends_at = "stopping", now + STOPPING_MS
        else:
            for table in self.tables:
                table.result = table.result or "clock"
            self._close_if_done()

    def hear(self, table: RoundTable, report: Report, now: float) -> None:
        if table.result not in (None, "clock"):
            return
        if report.played:  # A table that has expired, and been ordered again, reports none.
            table.scores, table.by_bots = report.scores, report.by_bots
        # A table that nobody has open follows no orders, and between hands it can change no more.
        told_to_stop = self.stage == "last_hand" and now > self.ends_at - LAST_HAND_MS + STOPPING_MS
        table.at_rest = self.stage == "done" and not report.in_hand
        if report.over:
            table.result = "table"
        elif told_to_stop and not report.in_hand:
            table.result = "clock"
        self._close_if_done()

    def enter(self, table: RoundTable, scores: Scores | None) -> None:
        """None strikes the table's result out."""
        table.scores, table.result = scores, "hand"
        self._close_if_done()

    def give_back(self, id: int, double: int) -> None:
        """A member takes their double's place. One who had taken their own seat never left it."""
        if self.table_of(double) or (double in self.players and not self.table_of(id)):
            for table in self.tables:
                for leaver in table.leavers:
                    if leaver.id == id and table.seated[leaver.seat] == double:
                        leaver.won = None
                table.swap(id, double)

    @property
    def open_tables(self) -> list[RoundTable]:
        """Those at which a latecomer could still play."""
        playing = self.stage == "playing" and not self.final
        return [table for table in self.tables if playing and not table.result]

    @property
    def table_with_a_bot(self) -> RoundTable | None:
        return next((t for t in self.open_tables if min(map(len, t.teams)) == 1), None)

    def _close_if_done(self) -> None:
        if all(table.result for table in self.tables):
            self.stage, self.paused_at = "done", None
