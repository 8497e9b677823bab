"""The six-character codes that name tables."""

import re
import secrets
import unicodedata

# No vowels, so that no code is a rude word; no 0, 1 or L, which are misread.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """The canonical spelling of a code typed in any case, with spaces or dashes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def is_code(code: str) -> bool:
    return len(code) == LENGTH and all(letter in ALPHABET for letter in code)


def masked(code: str) -> str:
    """For the log: a whole code would let its reader join the table."""
    return f"{code[:3]}***"
