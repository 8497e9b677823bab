"""Names at a table: the characters' own, and telling two people with one name apart."""

from collections.abc import Iterable
from importlib.resources import files
from itertools import count

import msgspec

from kemps.game.names import LONGEST_NAME, characters

CAST = msgspec.json.decode(
    files(__package__).joinpath("cast.json").read_bytes(), type=tuple[str, ...]
)
"""The characters, by the names that they have when a bot plays them."""


def unused_name(name: str, others: Iterable[str]) -> str:
    """The name itself, or else "Ann 2", "Ann 3" and so on."""
    taken = {other.casefold() for other in others}
    stem = "".join(characters(name)[: LONGEST_NAME - 4])
    numbered = (f"{stem} {number}" if number > 1 else name for number in count(1))
    return next(choice for choice in numbered if choice.casefold() not in taken)


def unused_character(wanted: int | None, others: Iterable[int]) -> int:
    """The one that is wanted, or else the first that is free, if any is."""
    free = {*range(len(CAST))} - {*others}
    return wanted if wanted is not None and wanted in free else min(free, default=wanted or 0)
