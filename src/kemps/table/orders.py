"""All that passes between a party and one of its tables, by way of the database."""

from typing import Literal

import msgspec

from kemps.game.rules import Rules
from kemps.game.scoring import Scores


class Reservation(msgspec.Struct, frozen=True):
    key: str
    name: str
    character: int | None = None


class Orders(msgspec.Struct, frozen=True, kw_only=True):
    """How the table should be. Only the latest count, and following them twice changes nothing."""

    party: str
    """Its code."""
    rules: Rules
    seats: tuple[Reservation | None, ...]
    """A bot has each seat that is not reserved."""
    watchers: bool = False
    talk: bool = False
    paused: bool = False
    stop: Literal["after_hand", "now"] | None = None


class Report(msgspec.Struct, frozen=True):
    """How a table stood at its last save. Once its match is over, this is its result."""

    scores: Scores
    played: int
    """Hands."""
    over: bool
    in_hand: bool
    seated: tuple[str, ...]
    """The keys of those who have not left, or been replaced."""
