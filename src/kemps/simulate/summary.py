"""What a run of matches adds up to."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import get_args

import msgspec

from kemps.simulate.endings import CallEnding, GuessEnding, HandEnding
from kemps.simulate.matches import Lineup, Played

_Z = NormalDist().inv_cdf(0.975)


class HandSeconds(msgspec.Struct, frozen=True):
    """From go to the call or the last sweep. The median and the ninth decile are to 0.1 s."""

    mean: float
    median: float
    p90: float


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    teams: tuple[str, ...]
    matches: int
    unfinished: int
    wins: tuple[int, ...]
    """With letters and three or more teams, a match can have several winners."""
    win_rates: tuple[float, ...]
    """Out of all matches: an unfinished one is nobody's win."""
    intervals: tuple[tuple[float, float], ...]
    """Wilson's 95% interval for each rate."""
    hands: int
    endings: dict[HandEnding, int]
    team_endings: tuple[dict[CallEnding, int], ...]
    """For each team, the hands that its own calls ended."""
    after_signal: dict[CallEnding, int]
    """How many of those calls followed a signal, by any team."""
    guesses: tuple[dict[GuessEnding, int], ...]
    """For each team, with `name_signal`."""
    hand_seconds: HandSeconds | None
    table_seconds: float
    """How long all this would have taken at a real table."""


def summarise(lineup: Lineup, matches: Iterable[Played]) -> Summary:
    wins, endings = [0] * len(lineup.teams), dict.fromkeys(get_args(HandEnding), 0)
    after_signal = dict.fromkeys(get_args(CallEnding), 0)
    team_endings = tuple(after_signal.copy() for _ in wins)
    guesses = tuple(dict.fromkeys(get_args(GuessEnding), 0) for _ in wins)
    tenths: Counter[int] = Counter()
    count = unfinished = 0
    hand_ms = table_ms = 0.0
    for match in matches:
        count += 1
        unfinished += not match.winners
        table_ms += match.ms
        for team in match.winners:
            wins[team] += 1
        for call in match.calls:
            team_endings[call.team][call.ending] += 1
            after_signal[call.ending] += call.after_signal
        for team, outcome in match.guesses:
            guesses[team][outcome] += 1
        for ending, ms in match.hands:
            endings[ending] += 1
            tenths[round(ms / 100)] += 1
            hand_ms += ms
    hands, seconds = tenths.total(), None
    if hands:
        mean = round(hand_ms / hands / 1000, 2)
        seconds = HandSeconds(mean, _quantile(tenths, 0.5) / 10, _quantile(tenths, 0.9) / 10)
    return Summary(
        teams=lineup.teams,
        matches=count,
        unfinished=unfinished,
        wins=tuple(wins),
        win_rates=tuple(round(won / max(count, 1), 4) for won in wins),
        intervals=tuple(wilson(won, count) for won in wins),
        hands=hands,
        endings=endings,
        team_endings=team_endings,
        after_signal=after_signal,
        guesses=guesses,
        hand_seconds=seconds,
        table_seconds=round(table_ms / 1000, 1),
    )


def wilson(wins: int, matches: int) -> tuple[float, float]:
    """Unlike the textbook interval, it is accurate for few matches and for rates near 0 or 1."""
    if not matches:
        return 0, 1
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (matches - wins) / matches + _Z**2 / 4)
    whole = matches + _Z**2
    return round(max(0.0, centre - spread) / whole, 4), round((centre + spread) / whole, 4)


def _quantile(counts: Counter[int], share: float) -> int:
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value
