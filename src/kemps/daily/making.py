"""Making a puzzle from its name: playing hands until five of them make a fair deduction."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from random import Random

import msgspec

from kemps.daily.clues import Clip, Clue, clue_from
from kemps.daily.match import PAIR, SEATS, draw_cast, play_hands
from kemps.game.errors import InvalidInput, quoted
from kemps.game.hand import team_of
from kemps.signals.gestures import GESTURES
from kemps.table.names import CAST

HANDS = 5
AIMS = ((5, 3, 2, 1, 1), (4, 2, 2, 1, 1), (5, 3, 1, 1, 1), (4, 2, 1, 1, 1))
"""How many gestures should be left after each hand. Each puzzle draws one of these."""
FUSSY_FOR = 30
"""After playing this many hands, any five that settle the answer will do."""
MOST_PLAYED = 90

_NAME = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])|practice-\d{1,9}", re.ASCII)


class Answer(msgspec.Struct, frozen=True):
    signal: str
    left: tuple[tuple[str, ...], ...]
    """The gestures that are still possible after each hand."""


class Puzzle(msgspec.Struct, frozen=True):
    name: str
    players: tuple[str, ...]
    characters: tuple[int, ...]
    pair: tuple[int, ...]
    hands: tuple[Clip, ...]
    answer: Answer


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise InvalidInput("no_puzzle", name=quoted(name))


def puzzle(name: str) -> Puzzle:
    """The puzzle for a date such as "2027-03-14", or for a name such as "practice-12"."""
    return next(filter(None, steps(name)))


def steps(name: str) -> Iterator[Puzzle | None]:
    """None after each hand that is played, so that a server can pause, and then the puzzle."""
    check_name(name)
    random = Random(f"daily {name}")
    cast, aim = draw_cast(random), random.choice(AIMS)
    clues: list[Clue] = []
    for played, hand in enumerate(islice(play_hands(cast, random), MOST_PLAYED), 1):
        signal = hand.signals[team_of(PAIR[0], SEATS)]
        if clue := clue_from(hand):
            clues.append(clue)
        if clue and (chosen := _choose(clues, aim, fussy=played <= FUSSY_FOR)):
            left = tuple(tuple(g for g in GESTURES if g in some) for some in _left(chosen))
            players, clips = tuple(CAST[n] for n in cast), tuple(clue.clip for clue in chosen)
            yield Puzzle(name, players, cast, PAIR, clips, Answer(signal, left))
            return
        yield None
    raise RuntimeError(f"the bots played no five hands that settle puzzle {name}")


def _choose(clues: Sequence[Clue], aim: Sequence[int], *, fussy: bool) -> list[Clue] | None:
    """The five that come nearest to the aim, of those that are good enough."""
    if len(clues) < HANDS:
        return None
    orders = [_follow(first, clues, aim) for first in clues if first.clip.call == "kemps"]
    good = [order for order in orders if _is_good(order, fussy=fussy)]
    return min(good, key=lambda order: _miss(order, aim), default=None)


def _follow(first: Clue, clues: Sequence[Clue], aim: Sequence[int]) -> list[Clue]:
    order = [first]
    while len(order) < HANDS:
        rest = (clue for clue in clues if clue not in order)
        # A Kemps is the plainer clue, so it wins a tie.
        order.append(min(rest, key=lambda c: (_miss([*order, c], aim), c.clip.call == "cut")))
    return order


def _is_good(order: Sequence[Clue], *, fussy: bool) -> bool:
    first, second, _, fourth, last = map(len, _left(order))
    if not fussy:
        return last == 1
    kempses = sum(clue.clip.call == "kemps" for clue in order)
    return first >= 3 and first > second >= 2 and fourth == 1 and kempses >= 3


def _miss(order: Sequence[Clue], aim: Sequence[int]) -> int:
    return sum(abs(len(left) - wanted) for left, wanted in zip(_left(order), aim, strict=False))


def _left(order: Sequence[Clue]) -> Iterator[frozenset[str]]:
    return accumulate((clue.allows for clue in order), frozenset.intersection)
