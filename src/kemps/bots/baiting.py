"""Bait: making three of a kind look like four, to draw a wrong cut from someone who counts.

With two of the three taken in public, the bot puts the dealt one down and takes it back.
"""

from random import Random

from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.bots.skill import Skill
from kemps.game.cards import Card, Cards
from kemps.game.moves import Cut
from kemps.table.messages import Reveal

_PATIENCE = 2
"""It stops after so many hands in a row in which nobody bit."""


class Baiter:
    """Lays at most one bait a hand. It lasts for a match."""

    __slots__ = ("_back", "_dealt", "_ignored", "_laid", "_random", "_sight", "_skill", "_willing")

    def __init__(self, sight: Sight, skill: Skill, random: Random) -> None:
        self._sight, self._skill, self._random = sight, skill, random
        self._ignored = 0
        self._dealt: Cards = ()
        self._willing = self._laid = False
        self._back: tuple[Card, Card] | None = None

    def next_hand(self, reveal: Reveal | None) -> None:
        if self._laid and reveal:
            call = reveal.call
            bitten = isinstance(call, Cut) and not reveal.right and call.at == self._sight.seat
            self._ignored = 0 if bitten else self._ignored + 1
        self._laid, self._back, self._dealt = False, None, ()
        self._willing = self._random.random() < self._skill.baits and self._ignored < _PATIENCE

    def go(self) -> None:
        self._dealt = self._dealt or self._sight.cards

    def choose(self, memory: Memory) -> tuple[Card, Card] | None:
        """The card to give and the card to take, if this is the moment."""
        sight = self._sight
        # A person who counts would take the bait too, and call a wrong Kemps.
        if not (self._willing and sight.with_bot):
            return None
        takes, held = memory.takes[sight.seat], [card[0] for card in sight.cards]
        rank = takes[:1]
        if takes != rank * 2 or held.count(rank) != 3:
            return None
        dealt = next((c for c in sight.cards if c[0] == rank and c in self._dealt), None)
        if dealt is None or any(card[0] == rank for card in sight.middle):
            return None
        self._willing, self._laid = False, True
        self._back = sight.middle[0], dealt
        return dealt, sight.middle[0]

    def take_back(self) -> tuple[Card, Card] | None:
        """The second swap of a bait, if one is waiting. Asking clears it."""
        back, self._back = self._back, None
        return back
