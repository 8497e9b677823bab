"""The settings of the rules, as rules.json describes them, and how each kind is read.

A new setting needs its entry there, a field of `Rules`, its words, and the code that obeys it.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from typing import Any, Literal

import msgspec

from kemps.game.choices import read_choice
from kemps.game.errors import InvalidInput, quoted
from kemps.game.names import LONGEST_NAME, read_name

DATA: dict[str, Any] = msgspec.json.decode(files("kemps.game").joinpath("rules.json").read_bytes())
LIMITS: dict[str, int] = DATA["limits"]

_SPELLING = re.compile(r"[\s.-]")
# Of a word's Unicode categories: letters, each with a few marks.
_WORD = re.compile(rf"(LM{{0,4}}){{1,{LIMITS['longest_word']}}}")
_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}


class Setting(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["choice", "switch", "target", "word", "call"]
    default: Any
    values: tuple[Any, ...] = ()
    """Of a choice, or of a switch: off, then on."""
    new_table: Any = None
    """The value at a new table whose rules do not name it, if that is not the default."""
    needs: dict[str, Any] = {}
    """The values that other settings must have for it to have an effect."""
    needs_characters: bool = False
    """It must keep its default wherever people make the signals themselves."""
    told: Literal["always", "never", "if_not_default", "if_not_preset"] = "if_not_default"
    """When the summary of the rules has a sentence for it."""
    suggestions: tuple[str, ...] = ()


SETTINGS = msgspec.convert(DATA["settings"], dict[str, Setting])
"""In the order of the form."""


def check_names(names: Iterable[object]) -> None:
    """A misspelled rule that was ignored would change the score."""
    for name in names:
        if name not in SETTINGS:
            raise InvalidInput("unknown_rule", rule=quoted(name), choices=", ".join(SETTINGS))


def read_setting(name: str, typed: object) -> object:
    match SETTINGS[name].kind:
        case "switch" if isinstance(SETTINGS[name].default, bool):
            return read_choice(name, typed, (True, False))
        case "choice" | "switch":
            return read_choice(name, typed, SETTINGS[name].values)
        case "target":
            return _read_target(typed)
        case "word":
            return _read_word(typed)
        case "call":
            return _read_call(typed)


def from_text(name: str, typed: object) -> object:
    """Files and command lines spell 3 as "3" or 3.0, and true as "yes". The rest is left as is."""
    kind = type(SETTINGS[name].default) if name in SETTINGS else str
    if kind is bool and isinstance(typed, str):
        typed = _SWITCHES.get(typed.lower(), typed)
    with suppress(msgspec.ValidationError, UnicodeError):  # `read_setting` says what is wrong.
        return msgspec.convert(typed, kind, strict=False)
    return typed


def _read_target(typed: object) -> int:
    if type(typed) is not int or not 1 <= typed <= LIMITS["highest_target"]:
        raise InvalidInput("bad_target", limit=LIMITS["highest_target"])
    return typed


def _read_word(typed: object) -> str:
    # People write the word as it is spelled out, too: K-E-M-P-S.
    word = _SPELLING.sub("", typed) if isinstance(typed, str) else ""
    word = unicodedata.normalize("NFC", word.upper())
    if not _WORD.fullmatch("".join(unicodedata.category(part)[0] for part in word)):
        raise InvalidInput("bad_word", limit=LIMITS["longest_word"])
    return word


def _read_call(typed: object) -> str:
    try:
        return read_name(typed if isinstance(typed, str) else "")
    except InvalidInput:
        raise InvalidInput("bad_call_words", limit=LONGEST_NAME) from None
