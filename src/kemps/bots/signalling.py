"""A bot's own gestures: the signal, decoys, and its character's tell."""

from math import inf
from random import Random

from kemps.bots.attention import STARE_MS
from kemps.bots.sight import Sight
from kemps.bots.skill import SOONEST_SIGNAL_MS, Skill, about
from kemps.bots.styles import Habit, Tell
from kemps.bucket import TokenBucket
from kemps.game.cards import Card
from kemps.game.moves import Call, Cut
from kemps.signals.gestures import GESTURE_MS, GESTURES, GestureName
from kemps.table import commands as do
from kemps.table.messages import Reveal
from kemps.table.pace import DECOY_BURST, DECOY_EVERY_MS

GUESSING_MS = 3000
"""Under `signal_first`: the mean wait to signal a four that its takes have given away."""
READ_WITHIN_MS = 3500
"""A cut this soon after the signal is taken as a sign that the signal has been read."""


class Signaller:
    """Times the gestures, and decides when to change the signal. It lasts for a match."""

    __slots__ = (
        "_decoy_at", "_decoys", "_random", "_sight", "_signal_at", "_signalled_at", "_skill",
        "_tell", "_tell_at", "_unhurried", "_waiting_for_quiet", "_was_read", "due",
    )  # fmt: skip

    def __init__(self, sight: Sight, skill: Skill, tell: Tell | None, random: Random) -> None:
        self._sight, self._skill, self._tell, self._random = sight, skill, tell, random
        self._signalled_at = -inf
        """When it last saw either of its team make the signal."""
        self._was_read = False
        self._decoys = TokenBucket(DECOY_BURST - 1, DECOY_EVERY_MS)
        """Well inside what the table allows."""
        self.stop()

    def stop(self) -> None:
        self.due = self._signal_at = self._decoy_at = self._tell_at = inf
        self._waiting_for_quiet = False
        self._unhurried = False
        """Whether the signal to come is the first for this four, with time for a tell before it."""

    def go(self, now: float) -> None:
        self._plan_decoy(now)
        self.review(now)

    def review(self, now: float) -> None:
        """Start or stop signalling, to match its cards."""
        if not self._sight.holds_four:
            self._signal_at, self._waiting_for_quiet = inf, False
        elif self._signal_at == inf:
            self._signal_at = now + about(self._skill.waits_ms, self._random)
            self._waiting_for_quiet = self._unhurried = True
        self._set_due()

    def reaching(self, give: Card, take: Card, now: float) -> None:
        kept = [card[0] for card in self._sight.cards if card != give]
        if kept == [take[0]] * 3 and self._shows("on_reach"):
            self._tell_at = now
            self._set_due()

    def took(self, card: Card, now: float, *, given_away: bool, counted: bool) -> None:
        """`given_away`: three of its takes were of this rank. `counted`: an opponent counts."""
        sight = self._sight
        alike = "".join(sight.cards).count(card[0])
        soon = now + SOONEST_SIGNAL_MS * (1 + self._random.random() / 3)
        self.review(now)
        signal_first = sight.view.rules.signal_first
        if alike == 4 and ((given_away and counted and not signal_first) or self._shows("blurts")):
            self._signal_at, self._waiting_for_quiet, self._unhurried = soon, False, False
        elif alike == 4 and given_away and signal_first and self._skill.hits_back:
            # A cut is wrong until it has signalled, so it keeps a counter guessing when.
            self._signal_at = soon + self._random.expovariate(1 / GUESSING_MS)
            self._waiting_for_quiet = False
        if self._tell and self._tell.habit == "goes_still":
            gestures = alike < 4 or not self._shows("goes_still")
        else:
            gestures = alike >= 3 and self._shows("on_four" if alike == 4 else "on_three")
        # A tell never holds up a signal that cannot wait.
        if gestures and self._signal_at > soon:
            self._tell_at = soon
        self._set_due()

    def eyes_elsewhere(self, now: float) -> None:
        """The opponents have new cards to look at, so this is a quiet moment to signal."""
        if self._waiting_for_quiet:
            self._signal_at = min(self._signal_at, now + about(self._skill.swap_ms, self._random))
            self._set_due()

    def act(self, now: float) -> do.Command | None:
        command: do.Command | None
        tell = self._tell.gesture if self._tell else None
        if self._tell_at <= now:
            command, self._tell_at = self._decoy(tell, now), inf
        elif self._signal_at > now:
            command = self._decoy(None, now)
            self._plan_decoy(now)
        else:
            if self._unhurried and self._shows("before_signal"):
                command, self._signal_at = self._decoy(tell, now), now + GESTURE_MS
            else:
                command = self._sight.send_signal()
                self._signal_at = now + about(self._skill.repeats_ms, self._random)
            self._waiting_for_quiet = self._unhurried = False
        self._set_due()
        return command

    def saw_signal(self, now: float) -> None:
        self._signalled_at = now

    def hear_call(self, call: Call, now: float, *, given_away: bool) -> None:
        sight = self._sight
        cut_at_us = isinstance(call, Cut) and call.at not in sight.opponents
        just_signalled = now - self._signalled_at < READ_WITHIN_MS * sight.slowness
        self._was_read = cut_at_us and just_signalled and not given_away

    def next_hand(self, reveal: Reveal | None) -> do.Command | None:
        """A new signal, or if a person shares the old one a suggestion, or nothing."""
        sight, habit = self._sight, self._skill.changes_signal
        read = self._was_read and reveal is not None and reveal.right
        used = self._signalled_at > -inf
        self._was_read, self._signalled_at = False, -inf
        self.stop()
        if not (sight.with_bot and sight.is_bot):
            return do.SuggestNewSignal() if read else None
        if (read and habit != "never") or (used and habit == "when_used"):
            gesture = self._random.choice([g for g in GESTURES if g != sight.signal])
            if self._random.random() < self._skill.picks_moment:
                return do.ChooseSignal(gesture, self._random.choice(("sweep", "swap")))
            return do.ChooseSignal(gesture)
        return None

    def _shows(self, habit: Habit) -> bool:
        has_it = self._tell is not None and self._tell.habit == habit
        return has_it and self._random.random() < self._skill.shows_tell

    def _decoy(self, gesture: GestureName | None, now: float) -> do.Command | None:
        sight = self._sight
        # The signal is drawn too, or its absence would give it away. The table disguises it.
        gesture = gesture or self._random.choice(GESTURES)
        return sight.decoy(gesture) if sight.view.rules.decoys and self._decoys.take(now) else None

    def _plan_decoy(self, now: float) -> None:
        gap = self._random.expovariate(1 / self._skill.decoy_every_ms) * self._sight.slowness
        self._decoy_at = now + STARE_MS + gap

    def _set_due(self) -> None:
        self.due = min(self._signal_at, self._decoy_at, self._tell_at)
