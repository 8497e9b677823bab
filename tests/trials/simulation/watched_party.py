"""What must hold at each turn of a party: of people, draws, results, standings and secrets."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import msgspec

from kemps import KempsError
from kemps.party import commands as do
from kemps.party.latecomers import SEAT_KEPT_MS
from kemps.party.members import PRESENT_MS
from kemps.party.messages import PartyView
from kemps.party.state import PartyState
from kemps.party.view import LEADERS
from kemps.table.commands import Leave, Pause
from kemps.table.people import key_of
from tests.trials.simulation.guest import TYPO
from tests.trials.simulation.referee import Watched


class Snapshot(NamedTuple):
    facts: set
    state: bytes
    orders: dict
    """By table: the keys in its seats, whether it is paused, when it is to stop, and any result
    that was entered."""
    doors: dict | None = None
    """By table: the only keys that may watch, if there is such a list, and those that may not."""
    dropped_at: dict | None = None
    clock: "Clock | None" = None


class Clock(NamedTuple):
    round: int
    stage: str
    left: float


def settings_fact(settings):
    return settings.locked, settings.pairing, settings.real_decks, settings.made_up_names


def _facts(state):
    yield settings_fact(state.settings)
    yield "finished", state.finished
    for member in state.members.by_id.values():
        organises = member.id == state.members.organiser
        yield member.key, member.id, member.name, member.standing, member.approved, organises
    for number, round in enumerate(state.rounds, 1):
        yield number, round.stage, round.paused_at is not None
        for place, table in enumerate(round.tables, 1):
            yield number, place, tuple(table.teams), table.scores, table.result is not None


def _orders(state):
    def key(team, side):
        member = state.members.by_id[team[side]] if side < len(team) else None
        return member.key if member and member.standing in ("playing", "resting") else None

    def seats(teams):
        keys = (key(team, side) for side in (0, 1, 2) for team in teams)
        return {seat: key for seat, key in enumerate(keys) if key}

    stops = {"playing": None, "last_hand": "after_hand", "stopping": "now", "done": "now"}
    return {
        table.code: (
            seats(table.teams),
            round.paused_at is not None,
            "now" if table.result == "hand" else stops[round.stage],
            (table.scores,) if table.result == "hand" else None,
        )
        for round in state.rounds[-2:]
        for table in round.tables
        if table.code
    }


def _doors(state):
    members = state.members.by_id.values()
    inside = [member.key for member in members if member.standing in ("playing", "resting")]
    removed = [member.key for member in members if member.standing == "removed"]
    latest = inside if state.settings.locked else None
    return {
        table.code: (latest if round is state.round else [], removed)
        for round in state.rounds[-2:]
        for table in round.tables
    }


def _clock(state, now):
    """Of a round on phones."""
    round = state.running
    if round and not round.real_decks:
        return Clock(len(state.rounds), round.stage, round.ends_at - (round.paused_at or now))
    return None


def _shares(table, team):
    """Who banks a team's score, and how much of it was won without them."""
    for side, id in enumerate(table.teams[team]):
        seat = team + side * len(table.teams)
        earlier = [it for it in table.leavers if it.seat == seat and it.won is not None]
        yield id, sum(table.by_bots[seat : seat + 1]) + sum(it.won for it in earlier)
        yield from ((it.id, table.scores[team] - it.won if table.code else 0) for it in earlier)


def _standings(state):
    """Worked out afresh, from the manual: (rank, id, rounds, points, lead)."""
    rounds, points, leads = Counter(), Counter(), Counter()
    counted = [round for round in state.rounds if not (round.final or round.practice)]
    for round in counted:
        for table in round.tables:
            for n, score in enumerate(table.scores or () if table.result else ()):
                best_other = max(table.scores[:n] + table.scores[n + 1 :])
                for id, by_others in _shares(table, n):
                    banked = score - max(0, min(score, by_others))
                    seat = {who: seat for seat, who in table.seated.items()}.get(id)
                    banked = max(banked, min(0, banked + table.lost_before.get(seat, 0)))
                    rounds[id] += 1
                    points[id] += banked
                    leads[id] += banked - best_other
    held = [round for round in counted if round.stage == "done"]
    half = Fraction(sum(any(table.scores for table in round.tables) for round in held), 2)
    merits = {
        id: (n >= half, Fraction(points[id], n), Fraction(leads[id], n), n)
        for id, n in rounds.items()
        if id in state.members.by_id and state.members.by_id[id].standing != "removed"
    }
    return sorted(
        (1 + sum(other > merit for other in merits.values()), id, rounds[id], points[id], leads[id])
        for id, merit in merits.items()
    )


