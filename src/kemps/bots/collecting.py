"""Card play: which card to take, and which to give for it."""

from random import Random

from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.bots.skill import Skill
from kemps.game.cards import Card

MOST_SWAPS = 6
"""On one middle. Then a bot only passes, so bots cannot trade cards for ever with no clock."""

# A rank is usually worth the number of its cards in reach: 1 for a single, 2 for a pair.
_BLOCKING = 1.6
_BLOCKING_EARLY = 1.3
_STALE = 0.3
_PARTNERS = 0.45
_COMING_BACK = 0.7
_WORTH_A_SWAP = 0.1


class Collector:
    """One hand's card play.

    A rank's worth counts the cards in hand and in the middle alike. The bot's own swaps leave that
    count as it was, so it never takes back what it has just put down.
    """

    __slots__ = ("_blocks", "_fiddles", "_memory", "_sight", "_skill", "_stale", "swaps")

    def __init__(self, sight: Sight, memory: Memory, skill: Skill, random: Random) -> None:
        self._sight, self._memory, self._skill = sight, memory, skill
        self._blocks = {rank for rank in sight.view.rules.ranks if random.random() < skill.blocks}
        self._stale, self._fiddles = "", skill.fiddles
        self.swaps = 0

    def new_middle(self) -> None:
        """A held card that is still unpaired becomes worth less than a new one."""
        held = [card[0] for card in self._sight.cards]
        self._stale = "".join(rank for rank in held if held.count(rank) == 1)[: self._skill.trades]
        self.swaps, self._fiddles = 0, self._skill.fiddles

    def choose(self) -> tuple[Card, Card] | None:
        """The card to give and the card to take, or None to pass."""
        sight = self._sight
        if self.swaps >= MOST_SWAPS or sight.holds_four:
            return None
        in_reach = "".join([card[0] for card in sight.cards + sight.middle])
        worth = {rank: self._worth(rank, in_reach.count(rank)) for rank in set(in_reach)}
        held = in_reach[:4]
        give = min(sight.cards, key=lambda card: (worth[card[0]], held.count(card[0])))
        take = max(sight.middle, key=lambda card: (worth[card[0]], held.count(card[0])))
        gain = worth[take[0]] - worth[give[0]]
        if gain > _WORTH_A_SWAP:
            return give, take
        if self._fiddles and gain == 0 and held.count(give[0]) == 1 and take[0] != give[0]:
            self._fiddles -= 1
            return give, take
        return None

    def _worth(self, rank: str, in_reach: int) -> float:
        if in_reach >= 4:
            return in_reach
        sight, memory = self._sight, self._memory
        if memory.dead(rank):
            return in_reach * _COMING_BACK if sight.view.rules.reshuffle else 0
        partners = memory.takes[sight.partner].count(rank)
        if partners >= in_reach:
            return in_reach * _PARTNERS / partners
        if in_reach > 1:
            return in_reach
        if rank in self._blocks:
            taken = max([memory.takes[seat].count(rank) for seat in sight.opponents])
            if taken >= self._skill.blocks_after:
                return _BLOCKING if taken > 1 else _BLOCKING_EARLY
        return 1 - _STALE if rank in self._stale else 1
