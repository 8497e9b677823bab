"""The characters' styles and tells."""

from collections import Counter

import pytest

from kemps import Cut, Kemps, Rules
from kemps.bots.skill import SKILLS
from kemps.bots.styles import STYLES
from kemps.simulate import Lineup
from kemps.table import commands as do
from kemps.table.names import CAST
from tests.bots.alone import FOUR, LEFT, ME, NOTHING, PARTNER, Alone, character, share
from tests.bots.test_strength import example

LEO = CAST.index("Leo")


def test_no_two_characters_play_alike_or_share_a_tell():
    assert len({style.on(SKILLS["normal"]) for style in STYLES} - {SKILLS["normal"]}) == len(CAST)
    assert len({style.tell for style in STYLES}) == len(CAST)


def shows_tell(name, seed, *, kind="normal", rules=None, **seat):
    """It is left to reach for the card that makes its three or its four."""
    tell = STYLES[CAST.index(name)].tell
    cards = "9S 9H 5D 2C" if tell.habit == "on_three" else "9S 9H 9D 2C"
    me = character(name, **seat)
    bot = Alone(cards, "9C 3D 4H 6C", kind=kind, seed=seed, me=me, rules=rules or Rules())
    while not bot.all(do.Swap):
        bot.wait(100)
    (swap,), took_at = bot.all(do.Swap), bot.now
    bot.swap(ME, swap.give, swap.take)
    if tell.habit == "blurts":
        return bot.wait(450).all(do.Signal)
    if tell.habit == "goes_still":
        return not [at for at in bot.wait(450).times(do.Decoy) if at >= took_at]
    return do.Decoy(1, tell.gesture) in bot.wait(7000).all(do.Decoy)


@pytest.mark.parametrize("name", CAST)
def test_a_tell_fades_at_higher_levels(name):
    easy, hard, expert = (
        sum(bool(shows_tell(name, seed, kind=kind)) for seed in range(80))
        for kind in ("easy", "hard", "expert")
    )
    assert easy > 65 > hard > expert > 0


@pytest.mark.parametrize("name", ["Max", "Omar"])
@pytest.mark.parametrize("seat", [{"bot": None, "stand_in": True}, {"bot": "program"}])
def test_a_stand_in_or_a_program_has_no_tell(name, seat):
    assert share(lambda seed: shows_tell(name, seed, level=None, **seat)) < 0.04


def test_a_tell_is_no_way_round_a_ban_on_decoys():
    assert share(lambda seed: shows_tell("Omar", seed, rules=Rules(decoys=False))) == 0


@pytest.mark.parametrize(
    ("name", "call", "changes"),
    [
        ("Ruth", Cut(LEFT, ME), False),
        ("Leo", Cut(LEFT, ME), True),
        ("Leo", Kemps(PARTNER), False),
        ("Priya", Kemps(PARTNER), True),
    ],
)
def test_characters_differ_in_when_they_change_the_signal(name, call, changes):
    bot = Alone(FOUR, me=character(name))
    bot.gesture(ME, "wink")
    bot.wait(1000).reveal(call, True, (FOUR, NOTHING, NOTHING, NOTHING))
    assert bool(bot.all(do.ChooseSignal)) == changes


def test_leo_swaps_cards_for_the_sake_of_it():
    tallies = example("characters").tally(Lineup(("normal",) * 4, characters=(LEO,)), 20, seed=1)
    leo = tallies.pop(LEO)
    others = sum(tallies.values(), Counter())
    assert leo["swaps"] / leo["hands"] > 1.15 * others["swaps"] / others["hands"]
