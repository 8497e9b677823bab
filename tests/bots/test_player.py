"""The built-in bots, one habit at a time."""

from itertools import pairwise

import pytest

from kemps import Cut, Kemps, Rules
from kemps.table import commands as do
from tests.bots.alone import FOUR, LEFT, ME, NOTHING, PARTNER, RIGHT, Alone, share, sitter

SEEDS = range(200)
PERSON = sitter(None)


def first_swap(bot):
    return next(((swap.give, swap.take) for swap in bot.wait(4000).all(do.Swap)), None)


def test_it_gives_its_loneliest_card_for_the_rank_that_it_collects():
    assert first_swap(Alone("9S 9H 9D 2C", "5H 5D 9C KH")) == ("2C", "9C")


def test_it_gives_up_on_a_rank_that_was_swept():
    bot = Alone("9S 9H 9D 2C", "9C 3D 4H 6C")
    bot.sweep("2D 7H 8H JH")
    give, take = first_swap(bot)
    assert (give[0], take) == ("9", "2D")


def test_it_forgets_what_was_swept_long_ago():
    bot = Alone("9S 9H 9D 2C", "9C 3D 4H 6C")
    for middle in ("3H 4D 6D 7C", "3S 4S 6S 7D", "3C 4C 6H 7S", "2D 7H 8H JH"):
        bot.sweep(middle)
    assert first_swap(bot) is None


@pytest.mark.parametrize(
    ("level", "low", "high"), [("easy", 0, 0), ("normal", 0.2, 0.4), ("hard", 0.4, 0.6)]
)
def test_it_holds_back_a_card_that_an_opponent_collects(level, low, high):
    def blocks(seed):
        bot = Alone("KC 2S 5H 5D", kind=level, seed=seed)
        bot.collect(LEFT, "K")
        bot.sweep("5C 8H TH JH")
        return first_swap(bot) == ("2S", "5C")

    assert low <= share(blocks) <= high


def test_it_cuts_on_a_gesture_after_three_takes_of_a_rank_but_not_after_two():
    def cuts(takes, seed):
        bot = Alone(seed=seed)
        bot.collect(LEFT, "K", takes)
        bot.gesture(LEFT, "yawn")
        return bot.wait(2000).all(do.Cut) == [do.Cut(1, LEFT)]

    assert share(lambda seed: cuts(3, seed)) > 0.4
    assert share(lambda seed: cuts(2, seed)) == 0


def test_it_learns_a_signal_from_the_hands_that_are_shown():
    def cuts_on(gesture, seed):
        bot = Alone(kind="hard", seed=seed)
        for _ in range(3):
            bot.swap(LEFT, "3C", "QS")
            bot.gesture(LEFT, "yawn")
            bot.reveal(Kemps(RIGHT), True, (NOTHING, FOUR, NOTHING, NOTHING))
            bot.show(phase="playing", reveal=None)
        bot.sent.clear()
        bot.collect(LEFT, "K", 2)
        bot.gesture(LEFT, gesture)
        return bot.wait(2000).all(do.Cut)

    assert share(lambda seed: cuts_on("yawn", seed)) > 0.6
    assert share(lambda seed: cuts_on("ear", seed)) == 0


def test_it_signals_four_again_and_again_and_never_without():
    times = Alone(FOUR).wait(20_000).times(do.Signal)
    assert len(times) >= 5
    assert all(2000 < b - a < 4000 for a, b in pairwise(times))
    assert not Alone("9S 9H 9D 2C").wait(20_000).all(do.Signal)


def test_it_waits_to_signal_until_the_opponents_are_busy():
    for seed in SEEDS:
        calm, busy = Alone(FOUR, seed=seed), Alone(FOUR, seed=seed).wait(300)
        busy.swap(LEFT, "3C", "3D")
        assert busy.wait(5000).times(do.Signal)[0] < 1300 < calm.wait(5000).times(do.Signal)[0]


def test_holding_four_does_not_show_in_when_it_passes():
    def passes(cards):
        bots = [Alone(cards, seed=seed).wait(4000) for seed in range(1000)]
        for bot in bots:
            bot.swap(LEFT, "3C", "3D")
        return [sorted(b.wait(4000).times(do.Pass)[n] for b in bots) for n in (0, 1)]

    for with_four, without in zip(passes(FOUR), passes("9S 9H 2D 2C"), strict=True):
        assert with_four[::100] == pytest.approx(without[::100], abs=80)


