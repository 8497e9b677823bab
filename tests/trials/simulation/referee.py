"""What must hold at every step: of cards, of scores, and of secrets."""

import re
from collections import Counter

import msgspec
from msgspec.structs import replace

from kemps import DECK
from kemps.game.moves import Swap
from kemps.game.record import read_record
from kemps.game.replay import replay
from kemps.room import Step
from kemps.signals.gestures import GESTURES
from kemps.table.messages import Gestured, Refused, View

_CARD = re.compile(rb'"([A2-9TJQK][SHDC])"')
_GESTURE = re.compile(f'"({"|".join(GESTURES)})"'.encode())


class PageView(View, frozen=True, tag="view"):
    """As a page has it. Checking the rules in every view would take a third of the time."""

    rules: dict


def _facts(state):
    progress, gestures = state.progress, state.faces.gestures
    yield progress.matches, progress.match.played, progress.match.scores, progress.match.rules.word
    yield "called", progress.called and progress.hand
    yield "played", progress.matches, progress.match.played
    for person in state.roster.people:
        yield person.key, person.standing
        if person.seat is not None:
            signal = gestures[person.seat % len(gestures)] if progress.stage != "lobby" else None
            yield person.key, person.seat, signal


class WatchedRoom:
    """A real room, whose deals and saves are noted and whose cards are counted at every step."""

    def __init__(self, room, referee, stored):
        self._room, self._state, self._course = room, room._table._state, room._table._course
        self.deals, self.states, self.covered = {}, [], set()
        if not room._table._save:  # It is as the store had it.
            self.covered.update(_facts(self._state))
        self.sent = []
        """The saves that have set out for the database, in order."""
        self._obeyed, self._counted, self._referee = set(), None, referee
        self._insiders = referee.insiders.get(stored, {})
        self._note_insiders()
        deal, settle = self._course._deal, self._course.settle

        def noted_settle(now):
            settle(now)
            self._note_insiders()

        def noted_deal():
            for (team, _, _), people in self._insiders.items():
                assert people <= self._team(team), "a leaver kept a live signal"
            deal()
            play = self._course.hand.play
            self.deals[self._state.progress.hand] = play, play.hand

        self._course._deal, self._course.settle = noted_deal, noted_settle

    def _team(self, team):
        return {person.id for person in self._state.roster.team(team)}

    def _note_insiders(self):
        """Everyone who has been on a team since it got its present signal."""
        progress = self._state.progress
        gestures = self._state.faces.gestures if progress.stage == "match" else ()
        signals = [(team, progress.matches, signal) for team, signal in enumerate(gestures)]
        self._insiders = {s: self._insiders.get(s, set()) | self._team(s[0]) for s in signals}

    @property
    def phase(self):
        return self._room.phase

    def __getattr__(self, name):
        turn = getattr(self._room, name)
        return lambda *arguments: self._checked(turn(*arguments))

    def command(self, key, command, now):
        order = self._state.roster.find(key), command.id
        if order not in self._obeyed:
            self._obeyed.add(order)
            return self._checked(self._room.command(key, command, now))
        step = self._checked(self._room.advance(now))
        nothing = Step(None, [], step.due)
        assert self._room.command(key, command, now) == nothing, "a repeat took effect"
        return step

    def _checked(self, step):
        if step.save:
            self._referee.insiders[step.save.state.decode()] = self._insiders
            self.states.append((step.save.state, list(_facts(self._state))))
        hand = self._course.hand and self._course.hand.play.hand
        if hand and hand is not self._counted:
            self._counted = hand
            cards = sorted(sum(hand.held, hand.middle + hand.stock + hand.swept))
            assert cards == sorted(DECK * hand.rules.decks_for(hand.players)), "cards changed"
            assert {len(held) for held in hand.held} == {4}, "cards changed"
        return step


class Referee:
    def __init__(self):
        self.seen = Counter()
        self.results = {}
        self.insiders = {}
        """Who knew each signal, by saved state."""
        self._epoch, self._newest_save, self._deals = 0, 0, {}

    def taken(self, tenure):
        self._epoch, self._newest_save = tenure.epoch, 0
        self.seen["reloads and takeovers"] += tenure.epoch > 1

    def landed(self, tenure, room, save):
        """A save covers its own state, and those that were merged into it."""
        assert tenure.epoch == self._epoch, "a replaced owner saved"
        place = next(n for n, sent in enumerate(room.sent) if sent is save)
        assert place >= self._newest_save, "a late save overwrote a newer one"
        self._newest_save = place
        upto = next((n for n, (data, _) in enumerate(room.states, 1) if data is save.state), 0)
        for _, facts in room.states[:upto]:
            room.covered.update(facts)
        del room.states[:upto]

    def told(self, wire, message, data):
        """Judge the bytes of one message as they leave the server."""
        room, gestures = wire.table.room, set()
        if isinstance(message, View):
            you = message.you
            wire.hand, wire.seat = message.hand, you and you.seat
            standing = message.match, message.played, message.scores, message.rules["word"]
            if message.me.standing == "asking":
                assert not (message.match or any(message.seats)), "an outsider saw the table"
            else:
                assert standing in room.covered, "told before it was saved"
            assert (wire.key, message.me.standing) in room.covered, "told before it was saved"
            if message.phase in ("countdown", "playing", "called"):
                deal = room.deals[message.hand]
                first = self._deals.setdefault(message.hand, deal)
                assert first is deal, "a hand's number was used twice"
            if message.called:
                # After a freeze, one step can hold both a call and its result.
                either = {("called", message.hand), ("played", message.match, message.played + 1)}
                assert either & room.covered, "told before it was saved"
            if you:
                gestures = {you.signal}
                mine = wire.key, you.seat, you.signal
                assert mine in room.covered, "told before it was saved, or to the wrong seat"
            if message.reveal:
                self._note_result(message)
            assert message.phase == "over" or not message.ending, "a signal leaked"
            if message.reveal or message.ending:
                data = msgspec.json.encode(replace(message, reveal=None, ending=None))
        elif isinstance(message, Gestured):
            gestures = {message.gesture}
        assert {g.decode() for g in _GESTURE.findall(data)} <= gestures, "a signal leaked"
        cards = {card.decode() for card in _CARD.findall(data)}
        if cards and not isinstance(message, Refused):
            assert wire.hand in room.deals, "a card leaked"
            play, dealt = room.deals[wire.hand]
            cards -= {*play.hand.middle, *play.hand.swept}
            cards -= {move.take for move in play.moves if isinstance(move, Swap)}
            assert cards <= set(() if wire.seat is None else dealt.held[wire.seat]), "a card leaked"

    def audit(self, records):
        """Every result that anyone was told is in its match's record, once."""
        for match, data in records.items():
            check_record(data, {n: told for (m, n), told in self.results.items() if m == match})
        assert {match for match, _ in self.results} <= set(records), "a match was lost"

    def _note_result(self, view):
        result = view.scores, view.reveal.held
        assert self.results.setdefault((view.match, view.played), result) == result, (
            "result changed"
        )


def check_record(data, results):
    """`results` has the scores and the revealed cards that were announced after each hand."""
    record = read_record(data)
    replayed = {hand.match.played: hand for hand in replay(record).hands if hand.verdict}
    for played, result in results.items():
        assert played in replayed, "a result was lost"
        hand = replayed[played]
        assert (hand.match.scores, hand.hand.held) == result, "result changed"
    assert len({hand.stock for hand in record.hands}) == len(record.hands), "a result was doubled"