def _results(state):
    return [(table.result, table.scores) for round in state.rounds for table in round.tables]


class WatchedParty(Watched):
    def __init__(self, room, referee, process, taken):
        super().__init__(room, referee, process, taken, room._party.state)
        self._quick = not isinstance(self.state, PartyState)
        if referee.stored:
            assert self._as_saved == referee.stored.state, "a reload changed a party"
        self._dropped_at = None
        """By id, when each member who is not connected dropped. None until the first turn."""
        self._stopped_clock, self._ranked = None, (None, [])
        """The round's clock as a stall began, and the standings with what they follow from."""

    @property
    def awaited(self):
        return self.room.awaited

    @property
    def in_play(self):
        return self.room.in_play

    def advance(self, now):
        return self._turn(now, self.room.advance)

    def stall(self, stalled, now):
        self._stalled = stalled
        self.owed.clear()
        return self._turn(now, self.room.stall, stalled)

    def drop(self, key, now):
        if member := self.sender(key):
            self._dropped_at.setdefault(member.id, now)
        return super().drop(key, now)

    def join(self, hello, now):
        step = self.room.join(hello, now) if self._quick else self._join(hello, now)
        if member := self.sender(key_of(hello.token)):
            self._dropped_at.pop(member.id, None)
        self.owed[key_of(hello.token)] = 0
        return self._checked(step)

    def _turn(self, now, turn, *arguments):
        """One that may be the first, or come in a stall. Neither may cost anything."""
        if self._quick:
            return self._checked(turn(*arguments, now))
        stored, first = self.referee.stored, self._dropped_at is None
        if first:
            # Whoever was connected has only just been cut off.
            everyone = dict.fromkeys(self.state.members.by_id, now)
            self._dropped_at = everyone | (stored.dropped_at if stored else {})
            self._stopped_clock = stored and stored.clock
        elif self._stalled and not self._stopped_clock:
            self._stopped_clock = _clock(self.state, now)
        step = turn(*arguments, now)
        if (before := self._stopped_clock) and not self._stalled:
            self._stopped_clock, after = None, _clock(self.state, now)
            self.world.seen["rounds' clocks stopped"] += 1
            kept = after and after[:2] == before[:2] and after.left >= before.left - 1
            assert kept or before.left <= 0, "a round's clock ran on through an outage"
        return self._checked(step)

    def _join(self, hello, now):
        state, key, claim = self.state, key_of(hello.token), hello.claim and key_of(hello.claim)
        known, locked = self.sender(key), state.settings.locked
        was = known.standing if known else "left"
        offered = [m for m in state.members.by_id.values() if m.offer and m.offer.key == claim]
        before = msgspec.json.encode(state)
        try:
            step = self.room.join(hello, now)
        except KempsError:
            self.world.seen["hellos refused"] += 1
            assert msgspec.json.encode(state) == before, "a refused hello took effect"
            assert was not in ("playing", "resting") or claim, "a member was shut out"
            raise
        assert was != "removed", "someone who was removed got back in"
        if hello.board is not None and not known:
            assert hello.board == state.board_key, "a board got in with the wrong key"
        elif offered and not known:
            assert self.sender(key) is offered[0] and not offered[0].offer, "a claim stayed open"
        elif was == "left":
            assert not (locked or claim), "a stranger got past a lock"
        else:
            assert known.standing == was, "coming back changed a standing"
        if (member := self.sender(key)) and len(state.members.by_id) == 1:
            self.referee.approved.add(member.name)
        return step

    def hear(self, reports, now):
        if self._quick:
            return self._checked(self.room.hear(reports, now))
        before = _results(self.state)
        step = self._turn(now, self.room.hear, reports)
        for old, new in zip(before, _results(self.state), strict=True):
            assert old == new or old[0] in (None, "clock"), "a final result changed"
        return step

    def sender(self, key):
        return None if self._quick else self.state.members.find(key)

    def may(self, who, command):
        if isinstance(command, do.EnterResult) and TYPO in (command.scores or ()):
            self.world.seen["impossible scores"] += 1
            return who and who.id == self.state.members.organiser and command.sure
        if who is None or who.id == self.state.members.organiser:
            return who is not None
        match command:
            case do.Play(_, id):
                return id in (None, who.id)
            case do.EnterResult(round, number, scores) if round <= len(self.state.rounds):
                table = self.state.rounds[round - 1].tables[number - 1 :][:1]
                own = table and not table[0].code and any(who.id in t for t in table[0].teams)
                closed = self.state.rounds[round - 1].stage == "done"
                self.world.seen["results for closed rounds"] += bool(own and closed)
                return own and scores is not None and not (closed or table[0].result)
        return isinstance(command, do.MemberCommand)

    def expect(self, who, command, now):
        self._stopped_clock = None  # The command that finds a stall may itself move the clock.
        state = self.state
        members, round = state.members.by_id, state.round
        if who and who.id == state.members.organiser:
            approved = self.referee.approved
            approved.update(
                members[i].name for i in getattr(command, "members", ()) if i in members
            )
            approved.update([command.name] if isinstance(command, do.Rename) else [])
        match command:
            case do.StartRound(number, final):
                ready = number == len(state.rounds) + 1 and (not round or round.stage == "done")
                return lambda: ready and self._check_draw(final, now)
            case do.EndRound(number):
                stage = round and round.stage
                moves = stage == "playing" or (command.at_once and stage == "last_hand")
                return lambda: number == len(state.rounds) and (round.stage != stage) == moves
            case Pause(paused) if round:
                left = round.ends_at - (now if round.paused_at is None else round.paused_at)
                return lambda: (
                    (round.paused_at is not None) == paused
                    and abs(round.ends_at - (round.paused_at or now) - left) < 1
                )
            case do.EnterResult(number, table, scores):
                return lambda: state.rounds[number - 1].tables[table - 1].scores == scores
            case do.TakeSeat():
                return self._expect_seat(who, now) if who and round else None
            case do.GiveBack(id, to) if id in members and to in members:
                return self._expect_place_back(members[id], members[to])
            case do.Demonstrate(on):
                return lambda: state.demonstrating == on and not state.running
            case do.Remove(id):
                return lambda: members[id].standing == "removed" and id != state.members.organiser
            case Leave():
                return lambda: who.standing == "left" and who.id != state.members.organiser
            case do.Set(locked=locked) if locked is not None:
                return lambda: state.settings.locked == locked
        return None

    def _expect_seat(self, who, now):
        """They have one seat, and it was nobody's who could still want it."""
        round, members = self.state.round, self.state.members.by_id

        def seated():
            return [id for table in round.tables for team in table.teams for id in team]

        def has_left(member):
            away = not (round.real_decks or self._was_here(member, now - SEAT_KEPT_MS))
            return away or member.standing in ("left", "removed")

        kept = {id for id in seated() if not has_left(members[id])}
        count = len(seated())

        def taken():
            self.world.seen["leavers' seats taken"] += len(seated()) == count
            return seated().count(who.id) == 1 and kept <= {*seated()}

        return taken

    def _expect_place_back(self, member, double):
        """She has her own results, the double's seats and the double's device."""
        key, rounds = double.key, self.state.rounds
        seats = [round.table_of(double.id) or round.table_of(member.id) for round in rounds]

        def given():
            self.world.seen["places given back"] += 1
            self._last_ids.pop(member.id, None)
            self._dropped_at.pop(member.id, None)
            if double.id in self._dropped_at:
                self._dropped_at[member.id] = self._dropped_at[double.id]
            alone = self.sender(key) is member and member.attending and not double.attending
            return alone and seats == [round.table_of(member.id) for round in rounds]

        return given

    def is_current(self, key, view):
        if self._quick or not view.me:
            return True
        member, finished = self.sender(key), view.podium is not None
        shown = view.me.standing, view.me.name, finished
        return member.presence.here and shown == (member.standing, member.name, self.state.finished)

    def snapshot(self):
        state = self.state
        if self._quick:
            return Snapshot({(k, s.table) for k, s in state.seekers.items()}, self._as_saved, {})
        assert state.members.by_id[state.members.organiser].attending, "the organiser was lost"
        keys = [member.key for member in state.members.attending]
        assert {len(key) for key in keys} == {64}, "someone with no device is at the party"
        for round in state.rounds:
            done = all(table.result for table in round.tables)
            assert done == (round.stage == "done"), "a round did not end with its last table"
        gone = {m.id: self.world.now for m in state.members.by_id.values() if not m.attending}
        self._dropped_at = gone | self._dropped_at
        return Snapshot(
            facts={*_facts(state)},
            state=self._as_saved,
            orders=_orders(state),
            doors=_doors(state),
            dropped_at=dict(self._dropped_at),
            clock=self._stopped_clock or _clock(state, self.world.now),
        )

    def judge(self, step):
        views = [(e.to[0], e.message) for e in step.mail if type(e.message) is PartyView]
        if not views:
            return
        self.check_saved()
        state, ranked = self.state, self._standings()
        for key, view in views:
            member = self.sender(key)
            organises = bool(member) and member.id == state.members.organiser
            assert organises or not (view.members or view.board_key), "the organiser's view leaked"
            table = member and state.round and state.round.table_of(member.id)
            signal = table.signals[table.team_of(member.id)] if table and table.signals else None
            assert view.signal == signal, "a signal leaked"
            if view.standings or organises or not member:
                rows = [(r.rank, r.id, r.rounds, r.points, r.lead) for r in view.standings]
                # A member is sent only the leaders, and their own row.
                shown = len(ranked) if organises or not member else LEADERS
                ranks = [[row[0] for row in each[:shown]] for each in (rows, ranked)]
                assert {*rows} <= {*ranked} and ranks[0] == ranks[1], "the standings are wrong"
                assert len({*rows}) == len(rows), "the standings are wrong"
            if view.podium and organises:
                self._check_podium([{who.id for who in place} for place in view.podium], ranked)

    def _standings(self):
        members = self.state.members.by_id.values()
        rounds = msgspec.json.encode([(round.stage, round.tables) for round in self.state.rounds])
        basis = rounds, [m.id for m in members if m.standing != "removed"]
        if basis != self._ranked[0]:
            self._ranked = basis, _standings(self.state)
        return self._ranked[1]

    def _check_podium(self, places, ranked):
        final, ids = self.state.round, {row[1] for row in ranked}
        scores = final.final and final.tables[0].scores
        if not scores:
            assert places[0] == {row[1] for row in ranked if row[0] == 1}, "the podium is wrong"
        elif scores[0] != scores[1]:
            winners = {*final.tables[0].teams[scores[1] > scores[0]]} & ids
            assert places[0] == winners or not winners, "the podium is wrong"

    def _check_draw(self, final, now):
        state = self.state
        self.world.seen["finals drawn" if final else "rounds drawn"] += 1
        settings, members, tables = state.settings, state.members.by_id, state.round.tables
        present = {
            m.id
            for m in members.values()
            if m.standing == "playing"
            and (settings.real_decks or self._was_here(m, now - PRESENT_MS))
        }
        self.world.seen["practice rounds"] += state.round.practice
        self.world.seen["rounds with real faces"] += state.round.real_faces
        assert not state.demonstrating, "a demonstration ran on into a round"
        assert state.round.ends_at == now + settings.minutes * 60_000, "a round's clock is wrong"
        teams = [team for table in tables for team in table.teams]
        drawn = [id for team in teams for id in team]
        assert len(drawn) == len({*drawn}), "someone was drawn twice"
        ranks = {id: rank for rank, id, *_ in _standings(state) if id in present}
        if final:
            top = sorted(ranks.values())[:4]
            assert {*drawn} <= present and len(drawn) == 4, "the final is not the top four"
            seeded = sorted(sorted(ranks[id] for id in team) for team in teams)
            wanted = sorted([[top[0], top[3]], [top[1], top[2]]])
            assert settings.pairing == "fixed" or seeded == wanted, "the final is seeded wrongly"
            self.referee.finals.add(tables[0].code)
            return True
        assert {*drawn} == present, "the draw is not of those who are present"
        threes = settings.real_decks or settings.real_faces
        odd = [len(team) for team in teams if len(team) != 2]
        assert odd == [3 if threes else 1] * (len(drawn) % 2), "a team is wrong"
        assert sorted(len(table.teams) for table in tables)[:-1] == [2] * (len(tables) - 1)
        pairs = {frozenset(team) for team in teams if len(team) == 2}
        if settings.pairing == "mixed" and len(state.counted) == 2 and not threes:
            before = {frozenset(team) for table in state.counted[0].tables for team in table.teams}
            assert not pairs & before, "partners were repeated"
        elif settings.pairing == "fixed":
            for team in teams:
                partners = {members[id].partner for id in team} & present
                assert partners <= {*team}, "a fixed pair was split"
        elif settings.pairing == "standing" and not threes:
            each = [sorted(ranks.get(id, 99) for t in x.teams for id in t) for x in tables]
            order = [rank for table in each for rank in table]
            assert order[0] == min(order), "the leader is not at the first table"
            # A repeated burden or partner counts for more than the standings.
            if len(state.counted) <= (1 if len(drawn) % 4 else 2):
                assert order == sorted(order), "tables are not by standing"
        return True

    def _was_here(self, member, since):
        return member.id not in self._dropped_at or self._dropped_at[member.id] > since
