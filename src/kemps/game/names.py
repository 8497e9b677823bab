"""Names as people type them, made safe to show."""

import unicodedata

import regex

from kemps.game.errors import InvalidInput

LONGEST_NAME = 24
# Code points in one character. The longest emoji has ten; more is a tower of accents.
_LONGEST_CHARACTER = 10

# Controls, marks that turn the text around it, and blanks that pass for letters.
# The joiners U+200C and U+200D stay: Persian, Indic scripts and emoji need them.
_UNSEEN = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0]"
)
_CHARACTER = regex.compile(r"\X")
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Cf}]")


def characters(name: str) -> list[str]:
    """Split text into characters as a reader counts them."""
    return _CHARACTER.findall(name)


def tidied(typed: str) -> str:
    """One line, with nothing in it that hides or turns text. Empty if nothing would show."""
    words = (_UNSEEN.sub("", word) for word in typed.split())
    line = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    if not _VISIBLE.search(line):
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
