"""The story of a match: it settles what players argue about afterwards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from kemps.game.cards import Cards
from kemps.game.cues import SignalMoment
from kemps.game.hand import Hand, partner_of
from kemps.game.match import Match
from kemps.game.moments import Moment, moments
from kemps.game.moves import Cut, Kemps
from kemps.game.record import Record
from kemps.game.replay import replay
from kemps.game.rules import Rules
from kemps.game.scoring import Scores
from kemps.game.sightings import FAIR_CHANCE_MS, Sighting, end_of, sighting
from kemps.game.spent import Spent, spent_signals
from kemps.game.summary import Summary, summarise
from kemps.game.verdict import Guessed
from kemps.words import Text, text

MISTAKEN_MS = 3000
"""A gesture this close before a wrong call may have caused it."""


class Remark(msgspec.Struct, frozen=True):
    ms: int
    text: Text


class Tally(msgspec.Struct):
    """One player's match."""

    name: str
    spotted: int = 0
    """Signals of the partner's that this player answered with a call."""
    missed: int = 0
    calls: int = 0
    """Of Kemps, not counting late ones."""
    right_calls: int = 0
    cuts: int = 0
    right_cuts: int = 0
    quickest_ms: int | None = None
    """From the partner's signal to the call."""
    id: int | None = None
    """As at the table, if the record has ids."""


class HandStory(msgspec.Struct, frozen=True):
    players: tuple[str, ...]
    characters: tuple[int, ...]
    dealer: int
    held: tuple[Cards, ...]
    middle: Cards
    signals: tuple[str, ...]
    signal_moments: tuple[SignalMoment, ...]
    real_signals: tuple[str, ...]
    moments: tuple[Moment, ...]
    verdict: Text | None
    remarks: tuple[Remark, ...]
    scores: Scores
    """After the hand, and its guesses."""
    kept: tuple[bool, ...]
    """With `name_signal`: whether each team came to the hand with a kept signal."""
    guesses: tuple[Guessed, ...]


class Story(msgspec.Struct, frozen=True):
    rules: Rules
    hands: tuple[HandStory, ...]
    tallies: tuple[Tally, ...]
    winners: tuple[int, ...]
    """Teams. None win a match that did not finish."""
    summary: Summary | None
    spent: tuple[Spent, ...]


_Seating = dict[int | str, str]
"""The players' names in seat order, keyed by id, or by name in a record with no ids."""


def tell_story(record: Record) -> Story:
    """Raises `BadRecord` if the record breaks the rules."""
    hands, whole = [], replay(record)
    seatings = [
        _seating(played.players, written.ids if written.players else record.ids)
        for written, played in zip(record.hands, whole.hands, strict=True)
    ]
    tallies, rows = _rows(_seating(record.players, record.ids), seatings)
    before = Match.start(len(record.players), record.rules)
    for written, played, row in zip(record.hands, whole.hands, rows, strict=True):
        names, hand = _told_apart(played.players), played.hand
        told = tuple(moments(played.start, written))
        sightings = [sighting(told, seat, len(names)) for seat in range(len(names))]
        for seat, tally in enumerate(row):
            _count(tally, seat, sightings[seat], hand)
        remarks = [
            *_on_signals(told, sightings, names, silent=not written.signals),
            *_on_late_calls(told, hand, names),
        ]
        if written.signals:  # Without them, a signal cannot be told from noise.
            remarks += _on_mistaken_call(told, hand, sightings, names)
        hands.append(
            HandStory(
                players=names,
                characters=written.characters,
                dealer=played.dealer,
                held=played.start.held,
                middle=played.start.middle,
                signals=written.signals,
                signal_moments=written.signal_moments,
                real_signals=written.real_signals,
                moments=told,
                verdict=played.verdict,
                remarks=tuple(sorted(remarks, key=lambda remark: remark.ms)),
                scores=played.match.scores,
                kept=before.kept_among(written.signals),
                guesses=played.guesses,
            )
        )
        before = played.match
    summary = summarise(record, whole.match)
    spent = spent_signals(zip(record.hands, (hand.moments for hand in hands), strict=True))
    return Story(record.rules, tuple(hands), tallies, whole.match.winners, summary, spent)


def _seating(names: Sequence[str], ids: Sequence[int]) -> _Seating:
    """Ids that are not one for each seat are no help, and are left out."""
    if len(set(ids)) == len(ids) == len(names):
        return dict(zip(ids, names, strict=True))
    return {name: name for name in _told_apart(names)}


