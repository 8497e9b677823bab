"""A hand in play: the cards, with the clock, passes and gestures around them.

Times here count from go and stand still in a pause, as they do in the match record.
"""

from collections.abc import Callable, Sequence
from math import inf
from random import Random

from kemps.game import moves
from kemps.game.errors import IllegalMove
from kemps.game.hand import Hand, team_of
from kemps.game.record import HandRecord
from kemps.signals.gestures import GestureName
from kemps.table.body import Body
from kemps.table.clock import SweepClock
from kemps.table.commands import Cut, Decoy, HandCommand, Kemps, Pass, Signal, Swap
from kemps.table.messages import Gestured, Message, Passed, Swapped, Swept
from kemps.table.pace import SHOUT_MS, Pace, fidget_every_ms


class Play:
    __slots__ = (
        "_announce", "_bodies", "_dealt", "_pace", "_signals", "clock", "ends_at", "gesture_due",
        "hand", "late", "middle", "moves", "passed",
    )  # fmt: skip

    def __init__(
        self,
        hand: Hand,
        signals: Sequence[GestureName],
        pace: Pace,
        random: Random,
        announce: Callable[[Message], None],
    ) -> None:
        """With real faces there are no `signals`, and no character moves."""
        self.hand = self._dealt = hand
        self._signals, self._pace, self._announce = tuple(signals), pace, announce
        every = fidget_every_ms(hand.players)
        self._bodies = [
            Body(signals[team_of(seat, hand.players)], every, random)
            for seat in range(hand.players if signals else 0)
        ]
        self._time_gestures()
        self.middle = 0
        self.passed: set[int] = set()
        self.clock = self._new_clock(0)
        self.moves: list[moves.Move] = []
        self.late: list[moves.Call] = []
        self.ends_at = inf
        """When the hands are shown."""

    def go(self) -> None:
        """Turn up the first middle, unless this is only the end of a pause."""
        if not self.hand.middle:
            self.hand = self.hand.go()

    def time_left(self, ms: float) -> int | None:
        left = self.clock.due - ms
        return None if left == inf else round(left) if left > 0 else 0

    def apply(self, seat: int, command: HandCommand, ms: float) -> None:
        match command:
            case Swap() if command.middle == self.middle and self.ends_at == inf:
                self._swap(seat, command, ms)
            case Pass() if command.middle == self.middle and self.ends_at == inf:
                self._pass(seat, command, ms)
            case Kemps():
                self._call(moves.Kemps(seat, command.double, ms=round(ms)), ms)
            case Cut():
                self._call(moves.Cut(seat, command.at, command.double, ms=round(ms)), ms)
            case _ if self.hand.over or isinstance(command, Swap | Pass):
                raise IllegalMove("stale")
            case _ if not self._bodies:
                raise IllegalMove("real_has_no_gestures")
            case Signal():
                self._bodies[seat].signal(ms)
                self._time_gestures()
            case Decoy() if not self.hand.rules.decoys:
                raise IllegalMove("no_decoys")
            case Decoy():
                self._bodies[seat].decoy(command.gesture, ms)
                self._time_gestures()

    def gesture(self) -> None:
        """The one path by which any gesture reaches the table."""
        ms = self.gesture_due
        for seat, body in enumerate(self._bodies):
            if body.due == ms:
                gesture = body.move()
                if gesture == self._signals[team_of(seat, self.hand.players)]:
                    self.hand = self.hand.signal(seat)
                self.moves.append(moves.Gesture(seat, gesture, ms=round(ms)))
                self._announce(Gestured(seat, gesture))
        self._time_gestures()

    def sweep(self, ms: float) -> None:
        self.hand = self.hand.sweep()
        self.moves.append(moves.Sweep(ms=round(ms)))
        self.middle += 1
        self.passed.clear()
        self.clock = self._new_clock(ms)
        if self.hand.over:
            self.ends_at = ms + SHOUT_MS
        else:
            stock = len(self.hand.stock)
            self._announce(Swept(self.middle, self.hand.middle, stock, self.time_left(ms)))

    def record(self) -> HandRecord:
        dealt = tuple(" ".join(cards) for cards in self._dealt.held)
        stock = " ".join(self._dealt.stock)
        return HandRecord(dealt, stock, tuple(self.moves), self._signals, tuple(self.late))

    def _swap(self, seat: int, swap: Swap, ms: float) -> None:
        before = self.hand.middle
        self.hand = self.hand.swap(seat, swap.give, swap.take, swap.slot)
        slot = before.index(swap.take) if swap.slot is None else swap.slot
        give, take = self.hand.middle[slot], before[slot]  # The deck's own, which cost no memory.
        self.moves.append(moves.Swap(seat, give, take, slot, ms=round(ms)))
        self.passed.clear()
        self.clock.swapped(seat, ms)
        self._announce(Swapped(seat, slot, give, take, self.time_left(ms)))

    def _pass(self, seat: int, command: Pass, ms: float) -> None:
        if command.cards not in (None, self.hand.middle):
            raise IllegalMove("stale")
        if seat in self.passed:
            return
        self.passed.add(seat)
        if len(self.passed) == self.hand.players:
            self.sweep(ms)
        else:
            self._announce(Passed(len(self.passed)))

    def _call(self, call: moves.Call, ms: float) -> None:
        if not self.hand.over:
            self.hand = self.hand.call(call)
            self.moves.append(call)
            self.ends_at = ms + SHOUT_MS
            return
        self.hand.check_call(call)
        if all(other.seat != call.seat for other in (self.hand.called, *self.late) if other):
            self.late.append(call)

    def _time_gestures(self) -> None:
        self.gesture_due = min([body.due for body in self._bodies], default=inf)

    def _new_clock(self, ms: float) -> SweepClock:
        return SweepClock(self._pace, self.hand.players, not self.hand.stock, ms)
