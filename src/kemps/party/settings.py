"""What the organiser chooses, and a party's limits."""

from typing import Annotated, Literal

import msgspec

from kemps.game.rules import Rules
from kemps.table.settings import table_rules

MOST_MEMBERS = 200
MOST_RECORDS = 400
"""Members, with those who have left or been removed."""
MOST_ROUNDS = 50
MOST_PRACTICES = 5
MOST_BOARDS = 10
MOST_AWAITED = 200
"""Tables whose reports are read each second. The largest round has 50."""
PRACTICE_MINUTES = 3
"""The longest that a practice round lasts."""

Pairing = Literal["mixed", "standing", "fixed"]
PartyPace = Literal["normal", "relaxed"]
"""With no clock, one player who had put their phone down would stop a table."""
Minutes = Annotated[int, msgspec.Meta(ge=1, le=60)]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """A round keeps the pairing, minutes, pace, rules and cards with which it began."""

    pairing: Pairing = "mixed"
    minutes: Minutes = 5
    pace: PartyPace = "normal"
    rules: Rules = table_rules({})
    real_decks: bool = False
    real_faces: bool = False
    """The cards are on phones, and people signal themselves. Never on with `real_decks`."""
    made_up_names: bool = False
    talk: bool = False
    locked: bool = False

    @property
    def has_bots(self) -> bool:
        return not (self.real_decks or self.real_faces)
