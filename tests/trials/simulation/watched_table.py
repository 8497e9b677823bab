"""What must hold at each turn of a table's room: of cards, moves, people and orders."""

from typing import NamedTuple

import msgspec

from kemps import Hand, KempsError
from kemps.game.moves import Kemps
from kemps.table import commands as do
from kemps.table.messages import Gestured, Swapped, View
from kemps.table.pace import AWAY_MS
from kemps.table.people import QUEUED, WATCHING, key_of
from kemps.table.races import LONGEST_HOLD_MS
from kemps.table.step import Step
from tests.trials.simulation.referee import LATE_MS, Watched


class Snapshot(NamedTuple):
    facts: set
    insiders: dict
    lasting: tuple
    paused: bool
    matches: int
    hands: int
    over: bool
    last_ids: dict
    """As of the save before, since more commands can come in the step that makes this one."""


def _facts(state):
    progress, gestures, policy = state.progress, state.faces.gestures, state.policy
    match = progress.match
    yield progress.matches, match.played, match.scores, match.rules.word, progress.stage == "over"
    yield "settings", policy.locked, policy.approval, policy.watchers, state.pace
    yield "called", progress.called and progress.hand
    yield "played", progress.matches, match.played
    for person in state.roster.people:
        yield person.key, person.standing, person.name
        if person.seat is not None:
            has_signal = gestures and progress.stage != "lobby"
            signal = gestures[person.seat % len(gestures)] if has_signal else None
            yield person.key, person.seat, signal
            for guess in progress.guessed_at.guesses if progress.guessed_at else ():
                if guess.team == person.seat % len(gestures):
                    yield "guess", person.key, progress.hand, guess.gesture
            if match.named and match.named.team == person.seat % len(gestures):
                yield "named", person.key, match.named.gesture


def _lasting(state):
    """What no reload may change."""
    policy, progress = state.policy, state.progress
    people = {
        (p.id, p.key, p.name, p.seat, _standing(p), p.offer, p.reserved_seat)
        for p in state.roster.people
    }
    settings = policy.locked, policy.approval, policy.watchers, state.pace, progress.match.rules
    return people, settings, progress.matches


def _standing(person):
    """One who comes to a party's table in a hand joins their team when it ends, as at a reload."""
    expected = person.reserved_seat is not None and person.standing in QUEUED
    return "expected" if expected else person.standing


def _with_fours(hand):
    """The same deck with everyone dealt four, since only a right Kemps leads to guesses."""
    deck = sum(hand.held, hand.stock)
    ranks = [card[0] for card in deck]
    in_order = sorted(deck, key=lambda card: ranks.index(card[0]))
    return Hand.deal(hand.rules, hand.players, in_order, hand.signals)