def test_it_throws_decoys_only_where_they_are_allowed():
    decoys = Alone().wait(600_000).all(do.Decoy)
    assert len(decoys) > 10
    assert not Alone(rules=Rules(decoys=False)).wait(600_000).all(do.Decoy)


@pytest.mark.parametrize(
    ("me", "partner", "says"),
    [
        (sitter(), sitter("hard"), do.ChooseSignal),
        (sitter(), PERSON, do.SuggestNewSignal),
        (sitter(), sitter("program"), do.SuggestNewSignal),
        (sitter(), sitter(None, stand_in=True), do.SuggestNewSignal),
        (sitter(None, stand_in=True), sitter(), do.SuggestNewSignal),
    ],
)
def test_a_signal_that_was_read_is_changed_only_if_no_person_shares_it(me, partner, says):
    bot = Alone(FOUR, me=me, partner=partner)
    bot.gesture(ME, "wink")
    bot.wait(1000).reveal(Cut(LEFT, ME), True, (FOUR, NOTHING, NOTHING, NOTHING))
    (said,) = bot.all(do.TeamCommand)
    assert isinstance(said, says)
    assert said != do.ChooseSignal("wink")


def test_a_signal_is_kept_after_a_cut_that_did_not_follow_it():
    bot = Alone(FOUR)
    bot.reveal(Cut(LEFT, ME), True, (FOUR, NOTHING, NOTHING, NOTHING))
    assert not bot.all(do.TeamCommand)


@pytest.mark.parametrize(
    ("cards", "doubles", "double"),
    [(FOUR, True, True), (NOTHING, True, False), (FOUR, False, False)],
)
def test_it_calls_double_kemps_when_it_has_four_too(cards, doubles, double):
    bot = Alone(cards, partner=PERSON, rules=Rules(doubles=doubles))
    bot.gesture(PARTNER, "wink")
    assert bot.wait(2000).all(do.Kemps) == [do.Kemps(1, double)]


@pytest.mark.parametrize("doubles", [True, False])
def test_it_cuts_double_when_it_is_sure_of_both(doubles):
    def cuts_double(seed):
        bot = Alone(kind="hard", seed=seed, rules=Rules(doubles=doubles))
        for suit in "SHDC":
            bot.swap(LEFT, f"3{suit}", f"K{suit}")
            bot.swap(RIGHT, f"4{suit}", f"Q{suit}")
        bot.gesture(RIGHT, "yawn")
        return any(cut.double for cut in bot.wait(2000).all(do.Cut))

    assert (share(cuts_double) > 0) == doubles


def test_it_is_slower_at_the_gentler_paces():
    normal, relaxed, untimed = (
        Alone("9S 9H 9D 2C", "5H 5D 9C KH", pace=pace).wait(9000).times(do.Swap)[0]
        for pace in ("normal", "relaxed", "untimed")
    )
    assert 1500 < normal < relaxed / 1.5 < untimed / 1.5


def test_it_does_nothing_in_a_pause_or_a_countdown_and_then_goes_on():
    bot = Alone(FOUR, partner=PERSON)
    bot.gesture(PARTNER, "wink")
    bot.show(phase="countdown", paused="host")
    bot.wait(60_000).show(paused=None)
    assert not bot.wait(3000).sent
    bot.show(phase="playing")
    assert bot.wait(4000).all(do.Pass)
    assert bot.all(do.Signal)


def test_a_stream_of_swaps_does_not_put_off_its_move():
    bot = Alone("9S 9H 9D 2C", "3D 5D 9C KH")
    for give, take in [("3C", "3D"), ("3D", "3C")] * 20:
        bot.wait(100).swap(LEFT, give, take)
    assert bot.all(do.Swap)[0].take == "9C"


def test_it_passes_again_when_a_view_shows_that_its_pass_was_lost():
    bot = Alone(FOUR).wait(4000)
    bot.show()
    assert len(bot.wait(4000).all(do.Pass)) == 2
