"""Each member banks their team's points. The best average leads.

A tie goes to the better average lead over the table's next best team, then to more rounds played.
"""

from collections.abc import Container, Iterable
from fractions import Fraction
from itertools import groupby

import msgspec

from kemps.party.rounds import Round


class Tally(msgspec.Struct):
    id: int
    rounds: int = 0
    points: int = 0
    lead: int = 0
    rank: int = 0
    """From 1. Equals share one."""

    @property
    def merit(self) -> tuple[Fraction, Fraction, int]:
        return Fraction(self.points, self.rounds), Fraction(self.lead, self.rounds), self.rounds


def standings(rounds: Iterable[Round], members: Container[int]) -> list[Tally]:
    """Of those of these members who have a result. The final is not counted."""
    tallies: dict[int, Tally] = {}
    for table in (table for round in rounds if not round.final for table in round.tables):
        scores = table.scores if table.result else None
        for number, points in enumerate(scores or ()):
            lead = points - max(other for n, other in enumerate(scores or ()) if n != number)
            for id in filter(members.__contains__, table.teams[number]):
                tally = tallies.setdefault(id, Tally(id))
                tally.rounds += 1
                tally.points += points
                tally.lead += lead
    ranked: list[Tally] = []
    by_merit = sorted(tallies.values(), key=lambda tally: tally.merit, reverse=True)
    for _, equals in groupby(by_merit, key=lambda tally: tally.merit):
        rank = len(ranked) + 1
        ranked += (msgspec.structs.replace(tally, rank=rank) for tally in equals)
    return ranked


def podium(final: Round | None, ranked: list[Tally]) -> list[list[int]]:
    """The first three places. A final that was played decides two, and a level one goes by rank."""
    ranks = {tally.id: tally.rank for tally in ranked}
    places: list[list[int]] = []
    if final and (scores := final.tables[0].scores):
        teams = [[id for id in team if id in ranks] for team in final.tables[0].teams]
        best = [min((ranks[id] for id in team), default=len(ranks)) for team in teams]
        places = [teams[n] for n in sorted((0, 1), key=lambda n: (-scores[n], best[n]))]
    rest = (tally for tally in ranked if not any(tally.id in place for place in places))
    places += ([t.id for t in equals] for _, equals in groupby(rest, key=lambda tally: tally.rank))
    return [place for place in places if place][:3]
