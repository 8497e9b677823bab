"""A match: hands, one after another, until a team wins."""

from collections.abc import Sequence
from random import Random
from typing import Self

import msgspec
from msgspec.structs import replace

from kemps.game.cards import DECK
from kemps.game.errors import IllegalMove
from kemps.game.hand import Hand, team_of
from kemps.game.moves import Cut
from kemps.game.rules import MOST_HANDS, Rules, check_table_size, read_rules
from kemps.game.scoring import Outcome, Scores, result, score


class Match(msgspec.Struct, frozen=True):
    """The state of a match between two hands."""

    rules: Rules
    scores: Scores
    played: int = 0
    """How many hands are finished."""

    @classmethod
    def start(cls, players: int = 4, rules: Rules | str | None = None) -> Self:
        check_table_size(players)
        return cls(read_rules(rules), (0,) * (players // 2))

    @property
    def players(self) -> int:
        return 2 * len(self.scores)

    @property
    def dealer(self) -> int:
        return self.played % self.players

    @property
    def winners(self) -> tuple[int, ...]:
        return result(self.scores, self.rules).winners

    @property
    def losers(self) -> tuple[int, ...]:
        return result(self.scores, self.rules).losers

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def deal(self, random: Random, signals: Sequence[str] = ()) -> Hand:
        """Shuffle with the caller's generator, and deal the next hand."""
        self.check_open()
        deck = list(DECK * self.rules.decks_for(self.players))
        random.shuffle(deck)
        return Hand.deal(self.rules, self.players, deck, signals)

    def score(self, hand: Hand) -> "Match":
        """Count a finished hand, and move the deal on."""
        self.check_open()
        if not hand.over:
            raise IllegalMove("hand_unfinished")
        scores = score(self.scores, outcome_of(hand), self.rules)
        return replace(self, scores=scores, played=self.played + 1)

    def check_open(self) -> None:
        """Raise if the match can take no further hand."""
        if self.over:
            raise IllegalMove("match_over")
        if self.played >= MOST_HANDS:
            raise IllegalMove("too_many_hands", limit=MOST_HANDS)


def outcome_of(hand: Hand) -> Outcome | None:
    call = hand.called
    if call is None:
        return None
    team = team_of(call.seat, hand.players)
    if isinstance(call, Cut):
        return Outcome(team, "cut", hand.right, team_of(call.at, hand.players), call.double)
    return Outcome(team, "kemps", hand.right, double=call.double)
