"""Deciding to call Kemps or to cut, on a gesture or on a count."""

from random import Random
from typing import NamedTuple

from kemps.bots.counting import Count, Counter
from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.bots.skill import Skill, about
from kemps.bots.watching import Watcher
from kemps.game.hand import partner_of, team_of
from kemps.game.scoring import Outcome, result, score
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.words import Text, text

DOUBLE_CUT_ABOVE = 0.8
"""How sure it must be of both opponents at once."""
LAST_CHANCE_ABOVE = 0.85
"""How sure it must be to stake the match on a cut."""
KEMPS_ABOVE = 0.5
"""How sure a count must make it of its partner."""


class Plan(NamedTuple):
    """A call that a bot is about to make."""

    at: float
    command: do.Command
    why: Text | None = None
    """The reason for a cut, as told to the player who is cut."""
    gesture: GestureName | None = None
    """What set the cut off."""


class Caller:
    __slots__ = ("_counter", "_random", "_sight", "_skill", "_watcher")

    def __init__(
        self, sight: Sight, skill: Skill, counter: Counter, watcher: Watcher, random: Random
    ) -> None:
        self._sight, self._skill, self._random = sight, skill, random
        self._counter, self._watcher = counter, watcher

    def kemps(self, now: float) -> Plan:
        """A slow pace does not delay it, since that would only hurt the bot's partner."""
        sight = self._sight
        call = sight.kemps(double=sight.view.rules.doubles and sight.holds_four)
        return Plan(now + about(self._skill.call_ms, self._random), call)

    def on_take(self, seat: int, memory: Memory, now: float) -> Plan | None:
        sight, skill = self._sight, self._skill
        if len(memory.takes[seat]) < 2 or sight.view.rules.signal_first:
            return None
        count = self._counter.count(seat, memory, now)
        counters = self._counter.seats_counting
        if seat == sight.partner:
            # A person's four is theirs to signal, unless all four cards were taken in plain view.
            sure = count.chance > KEMPS_ABOVE and (sight.with_bot or count.takes == 4)
            keen = skill.kemps_on_count + (skill.hits_back if counters else 0)
            return self.kemps(now) if sure and self._random.random() < keen else None
        luck = self._count_luck()
        keen = min(1, skill.cuts_on_count + (skill.hits_back if seat in counters else 0))
        if luck < keen and self._sure_enough(count.chance, seat):
            return self._cut(seat, count.chance, memory, now, self._counted(count))
        if count.takes == 2 and count.chance and luck < skill.guesses:
            why = text("why_cut.guess", name=sight.name)
            return self._cut(seat, count.chance, memory, now, why)
        return None

    def on_sweep(self, memory: Memory, now: float) -> Plan | None:
        """Some teams leave a four uncalled for so long that the count alone is enough."""
        sight = self._sight
        if sight.view.rules.signal_first or self._count_luck() >= self._skill.hits_back:
            return None
        for seat in sight.opponents:
            if memory.third_take(seat):
                count = self._counter.count(seat, memory, now)
                if count.sign != "fresh" and self._sure_enough(count.chance, seat):
                    return self._cut(seat, count.chance, memory, now, self._counted(count))
        return None

    def on_gesture(
        self, seat: int, gesture: GestureName, memory: Memory, now: float
    ) -> Plan | None:
        sight, watcher = self._sight, self._watcher
        count = self._counter.count(seat, memory, now)
        belief = watcher.saw(seat, gesture, count.chance, now)
        if not self._sure_enough(belief, seat):
            return None
        if watcher.gone_still(seat, now) and not watcher.expects(seat, gesture):
            why = text("why_cut.still", name=sight.name)
        elif count.takes >= 3 and not watcher.expects(seat, gesture):
            why = self._counted(count)
        else:
            why = text("why_cut.gesture", name=sight.name)
        return self._cut(seat, belief, memory, now, why)._replace(gesture=gesture)

    def _count_luck(self) -> float:
        """A random number to compare with a chance. It grows with the number of opponents.

        Otherwise, at a big table, someone would cut on every third take.
        """
        return self._random.random() * len(self._sight.opponents) / 2

    def _sure_enough(self, belief: float, seat: int) -> bool:
        """It is warier when a wrong cut would lose the match, and letting a four go would not."""
        if belief <= self._skill.cuts_above:
            return False
        view = self._sight.view
        us, them = (team_of(each, len(view.seats)) for each in (self._sight.seat, seat))
        wrong_cut, their_kemps = (
            us in result(score(view.scores, outcome, view.rules), view.rules).losers
            for outcome in (Outcome(us, "cut", False, them), Outcome(them, "kemps", True))
        )
        return belief > LAST_CHANCE_ABOVE or their_kemps or not wrong_cut

    def _counted(self, count: Count) -> Text:
        key = "why_cut.four_takes" if count.takes == 4 else "why_cut.three_takes"
        return text(key, name=self._sight.name, ranks=text(f"ranks.{count.rank}"))

    def _cut(self, seat: int, belief: float, memory: Memory, now: float, why: Text) -> Plan:
        sight = self._sight
        other = self._counter.count(partner_of(seat, len(sight.view.seats)), memory, now)
        double = sight.view.rules.doubles and belief * other.chance > DOUBLE_CUT_ABOVE
        delay = about(self._skill.call_ms * sight.slowness, self._random)
        return Plan(now + delay, sight.cut(seat, double=double), why)
