"""Short runs of the examples that measure the bots. The manual's figures are from long ones."""

from importlib import import_module
from math import sqrt
from pathlib import Path

import pytest

from kemps.bots.loading import load_bot
from kemps.simulate import Lineup, play_matches, summarise

EXAMPLES = Path(__file__).parents[2] / "examples"


def trick(name):
    """This also puts the examples on the path, where they find each other."""
    return load_bot(f"{EXAMPLES / 'tricks.py'}:{name}")


def example(name):
    trick("Trick")
    return import_module(name)


def run(*teams, matches):
    lineup = Lineup.of(*teams)
    return summarise(lineup, play_matches(lineup, matches, seed=1))


def row_name(row):
    team = getattr(row.team, "__name__", row.team)
    return f"{team}-{row.against}" + "-signal_first" * row.signal_first


@pytest.mark.parametrize("row", example("strength").ROWS, ids=row_name)
def test_no_row_of_the_table_is_far_from_its_target(row):
    """So few matches catch only a collapse: the margin is 2.6 standard errors."""
    matches = 1 if row.most == 1 else 25 if row.least else 12 if row.most == 0.6 else 8
    summary = row.play(matches, seed=1)
    least, most = (
        rate + sign * 2.6 * sqrt(rate * (1 - rate) / matches)
        for rate, sign in ((row.least, -1), (row.most, 1))
    )
    assert summary.unfinished == 0
    assert least <= summary.win_rates[0] <= most


def test_normal_bots_make_a_lively_game_of_signals():
    summary = run("normal", "normal", matches=25)
    ends = summary.endings
    assert ends["right_cut"] >= 0.15 * summary.hands
    assert ends["wrong_cut"] + ends["wrong_kemps"] < 0.2 * summary.hands
    assert summary.after_signal["right_kemps"] > 0.8 * ends["right_kemps"]
    assert 20 <= summary.hand_seconds.mean <= 60


@pytest.mark.parametrize("name", ["CutOnTwo", "KempsOnAnything", "AlwaysSignalling"])
def test_a_trick_that_calls_blindly_loses(name):
    assert run(trick(name), "normal", matches=8).wins[1] >= 7


@pytest.mark.parametrize(("name", "matches"), [("AlwaysGesturing", 15), ("AlwaysSwapping", 30)])
def test_a_trick_that_makes_noise_loses(name, matches):
    wins = run(trick(name), "normal", matches=matches).wins
    assert wins[1] > wins[0]


def test_hard_bots_cut_more_and_more_on_a_signal_that_never_changes():
    by_hand = example("reading").cuts_on_a_kept_signal(matches=70, seed=1)
    first, last = by_hand[0], [sum(column) for column in zip(*by_hand[-4:], strict=True)]
    assert last[0] / last[1] > first[0] / first[1] + 0.15


def test_the_tells_can_be_spotted_from_a_seat():
    tallies = example("characters").tally(Lineup.of("easy", "easy"), matches=20, seed=1).values()
    spotted, right, fours = (
        sum(mine[name] for mine in tallies) for name in ("spotted", "spotted_fours", "fours")
    )
    assert right > 0.7 * spotted
    assert right > 0.5 * fours


def test_a_beginners_signals_are_answered():
    partners = example("partners")
    tally = partners.beside(partners.Beginner, "normal", seats=4, matches=15, seed=1)
    assert tally["answered"] >= 0.8 * tally["signals"] > 0
