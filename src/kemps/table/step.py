"""What a room asks of its driver after each turn. A table's room and a party's both answer so."""

from typing import Generic, TypeVar

import msgspec

from kemps.table.messages import Envelope

S = TypeVar("S")


class Step(msgspec.Struct, Generic[S], frozen=True):
    save: S | None
    """To be stored before the mail is sent."""
    mail: list[Envelope]
    """For those on sockets. The room's own bots have had theirs."""
    due: float
