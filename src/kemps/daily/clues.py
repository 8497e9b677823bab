"""The last seconds of a hand, and what they prove about the pair's signal."""

from typing import Literal, NamedTuple

import msgspec

from kemps.daily.match import PAIR, RULES
from kemps.game.cards import Card, Cards
from kemps.game.hand import Hand
from kemps.game.moments import Moment, moments
from kemps.game.record import HandRecord
from kemps.signals.gestures import GESTURES
from kemps.table.debrief import play_again

LEAD_MS = 2000
"""Shown before the take that makes four."""
CUT_MS = 7000
"""Shown before a cut."""
LONGEST_MS = 12_000
_SETTLE_MS = 400
"""A still moment at the start of each clip."""


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """Only what someone across the table sees: a signal looks like any other gesture."""

    ms: int
    kind: Literal["gesture", "swap", "sweep"]
    seat: int | None = None
    gesture: str | None = None
    give: Card | None = None
    take: Card | None = None
    middle: Cards | None = None


class Clip(msgspec.Struct, frozen=True):
    middle: Cards
    events: tuple[Event, ...]
    ms: int
    """When the call comes."""
    call: Literal["kemps", "cut"]
    """The pair's right Kemps, or a cut at them, right or wrong."""
    caller: int
    held: tuple[Cards, ...]
    """The pair's cards at the call, in the order of their seats."""


class Clue(NamedTuple):
    clip: Clip
    allows: frozenset[str]
    """The gestures that may still be the signal, to someone who sees only this clip."""


def clue_from(written: HandRecord) -> Clue | None:
    """None for a hand that would mislead, take too long, or give the signal away."""
    start = play_again(written, RULES).start
    told = [moment for moment in moments(start, written) if not moment.late]
    call = told.pop()
    fours = {m.seat: m.ms for m in told if m.kind == "four" and m.seat in PAIR}
    if call.kind == "kemps" and call.seat in PAIR and len(fours) == 1 and call.seat not in fours:
        begin = min(fours.values()) - LEAD_MS
        signals = sum(m.kind == "signal" and m.seat in PAIR for m in told)
        if signals != 1 or call.ms - begin > LONGEST_MS:
            return None
    elif call.kind == "cut" and call.seat not in PAIR:
        begin = call.ms - CUT_MS
    else:
        return None
    if begin < 0:
        return None
    clip = _clip(start, told, call, begin)
    seen = [m for m in told if m.ms >= begin and m.gesture and m.seat in PAIR]
    with_four = {m.gesture for m in seen if m.four}
    without = {m.gesture for m in seen if not m.four}
    possible = (g for g in GESTURES if g not in without and (g in with_four or clip.call == "cut"))
    return Clue(clip, frozenset(possible))


def _clip(start: Hand, told: list[Moment], call: Moment, begin: int) -> Clip:
    middle, held, events = start.middle, [*start.held], []
    for m in told:
        if m.seat is not None and m.held:
            held[m.seat] = m.held
        ms = m.ms - begin + _SETTLE_MS
        if m.ms < begin:
            middle = m.middle or middle
        elif m.kind == "swap" or m.kind == "sweep":
            events.append(Event(ms, m.kind, m.seat, None, m.give, m.take, m.middle))
        elif m.gesture and m.seat in PAIR:
            events.append(Event(ms, "gesture", m.seat, m.gesture))
    assert call.seat is not None
    return Clip(
        middle,
        tuple(events),
        call.ms - begin + _SETTLE_MS,
        "cut" if call.kind == "cut" else "kemps",
        call.seat,
        tuple(held[seat] for seat in PAIR),
    )
