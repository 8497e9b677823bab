"""A hand played in steps of one second, in which every seat acts at once."""

from random import Random

from kemps.game.cards import Card
from kemps.game.hand import Hand
from kemps.game.moves import Call, Gesture
from kemps.signals.gestures import GESTURES, GestureName
from kemps.table.clock import SweepClock
from kemps.table.messages import Gestured, Message, Passed, Swapped, Swept
from kemps.table.pace import Pace, fidget_every_ms

STEP_MS = 1000
"""About one gesture, and about one reaction."""

_FIDGETS = {signal: [g for g in GESTURES if g != signal] for signal in (None, *GESTURES)}


class SteppedHand:
    """The cards and the sweep clock are the table's own. Only time is coarser."""

    __slots__ = ("_pace", "clock", "events", "hand", "middle", "now", "passed")

    def __init__(self, hand: Hand, pace: Pace, now: float) -> None:
        self.hand, self._pace, self.now = hand.go(), pace, now
        self.middle = 0
        self.passed: set[int] = set()
        self.clock = SweepClock(pace, hand.players, not self.hand.stock, now)
        self.events: list[Message] = []
        """What everyone has seen in this step, in order."""

    @property
    def time_left(self) -> int:
        return max(0, round(self.clock.due - self.now))

    def swap(self, seat: int, give: Card, take: Card, slot: int) -> bool:
        """False if the race for the card was lost."""
        if self.hand.middle[slot] != take:
            return False
        self.hand = self.hand.swap(seat, give, take, slot)
        self.passed.clear()
        self.clock.swapped(seat, self.now)
        self.events.append(Swapped(seat, slot, give, take, self.time_left))
        return True

    def pass_(self, seat: int) -> None:
        if seat not in self.passed:
            self.passed.add(seat)
            self.events.append(Passed(len(self.passed)))

    def gesture(self, seat: int, gesture: GestureName) -> None:
        if self.hand.signals:
            self.hand = self.hand.play(Gesture(seat, gesture))
        self.events.append(Gestured(seat, gesture))

    def fidget(self, seat: int, signal: GestureName | None, random: Random) -> None:
        """Perhaps move by chance, as often as a character at the table does."""
        if random.random() * fidget_every_ms(len(self.hand.held)) < STEP_MS:
            self.gesture(seat, random.choice(_FIDGETS[signal]))

    def call(self, call: Call) -> None:
        self.hand = self.hand.call(call)

    def sweep_if_due(self) -> None:
        players = len(self.hand.held)
        if len(self.passed) < players and self.now < self.clock.due:
            return
        self.hand = hand = self.hand.sweep()
        self.middle += 1
        self.passed.clear()
        self.clock = SweepClock(self._pace, players, not hand.stock, self.now)
        if hand.middle:
            self.events.append(Swept(self.middle, hand.middle, len(hand.stock), self.time_left))
