"""The rules of one match: a preset, with any house rules."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, Literal, Self

import msgspec
from msgspec.structs import force_setattr

from kemps.game.cards import DECK, Cards
from kemps.game.choices import read_choice
from kemps.game.errors import InvalidInput, quoted
from kemps.game.names import characters
from kemps.game.settings import DATA, LIMITS, SETTINGS, check_names, read_setting
from kemps.words import Text, text

PRESETS: tuple[str, ...] = tuple(DATA["presets"])
TEAM_COUNTS = range(LIMITS["fewest_teams"], LIMITS["most_teams"] + 1)
TABLE_SIZES = tuple(2 * teams for teams in TEAM_COUNTS)
MOST_HANDS = LIMITS["most_hands"]
MOST_SWEEPS = LIMITS["most_sweeps"]
"""With `reshuffle`, this sweep ends the hand."""
_DOUBLE_CALLS: dict[str, str] = DATA["double_calls"]
_COMMON_NOUNS = DATA["common_noun_calls"]

_UNNAMED: Any = msgspec.UNSET
"""Stands for the default in rules.json, until `__post_init__` fills that in."""


class Rules(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """A preset with any house rules. `Rules()` is the classic game."""

    name: str = msgspec.field(default="classic", name="preset")
    """Only a label. It is `Rules.preset` that fills in a preset's settings."""
    scoring: Literal["points", "letters"] = _UNNAMED
    target: int = _UNNAMED
    word: str = _UNNAMED
    cut: Literal["team", "player"] = _UNNAMED
    doubles: bool = _UNNAMED
    decks: int = _UNNAMED
    decoys: bool = _UNNAMED
    kemps_call: str = _UNNAMED
    cut_call: str = _UNNAMED
    floor: bool = _UNNAMED
    wrong_call: Literal["lose", "pay"] = _UNNAMED
    signal_first: bool = _UNNAMED
    deck_size: int = _UNNAMED
    reshuffle: bool = _UNNAMED
    no_dealt_threes: bool = _UNNAMED
    name_signal: bool = _UNNAMED

    def __post_init__(self) -> None:
        force_setattr(self, "name", read_choice("preset", self.name, PRESETS))
        vars(self)["_unnamed"] = {name for name in SETTINGS if getattr(self, name) is _UNNAMED}
        for name, setting in SETTINGS.items():
            typed = getattr(self, name)
            value = setting.default if typed is _UNNAMED else read_setting(name, typed)
            force_setattr(self, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.read, (self.named(),)

    @classmethod
    def preset(cls, name: str = "classic", **house_rules: Any) -> Self:
        """A preset, changed as you like: `Rules.preset("letters", word="PIG")`."""
        check_names(house_rules)
        name = read_choice("preset", name, PRESETS)
        return cls(name=name, **DATA["presets"][name] | house_rules)

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        """Rules as a match record writes them."""
        house_rules = {name: value for name, value in settings.items() if name != "preset"}
        check_names(house_rules)
        return cls.preset(settings.get("preset", "classic"), **house_rules)

    def named(self) -> dict[str, Any]:
        """What `read` needs to make these rules. It leaves out a default that nobody chose."""
        unnamed = vars(self).get("_unnamed", set()) - DATA["presets"][self.name].keys()
        named = {name: getattr(self, name) for name in SETTINGS if name not in unnamed}
        return {"preset": self.name, **named}

    @property
    def letters(self) -> tuple[str, ...]:
        """The word, letter by letter."""
        return tuple(characters(self.word))

    @property
    def ranks(self) -> str:
        return str(DATA["ranks"][str(self.deck_size)])

    @cached_property
    def naming(self) -> bool:
        """Whether `name_signal` is on, and in force."""
        return self.name_signal and self.in_force("name_signal")

    @property
    def needs_signals(self) -> bool:
        """Whether the score depends on who made which gesture."""
        return self.signal_first or self.naming

    def decks_for(self, players: int) -> int:
        """One deck leaves a big table next to no stock, so it always plays with two."""
        limit = "two_decks_from" if self.deck_size == len(DECK) else "two_short_decks_from"
        return 2 if players >= LIMITS[limit] else self.decks

    def deck_for(self, players: int) -> Cards:
        """Every card that such a table plays with."""
        return _deck(self.ranks) * self.decks_for(players)

    def is_last_middle(self, middle: int, stock: int) -> bool:
        """Whether a sweep would end the hand. The first middle is 0."""
        return middle + 1 >= MOST_SWEEPS if self.reshuffle else not stock

    def in_force(self, setting: str) -> bool:
        """Whether the other settings let this one have an effect."""
        return all(getattr(self, name) == value for name, value in SETTINGS[setting].needs.items())

    def spoken(self, call: Literal["kemps", "cut"], double: bool = False) -> str | Text:
        """What a player shouts for this call."""
        words = self.kemps_call if call == "kemps" else self.cut_call
        if not double:
            return words
        if words in _DOUBLE_CALLS:
            return _DOUBLE_CALLS[words]
        return text("rules.double_call", call=words.lower() if words in _COMMON_NOUNS else words)


@cache
def _deck(ranks: str) -> Cards:
    return tuple(card for card in DECK if card[0] in ranks)


def read_rules(rules: Rules | str | None) -> Rules:
    """Wherever the library takes rules, a preset's name will do, and None is the classic game."""
    return rules if isinstance(rules, Rules) else Rules.preset(rules or "classic")


def check_table_size(players: int) -> None:
    # 4.0 equals 4, but `range` would refuse it.
    if players not in TABLE_SIZES or not hasattr(players, "__index__"):
        raise InvalidInput("bad_table_size", players=quoted(players))
