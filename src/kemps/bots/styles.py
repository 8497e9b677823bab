"""Each character's style and tell, as data on top of a level."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from kemps.bots.skill import Skill
from kemps.signals.gestures import GestureName
from kemps.table.rivals import HABIT_SEAT, Rival

Habit = Literal["on_three", "on_reach", "on_four", "before_signal", "blurts", "goes_still"]
"""When a tell shows.

The first four are a gesture: on getting three of a kind, on reaching for the fourth card, on
getting it, and just before the signal. One who blurts signals the moment that they have four.
One who goes still gestures after every take but the one that makes four.
"""


class Tell(NamedTuple):
    habit: Habit
    gesture: GestureName | None = None


class Style(NamedTuple):
    name: str
    tell: Tell
    plus: Mapping[str, float] = {}
    """Added to these fields of the level's skill."""
    times: Mapping[str, float] = {}
    sets: Mapping[str, object] = {}

    def on(self, skill: Skill) -> Skill:
        changes: dict[str, Any] = dict(self.sets)
        changes |= {field: getattr(skill, field) + more for field, more in self.plus.items()}
        changes |= {field: getattr(skill, field) * by for field, by in self.times.items()}
        return skill._replace(**changes)


STYLES = (
    Style("hasty", Tell("blurts"), plus={"cuts_above": -0.15, "guesses": 0.05}),
    Style("counter", Tell("on_four", "nose"), plus={"kemps_on_count": 0.3, "cuts_on_count": 0.3},
          sets={"takes_kept": 4}),
    Style("bluffer", Tell("goes_still"), plus={"baits": 0.6}, times={"decoy_every_ms": 0.7}),
    Style("hoarder", Tell("on_three", "square"), plus={"blocks": 0.7}, sets={"blocks_after": 1}),
    Style("watcher", Tell("on_reach", "peek"), plus={"notices": 0.25, "gestures_kept": 1}),
    Style("restless", Tell("on_four", "stretch"), sets={"trades": 3, "fiddles": 1}),
    Style("patient", Tell("before_signal", "lean"), times={"waits_ms": 2}),
    Style("loyal", Tell("on_four", "fan"), sets={"changes_signal": "never"}),
    Style("secretive", Tell("on_reach", "ear"), sets={"changes_signal": "when_used"}),
    Style("cautious", Tell("before_signal", "scratch"), plus={"cuts_above": 0.3}),
    Style("stubborn", Tell("on_three", "fold"), sets={"trades": 0}),
    Style("dreamer", Tell("on_four", "yawn"), plus={"swept_kept": -4}, times={"read_ms": 1.15}),
)  # fmt: skip
"""By character, in the order of `kemps.table.names.CAST`."""

HABIT_SHOWS = 0.95
"""A rival's habit is there to be found, so it does not fade at higher levels as a tell does."""


def as_rival(skill: Skill, rival: Rival, seat: int) -> Skill:
    """The skill of whoever has this seat in a match on the ladder."""
    if seat not in rival.pair_seats:
        return skill
    return skill._replace(
        read_ms=skill.read_ms * rival.slowness,
        swap_ms=skill.swap_ms * rival.slowness,
        call_ms=skill.call_ms * rival.slowness,
        shows_tell=HABIT_SHOWS if seat == HABIT_SEAT else skill.shows_tell,
    )
