"""Each member banks what their team won while they were in their seat. The best average leads.

Those who have played under half of the rounds come last, as one lucky round is a perfect average.
A tie goes to the better average lead over the table's next best team, then to more rounds played.
"""

from collections.abc import Container, Sequence
from functools import partial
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

    def merit(self, of_rounds: int) -> tuple[bool, float, float, int]:
        """Equal fractions of such small numbers divide to equal floats."""
        played = self.rounds
        return 2 * played >= of_rounds, self.points / played, self.lead / played, played


def standings(rounds: Sequence[Round], members: Container[int]) -> list[Tally]:
    """Of those of these members who have a result. A final or a practice is not counted."""
    tallies: dict[int, Tally] = {}
    rounds = [round for round in rounds if not (round.final or round.practice)]
    for table in (table for round in rounds for table in round.tables):
        scores = table.scores if table.result else None
        for number, points in enumerate(scores or ()):
            rival = max(other for n, other in enumerate(scores or ()) if n != number)
            for id in filter(members.__contains__, table.earners(number)):
                tally = tallies.setdefault(id, Tally(id))
                tally.rounds += 1
                # A bot's losses are no gain, and a corrected score may be less than its wins.
                banked = points - max(0, min(points, table.won_without(id)))
                if banked < 0:
                    banked = min(0, banked + table.lost_without(id))
                tally.points += banked
                tally.lead += banked - rival
    ranked: list[Tally] = []
    finished = (round for round in rounds if round.stage == "done")
    counted = sum(any(table.scores for table in round.tables) for round in finished)
    merit = partial(Tally.merit, of_rounds=counted)
    for _, equals in groupby(sorted(tallies.values(), key=merit, reverse=True), key=merit):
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
