"""What a bot says outside a hand: about its own signal, and what it makes of the other teams'."""

from collections import deque
from collections.abc import Iterator
from math import inf
from random import Random

from kemps.bots.calling import LAST_CHANCE_ABOVE
from kemps.bots.sight import Sight
from kemps.bots.skill import Skill, about
from kemps.bots.watching import Watcher
from kemps.game.hand import team_of
from kemps.game.naming import WORTH
from kemps.game.scoring import result
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.table.messages import Marked

RETHINK_MS = 500
"""To change a signal or to name one. A table waits `BOTS_REST_MS` for bots."""
ECHO_MS = 1300
"""To make the signal back to a partner who tries it."""
SUSPECTS_ABOVE = 0.3
"""How sure it must be to tell a person of a suspect."""
HUNCH_ABOVE = 0.1
"""How sure it must be for a last guess, which costs nothing."""
_NAMED = 0.01
"""Scales the weight of a gesture once named: either the guess was wrong, or they must change it."""


class Conferrer:
    """Queues those commands, and sends each when it is due. It lasts for a match."""

    __slots__ = (
        "_change", "_decided", "_guessed_last", "_offered", "_random", "_saying", "_sight",
        "_skill", "_watcher", "due",
    )  # fmt: skip

    def __init__(self, sight: Sight, skill: Skill, watcher: Watcher, random: Random) -> None:
        self._sight, self._skill, self._watcher, self._random = sight, skill, watcher, random
        self._saying: deque[tuple[float, do.Command]] = deque()
        self._guessed_last = False
        self.next_hand(None)

    def next_hand(self, change: do.Command | None) -> None:
        """`change` chooses a new signal for its team, or suggests one."""
        self._change, self._offered, self._decided = change, False, False
        self._stop()

    def see_table(self, now: float) -> None:
        view = self._sight.view
        if view.ending and view.ending.guessing and not self._guessed_last:
            self._guessed_last = True
            self._stop()
            team, gesture, chance = max(self._suspects(), key=lambda suspect: suspect[2])
            if chance > HUNCH_ABOVE:
                self._say(do.LastGuess(team, gesture), now)
        elif view.phase == "between":
            self._confer(now)
        elif not view.ending:
            self._stop()

    def see_rehearsal(self, seat: int, now: float) -> None:
        # No random number is drawn, so its later play cannot show that there was a rehearsal.
        if seat == self._sight.partner and self._sight.is_bot and not self._saying:
            self._say(do.Rehearse(), now + ECHO_MS)

    def act(self) -> do.Command:
        _, command = self._saying.popleft()
        self.due = self._saying[0][0] if self._saying else inf
        return command

    def _confer(self, now: float) -> None:
        sight, view = self._sight, self._sight.view
        marks = view.you.marks if view.you else ()
        wanted = marks or view.rules.naming
        if wanted and sight.is_bot and not sight.with_bot and not self._offered:
            self._offered = True
            for mark in self._offers(marks):
                self._say(mark, now)
        if view.guessing is None and self._change:
            self._say(self._change, now + about(RETHINK_MS, self._random))
            self._change = None
        elif view.guessing is not None and view.you and view.you.may_guess and not self._decided:
            self._decided = True
            self._name(view.guessing, now)

    def _name(self, callers: int, now: float) -> None:
        view, belief = self._sight.view, self._watcher.beliefs[callers]
        us = team_of(self._sight.seat, len(view.seats))
        if_wrong = tuple(it + WORTH["wrong_guess"] * (n == us) for n, it in enumerate(view.scores))
        fatal = us in result(if_wrong, view.rules).losers
        gesture, needed = belief.suspect, self._skill.names_above
        if belief.chance(gesture) > (max(needed, LAST_CHANCE_ABOVE) if fatal else needed):
            belief.weigh(gesture, _NAMED)
            self._say(do.NameSignal(view.hand, gesture), now + about(RETHINK_MS, self._random))

    def _offers(self, marks: tuple[Marked, ...]) -> Iterator[do.Mark]:
        """Its suspects, in place of its earlier ones. It never writes over its partner's marks."""
        suspects = [(team, g) for team, g, chance in self._suspects() if chance > SUSPECTS_ABOVE]
        marked = {(mark.team, mark.gesture): mark.seat for mark in marks}
        for about_what, seat in marked.items():
            if seat == self._sight.seat and about_what not in suspects:
                yield do.Mark(*about_what)
        yield from (do.Mark(*suspect, "suspect") for suspect in suspects if suspect not in marked)

    def _suspects(self) -> Iterator[tuple[int, GestureName, float]]:
        """For each other team, its likeliest gesture and the chance of that."""
        for team, belief in enumerate(self._watcher.beliefs):
            if team != team_of(self._sight.seat, len(self._sight.view.seats)):
                yield team, belief.suspect, belief.chance(belief.suspect)

    def _say(self, command: do.Command, at: float) -> None:
        self._saying.append((at, command))
        self.due = self._saying[0][0]

    def _stop(self) -> None:
        self._saying.clear()
        self.due = inf
