"""Watching the opponents: which gesture may be their signal.

With q the belief that a player holds four, and b the belief that the gesture just seen is their
team's signal, the gesture makes it sqb / (sqb + (1 - q)(1 - b) / 15): a player with four makes the
signal a share s of the time, and one without makes any of the other 15. Under `signal_first` a cut
on any other gesture is wrong whatever they hold, so (1 - q) becomes 1. A signal that waits for a
sweep or a swap counts towards b only just after one.
"""

from math import inf

from kemps.bots.belief import Belief, Fit
from kemps.bots.sight import Sight
from kemps.bots.skill import Skill
from kemps.game.cards import is_four
from kemps.game.hand import partner_of
from kemps.game.moves import Cut, Kemps
from kemps.signals.gestures import GESTURE_MS, GESTURES, GestureName
from kemps.table.messages import Reveal
from kemps.table.pace import CUE_MS

# Someone who never stops swapping is hard to count, but gives a four away by stopping.
_RESTLESS_SWAPS = 6
"""A run this long, with no stop in it."""
_STILL_MS = 2300
_READING_MS = 1500
"""Added after a sweep, when everyone stops."""
_GONE_STILL = 0.25

# Someone who gestures without end is watched, and each of their gestures means less.
_FUSS_MS, _FUSS_BURST = 2500, 3
"""A player is fussing once they are this many gestures over a rate of one in that time."""
_FUSSING = 0.3

_SIGNALLING = 0.55
"""The share of gestures by a player with four that are the signal."""

_ON_CUE_MS = CUE_MS + GESTURE_MS
"""The latest that a signal can start after its moment."""
_ON_CUE = 1.6
"""Such a signal is this much likelier then than a gesture that may come at any time."""

_BLUFFED = 0.6
"""A wrong cut scales the odds of the next on that team by this. A right one undoes that."""

# What a gesture's weight is multiplied by once the hands are shown.
_ANSWERED = 100
"""The partner called Kemps straight after it."""
_WITHOUT_FOUR = 0.2
_MISLED = 0.03
_CHANGED = 0.02
"""It led to a right cut, after which most teams choose another."""
_ANSWER_MS = 2000
_DOUBT = 0.05
"""The share of belief that is spread evenly again after each hand: a team may change its signal."""


