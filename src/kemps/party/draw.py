"""Who plays with whom, and against whom, in one round."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Team: TypeAlias = tuple[int, ...]
"""Members' ids. One alone plays with a bot. Three take turns, with a real deck."""
Tables: TypeAlias = list[tuple[Team, ...]]

_BOT = 0
_TRIES = 30


class History:
    """How often each two members have been partners, and opponents."""

    def __init__(self, tables: Iterable[Sequence[Team]]) -> None:
        self._partners: Counter[tuple[int, int]] = Counter()
        self._opponents: Counter[tuple[int, int]] = Counter()
        for teams in tables:
            for team in teams:
                self._partners.update(combinations(sorted((*team, _BOT)[: max(2, len(team))]), 2))
            for one, other in combinations(teams, 2):
                self._opponents.update(_both(a, b) for a, b in product(one, other))

    def partnered(self, one: int, other: int) -> int:
        return self._partners[_both(one, other)]

    def opposed(self, one: Team, other: Team) -> int:
        return sum(self._opponents[_both(a, b)] for a, b in product(one, other))


def draw_mixed(ids: Sequence[int], history: History, random: Random) -> Tables:
    """New partners, with the fewest repeats, and then the same for opponents."""
    return _seat(_partners(ids, history, random), history, random)


def draw_fixed(
    ids: Sequence[int], partners: Mapping[int, int | None], history: History, random: Random
) -> Tables:
    """Those whose partner is missing play with one another."""
    here = set(ids)
    pairs: list[Team] = [(id, p) for id in ids if (p := partners[id]) in here and p and id < p]
    alone = [id for id in ids if partners[id] not in here]
    return _seat(pairs + _partners(alone, history, random), history, random)


def draw_by_standing(ranked: Sequence[int], history: History) -> Tables:
    """Each four in the order share a table: first with fourth, unless that is a repeat."""
    ids = [*ranked, *[_BOT] * (len(ranked) % 2)]
    six, ids = (ids[-6:], ids[:-6]) if len(ids) % 4 else ([], ids)
    groups = [ids[start : start + 4] for start in range(0, len(ids), 4)] + [six] * bool(six)

    def repeats(pairs: list[tuple[int, int]]) -> int:
        return sum(history.partnered(*pair) for pair in pairs)

    return [tuple(map(_team, min(_pairings(group), key=repeats))) for group in groups]


def without_bot(tables: Tables, random: Random) -> Tables:
    """With real decks, whoever would have had a bot joins a team, and its three take turns."""
    teams = [team for table in tables for team in table]
    alone = next((team for team in teams if len(team) == 1), None)
    if alone is None:
        return tables
    teams.remove(alone)
    joined = random.randrange(len(teams))
    teams[joined] += alone
    in_twos: Tables = list(zip(teams[::2], teams[1::2], strict=False))
    return [*in_twos[:-1], (*in_twos[-1], *teams[2 * len(in_twos) :])]


def _partners(ids: Sequence[int], history: History, random: Random) -> list[Team]:
    everyone = [*ids, *[_BOT] * (len(ids) % 2)]
    return [_team(pair) for pair in _match_up(everyone, history.partnered, random)]


def _seat(teams: list[Team], history: History, random: Random) -> Tables:
    """An odd team makes a table of six."""
    teams = random.sample(teams, len(teams))
    odd = teams.pop() if len(teams) % 2 else None
    tables: Tables = [*_match_up(teams, history.opposed, random)]
    if odd:
        tables.sort(key=lambda table: -sum(history.opposed(odd, team) for team in table))
        tables[-1] += (odd,)
    return tables


def _match_up(items: Sequence[T], cost: Callable[[T, T], int], random: Random) -> list[tuple[T, T]]:
    """The cheapest of some random pairings, each improved by letting two pairs trade."""
    best: tuple[int, list[tuple[T, T]]] | None = None
    # A big party has so many choices that its first try is as good as any.
    for _ in range(max(1, min(_TRIES, 600 // max(1, len(items))))):
        order = random.sample(items, len(items))
        pairs = list(zip(order[::2], order[1::2], strict=True))
        while _trade(pairs, cost):
            pass
        total = sum(cost(*pair) for pair in pairs)
        if best is None or total < best[0]:
            best = total, pairs
        if not total:
            break
    return best[1] if best else []


def _trade(pairs: list[tuple[T, T]], cost: Callable[[T, T], int]) -> bool:
    """Returns whether any trade lowered the cost."""
    improved = False
    for first in range(len(pairs)):
        for second in range(len(pairs)):
            (a, b), (c, d) = pairs[first], pairs[second]
            if not (own := cost(a, b)):
                break
            for one, other in (((a, c), (b, d)), ((a, d), (b, c))) if first != second else ():
                if cost(*one) + cost(*other) < own + cost(c, d):
                    pairs[first], pairs[second], improved = one, other, True
                    break
    return improved


def _pairings(ids: list[int]) -> list[list[tuple[int, int]]]:
    """Every way to pair these up, the most even first."""
    if not ids:
        return [[]]
    first, *rest = ids
    return [
        [(first, partner), *others]
        for partner in reversed(rest)
        for others in _pairings([id for id in rest if id != partner])
    ]


def _team(pair: tuple[int, int]) -> Team:
    return tuple(id for id in pair if id != _BOT)


def _both(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)
