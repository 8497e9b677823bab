"""The match record: one JSON file that holds a match."""

import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from kemps.game.cards import CardList, read_card
from kemps.game.choices import read_choice
from kemps.game.cues import SIGNAL_MOMENTS, SignalMoment
from kemps.game.errors import BadRecord, InvalidInput, KempsError, quoted
from kemps.game.moves import Call, Gesture, Move, Swap
from kemps.game.names import read_name
from kemps.game.naming import Guess
from kemps.game.rules import MOST_HANDS, Rules, check_table_size
from kemps.game.settings import from_text
from kemps.words import Text, text

FORMAT = "kemps-match"
VERSION = 1
LARGEST_RECORD = 16 * 1024 * 1024
MOST_OBJECTS, MOST_VALUES = 400_000, 2_000_000
"""16 MiB of swaps is under both. Other JSON of that size can take a gigabyte to read."""

# Some tools write 1 as 1.0 or "1".
_convert = partial(msgspec.convert, strict=False)


class HandRecord(msgspec.Struct, frozen=True):
    dealt: tuple[CardList, ...]
    """One string of four cards for each seat."""
    stock: CardList
    """Top first; the first four are the first middle."""
    moves: tuple[Move, ...] = ()
    signals: tuple[str, ...] = ()
    """One gesture for each team."""
    late: tuple[Call, ...] = ()
    """Calls that came after the first, and never score."""
    players: tuple[str, ...] = ()
    """Who played this hand, since seats can change owners during a match."""
    characters: tuple[int, ...] = ()
    real_signals: tuple[str, ...] = ()
    """With real faces: each team's signal from the catalogue, or "own"."""
    ids: tuple[int, ...] = ()
    """Beside `players`. An id is the same person throughout, whatever their name."""
    moments: tuple[SignalMoment, ...] = ()
    """Beside `signals`. With none, every signal is made at once."""
    guesses: tuple[Guess, ...] = ()
    """With `name_signal`: at the callers' gesture."""

    @property
    def signal_moments(self) -> tuple[SignalMoment, ...]:
        """For each team. One that the record leaves out is "now"."""
        named = dict(enumerate(self.moments))
        return tuple(named.get(team, "now") for team in range(len(self.dealt) // 2))


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    rules: Rules
    players: tuple[str, ...]
    ids: tuple[int, ...] = ()
    hands: tuple[HandRecord, ...] = ()

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)


class _Versioned(msgspec.Struct):
    version: int


class _FewSignals(msgspec.Struct):
    signals: Annotated[list[Any], msgspec.Meta(max_length=100)] = []
    guesses: Annotated[list[Any], msgspec.Meta(max_length=100)] = []
    moments: Annotated[list[Any], msgspec.Meta(max_length=100)] = []


class _Outline(msgspec.Struct):
    """A record with its hands unread, so that a fault in one can be given its place."""

    players: list[str]
    hands: list[Any]
    rules: dict[str, Any] = {}
    ids: tuple[int, ...] = ()


def read_record(data: bytes) -> Record:
    """Read a record's form. `replay` checks it against the rules."""
    if len(data) > LARGEST_RECORD:
        raise BadRecord("record_too_large", limit=LARGEST_RECORD // 1024**2)
    # Counted unparsed, so those inside strings count too. A record has few.
    objects = data.count(b"{")
    if objects > MOST_OBJECTS or objects + data.count(b"[") + data.count(b",") > MOST_VALUES:
        raise BadRecord("record_too_full", objects=MOST_OBJECTS, values=MOST_VALUES)
    try:
        raw = json.loads(data)
    except RecursionError:
        raise BadRecord("record_too_deep") from None
    except ValueError as error:
        raise BadRecord("record_not_json", cause=str(error)) from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise BadRecord("record_other_format", format=FORMAT)
    with blame(text("place.record")):
        version = _convert(raw, _Versioned).version
    if version != VERSION:
        raise BadRecord("record_version", version=quoted(version), known=VERSION)
    with blame(text("place.record")):
        outline = _convert(raw, _Outline)
        if len(outline.hands) > MOST_HANDS:
            raise InvalidInput("too_many_hands", limit=MOST_HANDS)
    with blame(text("place.rules")):
        rules = Rules.read({name: from_text(name, typed) for name, typed in outline.rules.items()})
    with blame(text("place.players")):
        check_table_size(len(outline.players))
        players = tuple(map(read_name, outline.players))
    hands = tuple(_read_hand(hand, number) for number, hand in enumerate(outline.hands, 1))
    return Record(rules=rules, players=players, ids=outline.ids, hands=hands)


@contextmanager
def blame(place: Text) -> Iterator[None]:
    """Report any refusal inside as a fault at this place in the record."""
    try:
        yield
    except KempsError as error:
        raise BadRecord("record_at", place=place, cause=error.text) from None
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord("record_at", place=place, cause=str(error)[:200]) from None


def _read_hand(raw: Any, hand: int) -> HandRecord:
    with blame(text("place.hand", hand=hand)):
        fields = _convert(raw, dict[str, Any])
        typed = _convert(fields, _FewSignals).moments
        moments = [read_choice("moments", moment, SIGNAL_MOMENTS) for moment in typed]
        moves = _convert(fields.get("moves", []), list[Any])
        record: HandRecord = _convert(fields | {"moves": [], "moments": moments}, HandRecord)
    record = replace(record, moves=tuple(_read_move(m, hand, n) for n, m in enumerate(moves, 1)))
    guesses = tuple(Guess(it.team, _read_gesture(it.gesture)) for it in record.guesses)
    record = replace(record, signals=tuple(map(_read_gesture, record.signals)), guesses=guesses)
    with blame(text("place.hand", hand=hand)):
        msgspec.json.encode(record)  # Raises on a lone surrogate, which JSON can spell.
    return record


def _read_move(raw: Any, hand: int, number: int) -> Move:
    with blame(text("place.move", hand=hand, move=number)):
        move: Move = _convert(raw, Move)
        if isinstance(move, Swap):
            return replace(move, give=read_card(move.give), take=read_card(move.take))
        if isinstance(move, Gesture):
            return replace(move, gesture=_read_gesture(move.gesture))
        return move


def _read_gesture(typed: str) -> str:
    """The score can depend on "Wink" being the signal "wink"."""
    typed = typed.strip()
    # Normalising can make text 18 times as long, and no gesture's name needs so much.
    plain = unicodedata.normalize("NFKC", typed) if len(typed) <= 100 else typed
    return plain.lower().strip().rstrip(".")