def _rows(
    header: _Seating, seatings: Sequence[_Seating]
) -> tuple[tuple[Tally, ...], list[list[Tally]]]:
    """A tally for each person under their latest name, and for each hand, the tally of each seat.

    A match may have begun before records had ids. There a name means the first id to have it.
    """
    first_id: dict[str, int | str] = {}
    for seating in (*seatings, header):
        for who, name in seating.items():
            if isinstance(who, int):
                first_id.setdefault(name, who)

    def people(seating: _Seating) -> list[int | str]:
        return [first_id.get(who, who) if isinstance(who, str) else who for who in seating]

    latest: dict[int | str, str] = {}
    for seating in (header, *seatings):
        latest.update(zip(people(seating), seating.values(), strict=True))
    tallies = {
        who: Tally(name, id=who if isinstance(who, int) else None)
        for who, name in zip(latest, _told_apart(latest.values()), strict=True)
    }
    return tuple(tallies.values()), [[tallies[who] for who in people(it)] for it in seatings]


def _told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Number repeated names. A newcomer may take a leaver's name, and a record may have any."""
    seen: Counter[str] = Counter()
    told = []
    for name in names:
        seen[name] += 1
        told.append(f"{name} ({seen[name]})" if seen[name] > 1 else name)
    return tuple(told)


def _count(tally: Tally, seat: int, seen: Sighting, hand: Hand) -> None:
    tally.missed += len(seen.missed)
    if seen.call and seen.spotted:
        tally.spotted += 1
        ms = seen.call.ms - seen.spotted.ms
        tally.quickest_ms = min(ms, tally.quickest_ms or ms)
    if isinstance(hand.called, Kemps) and hand.called.seat == seat:
        tally.calls += 1
        tally.right_calls += hand.right
    if isinstance(hand.called, Cut) and hand.called.seat == seat:
        tally.cuts += 1
        tally.right_cuts += hand.right


def _on_signals(
    told: Sequence[Moment], sightings: Sequence[Sighting], names: Sequence[str], silent: bool
) -> Iterator[Remark]:
    """`silent` is a hand whose record knows no signals, so their absence means nothing."""
    for seat, name in enumerate(names):
        other = partner_of(seat, len(names))
        (call, spotted, missed), partner = sightings[other], names[other]
        own = [moment for moment in told if moment.seat == seat]
        if missed:
            key = "story.missed_at_first" if spotted else "story.missed"
            yield Remark(missed[0].ms, text(key, name=name, partner=partner, count=len(missed)))
        if call and spotted:
            took = call.ms - spotted.ms
            yield Remark(spotted.ms, text("story.spotted", name=name, partner=partner, ms=took))
        if bluff := next((m for m in own if m.kind == "signal" and not m.four), None):
            yield Remark(bluff.ms, text("story.bluff", name=name))
        made = next((m for m in reversed(own) if m.kind == "four"), None)
        if made and own[-1].four and (held_for := end_of(told) - made.ms) >= FAIR_CHANCE_MS:
            quiet = not silent and not any(m.kind == "signal" and m.four for m in own)
            key = "story.never_signalled" if quiet else "story.held_four"
            yield Remark(made.ms, text(key, name=name, ms=held_for))


def _on_late_calls(told: Sequence[Moment], hand: Hand, names: Sequence[str]) -> Iterator[Remark]:
    if hand.called is None:
        return
    first, *late_calls = (moment for moment in told if moment.words)
    for late in late_calls:
        said = text(
            "story.late",
            first=names[hand.called.seat],
            first_call=first.words or "",
            name=names[late.seat or 0],
            call=late.words or "",
            ms=late.ms - first.ms,
        )
        yield Remark(late.ms, said)


def _on_mistaken_call(
    told: Sequence[Moment], hand: Hand, sightings: Sequence[Sighting], names: Sequence[str]
) -> Iterator[Remark]:
    call = hand.called
    if not isinstance(call, Kemps) or hand.right or sightings[call.seat].spotted:
        return
    partner, since = partner_of(call.seat, len(names)), end_of(told) - MISTAKEN_MS
    recent = [m for m in told if m.seat == partner and m.gesture and m.ms >= since]
    if recent and recent[-1].kind == "noise":
        said = text("story.mistaken", name=names[call.seat], partner=names[partner])
        yield Remark(recent[-1].ms, said)
