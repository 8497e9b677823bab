"""Which of a partner's signals a player answered, and which they missed."""

from collections.abc import Sequence
from typing import NamedTuple

from kemps.game.hand import partner_of
from kemps.game.moments import Moment

QUICKEST_MS = 250
"""Nobody answers a gesture sooner: a call this close to a signal was for an earlier one."""
FAIR_CHANCE_MS = 1500
"""A signal counts as missed only if the hand went on this long after it."""


class Sighting(NamedTuple):
    call: Moment | None
    spotted: Moment | None
    missed: list[Moment]


def sighting(told: Sequence[Moment], seat: int, players: int) -> Sighting:
    partner = partner_of(seat, players)
    signals = [m for m in told if m.kind == "signal" and m.seat == partner and m.four]
    call = next((m for m in told if m.kind == "kemps" and m.seat == seat), None)
    seen = [m for m in signals if call and m.ms + QUICKEST_MS <= call.ms]
    if call and seen:
        # A second press just before the call was not what the caller answered.
        answered = next((m for m in seen if m.ms + FAIR_CHANCE_MS > call.ms), seen[-1])
        return Sighting(call, answered, seen[: seen.index(answered)])
    return Sighting(call, None, [m for m in signals if m.ms + FAIR_CHANCE_MS <= end_of(told)])


def end_of(told: Sequence[Moment]) -> int:
    return next((moment.ms for moment in reversed(told) if not moment.late), 0)
