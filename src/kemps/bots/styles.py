"""Each character's style and tell, as data on top of a level."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from kemps.bots.skill import Skill
from kemps.signals.gestures import GestureName
from kemps.table.names import CAST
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


_BY_NAME = {
    "Max": Style(Tell("blurts"), plus={"cuts_above": -0.15, "guesses": 0.05}),
    "Omar": Style(
        Tell("on_four", "nose"),
        plus={"kemps_on_count": 0.3, "cuts_on_count": 0.3},
        sets={"takes_kept": 4},
    ),
    "Nia": Style(Tell("goes_still"), plus={"baits": 0.6}, times={"decoy_every_ms": 0.7}),
    "Tess": Style(Tell("on_three", "square"), plus={"blocks": 0.7}, sets={"blocks_after": 1}),
    "Mei": Style(Tell("on_reach", "peek"), plus={"notices": 0.25, "gestures_kept": 1}),
    "Leo": Style(Tell("on_four", "stretch"), sets={"trades": 3, "fiddles": 1}),
    "Kofi": Style(Tell("before_signal", "lean"), times={"waits_ms": 2}),
    "Ruth": Style(Tell("on_four", "fan"), sets={"changes_signal": "never"}),
    "Priya": Style(Tell("on_reach", "ear"), sets={"changes_signal": "when_used"}),
    "Jo": Style(Tell("before_signal", "scratch"), plus={"cuts_above": 0.3}),
    "Dani": Style(Tell("on_three", "fold"), sets={"trades": 0}),
    "Finn": Style(Tell("on_four", "yawn"), plus={"swept_kept": -4}, times={"read_ms": 1.15}),
}
STYLES = tuple(_BY_NAME[name] for name in CAST)
"""By character."""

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
