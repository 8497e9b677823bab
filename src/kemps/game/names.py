"""Names as people type them, made safe to show."""

import re
import unicodedata

from grapheme import graphemes

from kemps.game.errors import InvalidInput

LONGEST_NAME = 24
# Code points in one character. The longest emoji has ten; more is a tower of accents.
_LONGEST_CHARACTER = 10

# Controls, marks that turn the text around it, and blanks that pass for letters.
# The joiners U+200C and U+200D stay: Persian, Indic scripts and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff"
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
    r"\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0]"
)
# The categories of marks, spaces and formatting, which show nothing by themselves.
_INVISIBLE = ("M", "Z", "Cf")


def characters(name: str) -> list[str]:
    """Split text into characters as a reader counts them."""
    return list(graphemes(name))


def tidied(typed: str) -> str:
    """One line, with nothing in it that hides or turns text. Empty if nothing would show."""
    words = (_UNSEEN.sub("", word) for word in typed.split())
    line = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    if all(unicodedata.category(part).startswith(_INVISIBLE) for part in line):
        return ""
    return "".join(letter[:_LONGEST_CHARACTER] for letter in characters(line))


def read_name(typed: str) -> str:
    """Tidy a name in any script, or say why it cannot be one."""
    if len(typed) > 100 * LONGEST_NAME:
        raise InvalidInput("name_too_long", limit=LONGEST_NAME)
    if not (name := tidied(typed)):
        raise InvalidInput("name_empty")
    if len(characters(name)) > LONGEST_NAME:
        raise InvalidInput("name_too_long", limit=LONGEST_NAME)
    return name
