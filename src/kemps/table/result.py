"""Who played a match and how they scored. It is stored once, in the save that ends the match."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from kemps.game.hand import team_of
from kemps.game.match import Match
from kemps.game.record import HandRecord
from kemps.game.scoring import Scores
from kemps.table.roster import Roster


class Player(msgspec.Struct, frozen=True):
    """A person or a bot, as one of a team."""

    id: int
    name: str
    team: int
    seat: int | None
    """At the end of the match."""
    hands: int
    """How many finished hands they played for this team."""
    stayed: bool
    """Whether they were in the team at the end, seated or sitting out."""


class Result(msgspec.Struct, frozen=True):
    scores: Scores
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    players: tuple[Player, ...]
    """Those who were seated at the end come first, in the order of their seats."""

    @property
    def seated(self) -> tuple[Player, ...]:
        return self.players[: 2 * len(self.scores)]


def result_of(match: Match, hands: Sequence[HandRecord], roster: Roster) -> Result:
    played: Counter[tuple[int, int]] = Counter()
    names = {}
    for hand in hands[: match.played]:
        for seat, (id, name) in enumerate(zip(hand.ids, hand.players, strict=False)):
            played[id, team_of(seat, roster.size)] += 1
            names[id] = name
    at_the_end = [
        *((who, team_of(seat, roster.size)) for seat, who in enumerate(roster.seats) if who),
        *((p, p.sits_out_for) for p in roster.people if p.sits_out_for is not None),
    ]
    players = [
        Player(who.id, who.name, team, who.seat, played.pop((who.id, team), 0), stayed=True)
        for who, team in at_the_end
    ]
    players += [Player(id, names[id], team, None, n, False) for (id, team), n in played.items()]
    return Result(match.scores, match.winners, match.losers, tuple(players))
