"""The rules as a table takes them."""

from collections.abc import Mapping
from typing import Any

from kemps.game.rules import Rules


def table_rules(settings: Mapping[str, Any]) -> Rules:
    return Rules.read(settings)
