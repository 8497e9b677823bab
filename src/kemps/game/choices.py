"""A setting that has a few values to choose from, read as people type it."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from kemps.game.errors import InvalidInput, quoted

T = TypeVar("T")


def read_choice(setting: str, typed: object, choices: Sequence[T]) -> T:
    """The choice that was meant: "Carré coupé" is carre-coupe."""
    plain = typed
    if isinstance(typed, str):
        apart = unicodedata.normalize("NFD", typed.lower())
        unaccented = "".join(part for part in apart if unicodedata.category(part)[0] != "M")
        plain = "-".join(unaccented.replace("_", " ").split())
    for choice in choices:
        if choice == plain:
            return choice
    listed = ", ".join(str(choice).lower() for choice in choices)
    raise InvalidInput("bad_setting", setting=setting, value=quoted(typed), choices=listed)