class Watcher:
    """It lasts for a match. It learns only from gestures that it saw, never from their absence."""

    __slots__ = (
        "_cut_on", "_fuss_until", "_seen", "_sight", "_skill", "_swaps", "_swept_at", "_teams",
        "_trust", "_were_kept", "beliefs", "swapped_at",
    )  # fmt: skip

    def __init__(self, sight: Sight, skill: Skill) -> None:
        self._sight, self._skill = sight, skill
        self._teams = len(sight.view.seats) // 2
        self.beliefs = [Belief() for _ in range(self._teams)]
        self._swept_at = -inf
        self.swapped_at = -inf
        """The time of the last swap by any seat, its own included."""
        self._seen: dict[int, list[tuple[GestureName, float, Fit]]] = {}
        self._swaps: dict[int, tuple[int, float]] = {}
        """For each opponent, the length of their run of swaps, and when they count as still."""
        self._fuss_until: dict[int, float] = {}
        self._trust = [1.0] * self._teams
        self._cut_on: GestureName | None = None
        self._were_kept: set[int] = set()
        """With `name_signal`: the teams whose signal has won, and is kept unless they change it."""

    def see_table(self) -> None:
        """With `name_signal` it is no secret when a team gives up a signal that has won."""
        view = self._sight.view
        kept = {team for team, is_kept in enumerate(view.kept) if is_kept}
        if view.phase == "playing":
            for team in self._were_kept - kept:
                self.beliefs[team] = Belief()
            self._were_kept.clear()
        self._were_kept |= kept
        if (shown := view.reveal) and shown.call and any(guess.right for guess in shown.guesses):
            self._were_kept.add(shown.call.seat % self._teams)

    def expects(self, seat: int, gesture: GestureName) -> bool:
        """Whether this is, more likely than not, the signal of that seat's team."""
        return self.beliefs[seat % self._teams].chance(gesture) > 0.5

    def restless(self, seat: int) -> bool:
        swaps = self._swaps.get(seat)
        return swaps is not None and swaps[0] >= _RESTLESS_SWAPS

    def gone_still(self, seat: int, now: float) -> bool:
        return self.restless(seat) and now > self._swaps[seat][1]

    def fussing(self, seat: int, now: float) -> bool:
        return self._fuss_until.get(seat, now) > now + _FUSS_BURST * _FUSS_MS

    def stirred(self, seat: int, now: float) -> None:
        """It always notices that someone moved, even if it misses which gesture it was."""
        self._fuss_until[seat] = max(now, self._fuss_until.get(seat, now)) + _FUSS_MS

    def swapped(self, seat: int, now: float) -> None:
        """Whatever this player did before, it was not the signal for the cards they now hold."""
        for gesture, _, fit in self._seen.pop(seat, ()):
            self.beliefs[seat % self._teams].weigh(gesture, _WITHOUT_FOUR, fit)
        run, still_at = self._swaps.get(seat, (0, now))
        still_after = _STILL_MS * self._sight.slowness
        self._swaps[seat] = (run + 1 if now <= still_at else 1), now + still_after

    def swept(self, now: float) -> None:
        self._swept_at = now
        for seat, (run, still_at) in self._swaps.items():
            if now <= still_at:
                reading = (_STILL_MS + _READING_MS) * self._sight.slowness
                self._swaps[seat] = run, now + reading

    def saw(self, seat: int, gesture: GestureName, counted: float, now: float) -> float:
        """Note a gesture, and return the chance that a cut is right. `counted` is the count's."""
        after_sweep, after_swap = (
            now - at <= _ON_CUE_MS for at in (self._swept_at, self.swapped_at)
        )
        fit = 1, _ON_CUE * after_sweep, _ON_CUE * after_swap
        seen = [*self._seen.get(seat, ()), (gesture, now, fit)]
        self._seen[seat] = seen[-self._skill.gestures_kept :]
        team = seat % self._teams
        q = max(counted, _GONE_STILL) if self.gone_still(seat, now) else counted
        b = self.beliefs[team].chance(gesture, (1, after_sweep, after_swap))
        four = _SIGNALLING * q * self.beliefs[team].chance(gesture, fit) * self._trust[team]
        if q < 0.5 and self.fussing(seat, now):  # Fussing cannot hide a strong count.
            four *= _FUSSING
        innocent = 1 if self._sight.view.rules.signal_first else 1 - q
        return four / (four + innocent * (1 - b) / (len(GESTURES) - 1))

    def cutting_on(self, gesture: GestureName | None) -> None:
        self._cut_on = gesture

    def learn(self, reveal: Reveal | None, called_at: float) -> None:
        """End a hand. There is no reveal for one that was broken off."""
        seen, cut_on = self._seen, self._cut_on
        self._seen, self._swaps, self._fuss_until, self._cut_on = {}, {}, {}, None
        if reveal is None:
            return
        call = reveal.call
        for seat, gestures in seen.items():
            four = is_four(reveal.held[seat])
            by_partner = isinstance(call, Kemps) and call.seat == partner_of(seat, len(reveal.held))
            belief = self.beliefs[seat % self._teams]
            for gesture, at, fit in gestures:
                if by_partner and four and called_at - at < _ANSWER_MS:
                    belief.weigh(gesture, _ANSWERED, fit)
                else:
                    belief.weigh(gesture, self._skill.insight if four else _WITHOUT_FOUR, fit)
        if cut_on and isinstance(call, Cut) and call.seat == self._sight.seat:
            team = call.at % self._teams
            if reveal.right:
                if team not in self._were_kept:
                    self.beliefs[team].weigh(cut_on, _CHANGED)
                self._trust[team] = min(1, self._trust[team] / _BLUFFED)
            else:
                self._trust[team] *= _BLUFFED
                self.beliefs[team].weigh(cut_on, _MISLED)
        for belief in self.beliefs:
            belief.doubt(_DOUBT)
