"""The codes that name tables and parties."""

import re
import secrets
import unicodedata

# No vowels, so that no code is a rude word; no 0, 1 or L, which are misread.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6
LONG = 12
"""For a party's table. Nobody types or guesses one, and none need be checked for a clash."""
QUICK = "QUICK"
"""The party that makes quick matches. It has vowels, so it is never drawn."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """The canonical spelling of a code typed in any case, with spaces or dashes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def is_code(code: str) -> bool:
    return code == QUICK or (len(code) in (LENGTH, LONG) and {*code} <= {*ALPHABET})


def masked(code: str) -> str:
    """For the log: a whole code would let its reader join the table."""
    return f"{code[:3]}***"
