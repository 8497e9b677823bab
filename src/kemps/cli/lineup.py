"""Who plays in the simulator, and by which rules, as typed on the command line."""

import re
from typing import Any

from kemps.bots.levels import BotKind
from kemps.bots.loading import load_bot
from kemps.game.errors import InvalidInput, quoted
from kemps.game.rules import Rules, check_table_size
from kemps.game.settings import SETTINGS, from_text


def read_seats(typed: str, seats: int | None) -> tuple[BotKind, ...]:
    pairs = [team.split("+") for team in re.split(r"[,;]", typed) if team.strip()]
    if not pairs or any(len(pair) > 2 for pair in pairs):
        raise InvalidInput("bad_teams")
    if seats is None:
        seats = max(4, 2 * len(pairs))
    check_table_size(seats)
    if 2 * len(pairs) > seats:
        raise InvalidInput("too_many_teams", teams=len(pairs), seats=seats)
    pairs += pairs[-1:] * (seats // 2 - len(pairs))
    # Partners sit opposite: one of each team, and then the other of each.
    return tuple(load_bot(pair[side]) for side in (0, -1) for pair in pairs)


def read_house_rules(preset: str, typed: list[str]) -> Rules:
    settings: dict[str, Any] = {"preset": preset}
    for rule in typed:
        name, equals, value = (part.strip() for part in rule.partition("="))
        name = name.lower().replace("-", "_")
        if not equals:
            raise InvalidInput("bad_rule", rule=quoted(rule), choices=", ".join(SETTINGS))
        settings[name] = from_text(name, value)
    return Rules.read(settings)
