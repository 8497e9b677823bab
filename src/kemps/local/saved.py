"""A table as the browser keeps it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from kemps.game.record import HandRecord
from kemps.table.state import Save


class Saved(msgspec.Struct):
    version: Literal[1]
    state: msgspec.Raw
    match: int
    hands: list[HandRecord]
    """Of that match, which is the latest."""


def keep(save: Save, before: Saved | None) -> tuple[Saved, dict[int, str]]:
    """The table after this save, and by number the record of each match that has just ended."""
    hands = {before.match: before.hands.copy()} if before else {}
    for match, _, hand in save.hands:
        hands.setdefault(match, []).append(hand)
    records = {
        match: msgspec.json.encode(replace(record, hands=tuple(hands[match]))).decode()
        for match, record, _ in save.ended
    }
    return Saved(1, msgspec.Raw(save.state), save.match, hands.get(save.match, [])), records
