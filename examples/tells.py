"""Spotting each character's tell from what a seat can see, and a bot that cuts on it.

kemps simulate --teams examples/tells.py:TellReader,normal
"""

from math import inf

from tricks import Trick

from kemps.bots import BotCommand, Gestured, Message, Sight, Swapped
from kemps.bots.styles import STYLES
from kemps.signals.gestures import GESTURE_MS

AT_ONCE_MS = 450
SOON_MS = 1500
"""Time for a gesture that had to wait for another to end."""
STILL_WAITING_MS = 6000


class Spotter:
    """Watches one character for one hand. A fidget can look like any tell, so it also counts."""

    def __init__(self, character: int) -> None:
        self.tell = STYLES[character].tell
        self.takes = ""
        self.three_of = ""
        self.took_at = self.moved_at = self.told_at = -inf

    @property
    def collecting(self) -> bool:
        return self.takes.count(self.takes[-1:]) >= 2

    def swapped(self, give: str, take: str, now: float) -> bool:
        """Each of these returns whether the character now seems to hold four."""
        self.takes, self.took_at = self.takes.replace(give[0], "", 1) + take[0], now
        if self.tell.habit == "on_reach":
            return self.collecting and now - self.told_at < SOON_MS
        return take[0] == self.three_of

    def gestured(self, gesture: str, now: float) -> bool:
        habit, since_take, self.moved_at = self.tell.habit, now - self.took_at, now
        if habit == "blurts":
            return self.collecting and since_take < AT_ONCE_MS
        if gesture != self.tell.gesture:
            return False
        self.told_at = now
        if habit == "on_three":
            self.three_of = self.takes[-1] if since_take < SOON_MS else self.three_of
            return False
        within = STILL_WAITING_MS if habit == "before_signal" else SOON_MS
        return self.collecting and since_take < within

    def waited(self, now: float) -> bool:
        due = max(self.took_at, self.moved_at + GESTURE_MS) + AT_ONCE_MS
        still = self.moved_at < self.took_at and due < now
        return self.tell.habit == "goes_still" and self.collecting and still


class TellReader(Trick):
    """Knows the tell of the player on its team's left, and cuts whenever it shows."""

    def __init__(self) -> None:
        self.spotters: dict[int, Spotter] = {}
        self.told_in = -1
        """The last hand in which the tell showed."""

    def react(self, table: Sight, message: Message) -> BotCommand | None:
        seat = min(table.seat, table.partner) + 1
        who = table.view.seats[seat]
        if not (who and table.playing):
            return None
        if table.view.hand not in self.spotters:
            self.spotters = {table.view.hand: Spotter(who.character)}
        spotter = self.spotters[table.view.hand]
        spotted = spotter.waited(table.now)
        if isinstance(message, Swapped) and message.seat == seat:
            spotted = spotter.swapped(message.give, message.take, table.now)
        elif isinstance(message, Gestured) and message.seat == seat:
            spotted |= spotter.gestured(message.gesture, table.now)
            spotted |= self.told_in == table.view.hand
        if spotted and table.view.rules.signal_first and self.told_in != table.view.hand:
            # The four does not count until it is signalled, so it waits for the next gesture.
            self.told_in = table.view.hand
            return None
        return table.cut(seat) if spotted else None
