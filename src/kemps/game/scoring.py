"""What a call is worth, and when a match is over. The scoring table itself is in rules.json."""

from typing import Literal, NamedTuple, TypeAlias

import msgspec

from kemps.game.rules import Rules
from kemps.game.settings import DATA

Scores: TypeAlias = tuple[int, ...]
"""Points, or the count of letters, for each team."""


class Outcome(msgspec.Struct, frozen=True):
    """A call as the scores see it. A hand in which the stock ran out has none."""

    team: int
    call: Literal["kemps", "cut"]
    right: bool
    against: int | None = None
    """The team that was cut."""
    double: bool = False


class Result(NamedTuple):
    """Team numbers. Both are empty until the match is over."""

    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()


def score(scores: Scores, outcome: Outcome | None, rules: Rules) -> Scores:
    """The scores after one more hand."""
    if outcome is None:
        return scores
    table = DATA["scoring"][rules.scoring]
    row = table.get(
        f"{'right' if outcome.right else rules.wrong_call}_{outcome.call}", table["wrong"]
    )
    change = row["change"] * (DATA["double_worth"] if outcome.double else 1)
    who: dict[str, set[int | None]] = {
        "callers": {outcome.team},
        "cut": {outcome.against},
        "others": {team for team in range(len(scores)) if team != outcome.team},
    }
    teams = who[row["who"]]
    after = (old + change if team in teams else old for team, old in enumerate(scores))
    if rules.scoring == "letters":
        whole_word = len(rules.letters)
        return tuple(min(letters, whole_word) for letters in after)
    return tuple(after)


def result(scores: Scores, rules: Rules) -> Result:
    """Who has won and who has lost."""
    teams = range(len(scores))
    if rules.scoring == "letters":
        spelled = tuple(team for team in teams if scores[team] >= len(rules.letters))
        fewest = tuple(team for team in teams if scores[team] == min(scores))
        return Result(fewest, spelled) if spelled else Result()
    if max(scores) < rules.target and not at_floor(min(scores), rules):
        return Result()
    most = tuple(team for team in teams if scores[team] == max(scores))
    return Result(most, tuple(team for team in teams if team not in most))


def at_floor(points: int, rules: Rules) -> bool:
    return rules.floor and points <= -rules.target