class WatchedTable(Watched):
    def __init__(self, room, referee, process, taken):
        super().__init__(room, referee, process, taken, room._table._state)
        self._table, self._course, stored = room._table, room._table._course, referee.stored
        if stored:
            assert _lasting(self.state) == stored.lasting, "a reload changed a table"
            assert self.state.paused == stored.paused or self.phase == "over", "a pause was lost"
            assert len(self._course.book.hands) >= stored.hands, "a result was lost"
            for person in self.state.roster.people:
                known = person.presence.last_id >= stored.last_ids.get(person.id, 0)
                assert known, "a reload forgot which commands were repeats"
        self.deals, self.followed, self._saved_ids, self._paused = {}, -1, {}, False
        self._door = None
        self._counted, self._insiders = None, stored.insiders if stored else {}
        self._asked, self._bots, self._round_trips = {}, set(), {}
        """When each move may count, at the earliest, and the seats that bots have had."""
        self._note_insiders()
        deal, settle = self._course._deal, self._course.settle

        def noted_settle(now):
            settle(now)
            self._note_insiders()
            if exposed := self.state.progress.match.exposed:
                self.world.winning_signal = exposed.gesture
            self._bots.update(seat for seat, _ in self._table.bot_seats.values())

        def noted_deal():
            for (team, _, _), people in self._insiders.items():
                assert people <= self._team(team), "a leaver kept a live signal"
            deal()
            play = self._course.hand.play
            if play.hand.rules.naming:
                play.hand = play._dealt = _with_fours(play.hand)
            self.deals[self.state.progress.hand] = play, play.hand
            self._bots = set()

        self._course._deal, self._course.settle = noted_deal, noted_settle

    @property
    def phase(self):
        return self.room.phase

    @property
    def unmasking_waits(self):
        return self.room.unmasking_waits

    def measure(self, key, round_trip_ms, now):
        self._round_trips[key] = min(round_trip_ms, LONGEST_HOLD_MS)
        return self._checked(self.room.measure(key, round_trip_ms, now))

    def join(self, hello, now):
        """The driver has just called `advance`, so nothing else is due."""
        roster, policy, key = self.state.roster, self.state.policy, key_of(hello.token)
        known, claim = roster.find(key), hello.claim and key_of(hello.claim)
        was = known.standing if known else "left"
        offered = [p for p in roster.people if p.offer and p.offer.key == claim]
        locked, approval, watchers = policy.locked, policy.approval, policy.watchers
        before = msgspec.json.encode(self.state)
        try:
            step = self.room.join(hello, now)
        except KempsError:
            self.world.seen["hellos refused"] += 1
            assert msgspec.json.encode(self.state) == before, "a refused hello took effect"
            assert was not in ("seated", "waiting") or claim, "a player was shut out"
            raise
        person = roster.find(key)
        assert was != "removed", "someone who was removed got back in"
        if offered:
            assert person is offered[0] and not person.offer, "a claim could be used again"
        elif was == "left" and person.reserved_seat is None:
            assert not (locked or claim), "a stranger got past a lock"
            assert not approval or person.standing == "asking", "a stranger got in unapproved"
            assert watchers or hello.name, "a watcher got in"
            assert not (policy.party and person.seat is not None), "a stranger got a reserved seat"
        elif was == "seated":
            assert person.standing == "seated", "a player lost their seat by coming back"
        self._check_door()
        self._round_trips[key] = self.owed[key] = 0
        return self._checked(step)

    def follow(self, orders, now):
        history = self.referee.orders
        places = [n for n, (_, each) in enumerate(history) if each == orders and n >= self.followed]
        assert places, "older orders were followed after newer ones"
        owners = self._owners()
        self.followed, step, state = places[0], self.room.follow(orders, now), self.state
        kept = {p.reserved_seat: p.key for p in state.roster.people if p.reserved_seat is not None}
        assert kept == {n: who.key for n, who in orders.reserved.items()}, (
            "a seat did not follow its owner"
        )
        assert {p.key for p in state.roster.having("seated")} <= {*kept.values()}, "orders ignored"
        now_owners = self._owners()
        same = all(now_owners[seat] == id for seat, id in owners.items() if seat in now_owners)
        assert same, "a seat did not follow its owner"
        assert state.entered == orders.entered, "orders ignored"
        self._door = orders.door
        self._check_door()
        if self.phase != "over":
            assert orders.stop != "now" and self.phase != "lobby", "orders ignored"
            assert (state.paused, state.last_hand) == (orders.paused, bool(orders.stop))
        return self._checked(step)

    def _owners(self):
        people = (p for p in self.state.roster.people if p.reserved_seat is not None)
        return {(p.reserved_seat, p.holder): p.id for p in people}

    def _check_door(self):
        """Whoever is in the company can watch, and chat and talk."""
        door = self._door
        for key, who in self.room.company.people.items() if door else ():
            assert not key.startswith(door.never), "someone who was removed is at a table"
            listed = door.only is None or key.startswith(door.only)
            assert listed or who.standing not in WATCHING, "a stranger got past a party's lock"

    def sender(self, key):
        return self.state.roster.find(key)

    def is_move(self, who, command, now):
        if not (who and who.seat is not None and isinstance(command, do.HandCommand)):
            return False
        here = (p for p in self.state.roster.having("seated") if p.presence.here)
        trips = {p.key: self._round_trips[p.key] for p in here}
        counts_at = now + max(trips.values(), default=0) - trips.get(who.key, LONGEST_HOLD_MS)
        if isinstance(command, do.Swap):
            move = command.middle, command.give, command.take
        else:
            move = type(command).__name__
        self._asked.setdefault((who.seat, command.hand, move), []).append(counts_at)
        return True

    def may(self, who, command):
        state = self.state
        if isinstance(command, do.HostCommand):
            founder = next((p for p in state.roster.people if p.id == state.roster.founder), None)
            here = founder and founder.presence.here
            return who is (founder if here else state.policy.host(state.roster))
        if isinstance(command, do.OwnCommand):
            return who and (who.standing != "asking" or isinstance(command, do.Leave))
        return who and who.seat is not None

    def expect(self, who, command, now):
        state, roster = self.state, self.state.roster
        match command:
            case do.Lock(locked):
                return lambda: state.policy.locked == locked
            case do.Pause(paused):
                return lambda: state.paused == paused
            case do.Leave():
                return lambda: who.standing == "left" and who.seat is None
            case do.Remove(seat, id):
                out = [p for p in roster.people if p.id == id or (id is None and p.seat == seat)]
                spared = roster.founder
                return lambda: all(p.standing == "removed" and p.id != spared for p in out)
            case do.ChooseSignal():
                frozen = state.progress.guessed_at
                return lambda: not frozen
            case do.Start() | do.Rematch():
                matches, progress = state.progress.matches, state.progress
                return lambda: (progress.matches, progress.match.played) == (matches + 1, 0)
            case do.Deal(hand) | do.Ready(hand):
                current = hand == state.progress.hand and self.phase == "between"
                return lambda: current
        return None

    def is_current(self, key, view):
        person, match = self.sender(key), self.state.progress.match
        if not (person and person.presence.here and person.standing == view.me.standing):
            return False
        if view.phase != "over" or self.phase != "over":
            return True  # A view may be on its way.
        away = [getattr(who, "presence", None) for who in self.state.roster.seats]
        shown = [seat and seat.away for seat in view.seats]
        return view.scores == match.scores and shown == [bool(p) and not p.here for p in away]

    def is_nothing(self, first, step):
        return step == Step(None, [], first.due)

    def snapshot(self):
        state = self.state
        everyone = *state.roster.people, *state.roster.fillers
        seats = [who.seat for who in everyone if who.seat is not None]
        assert len(seats) == len({*seats}), "two shared a seat"
        if state.progress.stage == "match":
            assert len(seats) == state.roster.size, "a seat was empty in a match"
        assert all((p.seat is None) != (p.standing == "seated") for p in state.roster.people)
        last_ids, self._saved_ids = self._saved_ids, dict(self._last_ids)
        return Snapshot(
            facts={*_facts(state)},
            insiders=self._insiders,
            lasting=_lasting(state),
            paused=state.paused,
            matches=state.progress.matches,
            hands=len(self._course.book.hands),
            over=self.phase == "over",
            last_ids=last_ids,
        )

    def judge(self, step):
        hand = self._course.hand and self._course.hand.play.hand
        if hand and hand is not self._counted:
            self._counted = hand
            cards = sorted(sum(hand.held, hand.middle + hand.stock + hand.swept))
            assert cards == sorted(hand.rules.deck_for(hand.players)), "cards changed"
            assert {len(held) for held in hand.held} == {4}, "cards changed"
        view = None
        for envelope in step.mail:
            message = envelope.message
            if type(message) is View:
                view = message
            elif type(message) is Swapped and not view and hand:
                self._check_swap(message, len(step.mail) == 1)
            elif type(message) is Gestured and hand and len(step.mail) <= 2:
                self._check_gesture(message, envelope.to)
        self._paused = self._course.paused
        if view:
            self.check_saved()
            self._check_view(view)

    def _check_swap(self, swap, alone):
        if alone:
            assert not (self._paused and self._course.paused), "a paused table played on"
            move = self._course.hand.play.middle, swap.give, swap.take
            self._check_asked(swap.seat, self.state.progress.hand, move)

    def _check_gesture(self, made, to):
        signals, roster = self._course.hand.play.signals, self.state.roster
        team = made.seat % len(signals)
        if made.gesture == signals[team] and any(p.key in to for p in roster.team(team)):
            self._check_asked(made.seat, self.state.progress.hand, "Signal")

    def _check_asked(self, seat, hand, move):
        if seat not in self._bots.union(seat for seat, _ in self._table.bot_seats.values()):
            times = self._asked.get((seat, hand, move))
            assert times, "a move was made that its player had not asked for"
            assert self.world.now >= min(times) - 1, "a move was not held for slower players"

    def _check_view(self, view):
        if view.called and view.hand == self.state.progress.hand:
            move = "Kemps" if isinstance(view.called, Kemps) else "Cut"
            self._check_asked(view.called.seat, view.hand, move)
        for person in self.state.roster.people if self.world.healthy else ():
            if person.presence.state == "away":
                waited = self.world.now - person.presence.dropped_at
                assert waited <= AWAY_MS + LATE_MS, "a table waited too long for someone"

    def _team(self, team):
        return {person.id for person in self.state.roster.team(team)}

    def _note_insiders(self):
        """Everyone who has been on a team since it got its present signal."""
        progress = self.state.progress
        faces = self.state.faces
        gestures = faces.gestures + faces.real_signals if progress.stage == "match" else ()
        signals = [(team, progress.matches, signal) for team, signal in enumerate(gestures)]
        self._insiders = {s: self._insiders.get(s, set()) | self._team(s[0]) for s in signals}
