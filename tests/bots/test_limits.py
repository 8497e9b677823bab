"""No level, as any character, is quicker than a person or remembers everything."""

import pytest

from kemps.bots.skill import SKILLS
from kemps.bots.styles import STYLES
from kemps.table import commands as do
from kemps.table.names import CAST
from tests.bots.alone import LEFT, ME, PARTNER, Alone, character, share

READ_MS, SWAP_MS, CALL_MS = 1750, 630, 850
QUICKEST = 0.7


@pytest.mark.parametrize("level", SKILLS)
def test_every_character_stays_within_the_limits(level):
    for skill in (SKILLS[level], *(style.on(SKILLS[level]) for style in STYLES)):
        assert skill.read_ms >= READ_MS
        assert skill.swap_ms >= SWAP_MS
        assert skill.call_ms >= CALL_MS
        assert max(skill.sees_takes, skill.notices, skill.heeds_bot) < 1
        assert skill.takes_kept <= 4
        assert 0 < skill.swept_kept <= 14


@pytest.mark.parametrize("name", CAST)
def test_an_expert_acts_no_sooner_than_those_limits_allow(name):
    swaps, signals, calls = [], [], []
    for seed in range(25):
        bot = Alone("9S 2H 5D 8C", "3D 4H 6C 9C", kind="expert", seed=seed, me=character(name))
        start = bot.meet_a_counter().now
        swaps += [at - start for at in bot.wait(4000).times(do.Swap)[:1]]
        bot.collect(LEFT, "K").gesture(PARTNER, "wink")
        for give, take in (("2H", "9H"), ("5D", "9D"), ("8C", "9C")):
            bot.swap(ME, give, take)
        start = bot.now
        bot.wait(3000)
        signals += [at - start for at in bot.times(do.Signal)]
        calls += [at - start for at in bot.times(do.Kemps | do.Cut)]
    assert min(swaps) >= QUICKEST * (READ_MS + SWAP_MS)
    assert min(calls) >= QUICKEST * CALL_MS
    assert 300 <= min(signals) < 400


def test_an_expert_misses_some_takes():
    def cuts(seed):
        bot = Alone(kind="expert", seed=seed).meet_a_counter()
        return bot.collect(LEFT, "K").wait(1500).all(do.Cut)

    assert 0.55 < share(cuts) < 0.9


def test_an_expert_forgets_what_was_swept_long_ago():
    bot = Alone("9S 9H 9D 2C", "9C 3D 4H 6C", kind="expert")
    for middle in ("3H 4D 6D 7C", "3S 4S 6S 7D", "3C 4C 6H 7S", "TS TH TD JS", "2D 7H 8H JH"):
        bot.sweep(middle)
    assert not any(swap.give[0] == "9" for swap in bot.wait(4000).all(do.Swap))
