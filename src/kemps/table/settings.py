"""The rules as a table takes them."""

from collections.abc import Mapping
from typing import Any

from kemps.game.rules import Rules, read_rules
from kemps.game.settings import SETTINGS

_NEW_TABLE = {name: it.new_table for name, it in SETTINGS.items() if it.new_table is not None}


def table_rules(rules: Mapping[str, Any] | Rules | str | None) -> Rules:
    """A new table, live or simulated, has the floor unless its rules say `floor: false`."""
    named = rules if isinstance(rules, Mapping) else read_rules(rules).named()
    return Rules.read({**_NEW_TABLE, **named})
