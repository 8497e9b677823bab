"""The part of a party that outlives a restart."""

from functools import cached_property
from random import Random
from typing import Self

import msgspec

from kemps.party.members import Members
from kemps.party.rounds import Round
from kemps.party.settings import Settings


class PartyState(msgspec.Struct, kw_only=True, tag="party", dict=True):
    version: int = 1
    board_key: str
    settings: Settings = Settings()
    members: Members = msgspec.field(default_factory=Members)
    rounds: list[Round] = []
    over: bool = False
    demonstrating: bool = False

    @classmethod
    def new(cls, random: Random) -> Self:
        return cls(board_key=random.randbytes(16).hex())

    @property
    def round(self) -> Round | None:
        """The latest."""
        return self.rounds[-1] if self.rounds else None

    @property
    def counted(self) -> list[Round]:
        """All but the practice rounds."""
        return [round for round in self.rounds if not round.practice]

    @cached_property
    def drawn(self) -> set[int]:
        """Everyone who has had a seat. Whoever changes a round's teams calls `reseated`."""
        return {id for round in self.rounds for id in round.players}

    def reseated(self) -> None:
        vars(self).pop("drawn", None)

    @property
    def recent(self) -> list[Round]:
        """Those whose tables still get orders. A round may start as the last one's tables stop."""
        return self.rounds[-2:]

    @property
    def running(self) -> Round | None:
        return self.round if self.round and self.round.stage != "done" else None

    @property
    def finished(self) -> bool:
        """By the organiser's word, or by a final."""
        return self.over and not self.running
