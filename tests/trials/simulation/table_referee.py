"""What must hold of all that a table tells anyone: of secrets, of scores, and of what was saved."""

import re
from functools import reduce
from operator import or_

import msgspec
from msgspec.structs import replace

from kemps.game.match import Match
from kemps.game.moves import Swap, Sweep
from kemps.game.record import read_record
from kemps.game.replay import replay
from kemps.signals.gestures import GESTURES
from kemps.table.messages import Gestured, Goodbye, Message, Refused, Stalled, View
from kemps.table.orders import Orders
from tests.trials.simulation.referee import Referee
from tests.trials.simulation.timeline import finish

_CARD = re.compile(rb'"([A2-9TJQK][SHDC])"')
_GESTURE = re.compile(f'"({"|".join(GESTURES)})"'.encode())


class _Rules(msgspec.Struct):
    word: str
    reshuffle: bool
    name_signal: bool


class PageView(View, frozen=True, tag="view"):
    """As a page has it. Checking the rules in every view would take a third of the time."""

    rules: _Rules


_KINDS = [PageView if kind is View else kind for kind in Message.__args__]


class TableReferee(Referee):
    decode = msgspec.json.Decoder(reduce(or_, _KINDS)).decode

    def __init__(self, world, code):
        super().__init__(world, code)
        self.results, self.orders = {}, []
        """What was announced, by match and hand, and each of its party's orders with its time."""
        self._calls, self._endings, self._deals = set(), {}, {}
        self._verdicts = set()
        """The scores that were shown while guesses were open, with their match and hand."""

    @property
    def is_over(self):
        """By its last save. A table that nobody has opened has nothing left to do."""
        return not self.stored or self.stored.over

    def row_changed(self, old, new, process, saving):
        super().row_changed(old, new, process, saving)
        if new.state != old.state:
            sql = "SELECT count(*) FROM hands WHERE code = $1 AND match_number = $2"
            ((hands,),) = finish(self.world.disk.rows(sql, self.code, self.stored.matches))
            assert hands == self.stored.hands, "a result was lost, or doubled"
            assert new.played or not hands, "a table that was played could expire"
        if new.orders != old.orders:
            self.orders.append((self.world.now, msgspec.json.decode(new.orders, type=Orders)))

    def told(self, wire, message, data):
        super().told(wire, message, data)
        gestures = set()
        if type(message) is PageView:
            self._check_view(wire, message)
            you = message.you
            if you:
                team = range(
                    you.seat % len(message.scores), len(message.seats), len(message.scores)
                )
                marked = (mark.gesture for mark in you.marks if mark.seat in team)
                gestures = {you.signal, you.real_signal, you.guess, you.named, *marked}
            if message.reveal or message.ending:
                data = msgspec.json.encode(replace(message, reveal=None, ending=None))
        elif type(message) is Goodbye:
            self._check_goodbye(wire, message)
        elif not isinstance(message, Refused | Stalled):
            assert wire.hand, "an outsider saw the table"
            gestures = {message.gesture} if type(message) is Gestured else gestures
        assert {g.decode() for g in _GESTURE.findall(data)} <= gestures, "a signal leaked"
        cards = {card.decode() for card in _CARD.findall(data)}
        if cards and type(message) is not Refused:
            assert wire.hand in wire.room.deals, "a card leaked"
            play, dealt = wire.room.deals[wire.hand]
            cards.difference_update(play.hand.middle, play.hand.swept)
            if any(type(move) is Sweep and move.stock for move in play.moves):
                # Every card of a new stock has been face up. It is their order that is secret.
                assert len(_CARD.findall(data)) <= (8 if type(message) is PageView else 4), (
                    "a card leaked"
                )
                cards.difference_update(dealt.stock)
                cards -= {move.give for move in play.moves if type(move) is Swap}
            if cards:
                cards -= {move.take for move in play.moves if type(move) is Swap}
                own = () if wire.seat is None else dealt.held[wire.seat]
                assert cards <= set(own), "a card leaked"

    def audit(self):
        """All that anyone was told is in its match's record, once. Returns the last scores."""
        scores = None
        for match in range(1, self.stored.matches + 1) if self.stored else ():
            told = {played: result for (m, played), result in self.results.items() if m == match}
            calls = [(n, call) for m, n, call in self._calls if m == match]
            data = finish(self.world.store.record(self.code, match))
            assert data or not (told or calls), "a match was lost"
            if data:
                hands = check_record(data, told)
                for played, call in calls:
                    assert played in hands and hands[played].hand.called == call, "a call was lost"
                for played, shown in ((n, it) for m, n, it in self._verdicts if m == match):
                    before = hands[played - 1].match if played > 1 else None
                    assert _before_guesses(hands[played], before) == shown, "result changed"
                final = hands[max(hands)].match
                scores = final.scores
                ending = scores, final.winners, final.losers
                assert self._endings.get(match, ending) == ending, "an ending was not its record's"
        self.world.seen["results announced"] += len(self.results)
        return scores

    def _check_goodbye(self, wire, goodbye):
        if self.orders and goodbye.why.key == "error.no_seat":
            written, orders = self.orders[-1]
            if wire.process.database.failed_at < wire.opened_at > written:
                assert wire.key not in [who.key for who in orders.reserved.values()], (
                    "a seat was denied"
                )

    def _check_view(self, wire, view):
        covered, you, me = wire.room.covered, view.you, view.me
        wire.hand, wire.seat = view.hand, you and you.seat
        assert (wire.key, me.standing, me.name) in covered, "told before it was saved"
        hosting = view.hosted_by and view.hosted_by.id == me.id
        assert hosting or not view.people, "the host's list leaked"
        if me.standing == "asking":
            assert not (view.match or any(view.seats)), "an outsider saw the table"
            return
        over = view.phase == "over"
        facts = {("settings", view.locked, view.approval, view.watchers_allowed, view.pace)}
        if view.reveal and view.guessing is not None:
            # After a freeze, one step can hold a verdict and its guesses, and saves only the sum.
            # So the audit finds these scores in the record.
            facts.add(("played", view.match, view.played))
            self._verdicts.add((view.match, view.played, view.scores))
        else:
            facts.add((view.match, view.played, view.scores, view.rules.word, over))
        if you:
            facts.add((wire.key, you.seat, you.signal))
        if you and you.guess:
            facts.add(("guess", wire.key, view.hand, you.guess))
        if you and you.named:
            facts.add(("named", wire.key, you.named))
            assert you.signal != you.named or over, "a named signal was kept"
        if view.phase in ("countdown", "playing", "called"):
            deal = wire.room.deals[view.hand]
            assert self._deals.setdefault(view.hand, deal) is deal, "a hand's number was used twice"
            assert not view.reveal, "a card leaked"
        assert facts <= covered, "told before it was saved, or to the wrong seat"
        if view.called:
            # After a freeze, one step can hold both a call and its result.
            either = {("called", view.hand), ("played", view.match, view.played + 1)}
            assert either & covered, "told before it was saved"
            self._calls.add((view.match, view.played + 1, view.called))
        if view.reveal and view.guessing is not None:
            assert not view.reveal.guesses, "a guess leaked"
        elif view.reveal:
            for guess in view.reveal.guesses:
                assert guess.right or not guess.gesture, "a guess leaked"
                self.world.seen[
                    "right guesses heard" if guess.right else "wrong guesses heard"
                ] += 1
            result = view.scores, view.reveal.held
            first = self.results.setdefault((view.match, view.played), result)
            assert first == result, "result changed"
        if view.ending:
            assert over, "a signal leaked"
            ending = view.scores, view.ending.winners, view.ending.losers
            assert self._endings.setdefault(view.match, ending) == ending, "an ending changed"


def _before_guesses(played, before):
    match = before or Match.start(len(played.players), played.match.rules)
    return match.score(played.hand).scores


def check_record(data, results):
    """`results` has the scores and the revealed cards that were announced after each hand."""
    record = read_record(data)
    replayed = {hand.match.played: hand for hand in replay(record).hands if hand.verdict}
    for played, result in results.items():
        assert played in replayed, "a result was lost"
        hand = replayed[played]
        assert (hand.match.scores, hand.hand.held) == result, "result changed"
    assert len({hand.stock for hand in record.hands}) == len(record.hands), "a result was doubled"
    return replayed
