"""Calls on a count, bait, the reason for a cut, and the house rules that change them."""

import pytest

from kemps import Cut, Kemps, Rules
from kemps.table import commands as do
from tests.bots.alone import (
    FOUR,
    LEFT,
    ME,
    NOTHING,
    PARTNER,
    RIGHT,
    Alone,
    character,
    share,
    sitter,
)


def calls(seat, seed, *, kind="expert", cards=NOTHING, **table):
    bot = Alone(cards, kind=kind, seed=seed, **table).meet_a_counter()
    return bot.collect(seat, "K").wait(1900).all(do.Kemps | do.Cut)


@pytest.mark.parametrize("kind", ["hard", "expert"])
@pytest.mark.parametrize(("seat", "call"), [(LEFT, do.Cut(2, LEFT)), (PARTNER, do.Kemps(2))])
def test_it_calls_on_a_third_take_once_the_other_team_has(kind, seat, call):
    assert share(lambda seed: calls(seat, seed, kind=kind) == [call]) > 0.4

    def calls_first(seed):
        return Alone(kind=kind, seed=seed).collect(seat, "K").wait(1900).all(type(call))

    assert share(calls_first) < 0.2


def test_easy_never_calls_on_a_count():
    assert share(lambda seed: calls(LEFT, seed, kind="easy")) == 0


def test_a_count_is_checked_against_its_own_cards():
    assert share(lambda seed: calls(LEFT, seed, cards="KC 5H 8D JC")) == 0


@pytest.mark.parametrize("partner", [sitter(None), sitter("program")])
def test_it_leaves_a_person_to_signal(partner):
    assert share(lambda seed: calls(PARTNER, seed, partner=partner)) == 0


@pytest.mark.parametrize("seat", [LEFT, PARTNER])
def test_it_makes_no_call_on_a_count_where_the_signal_must_come_first(seat):
    assert share(lambda seed: calls(seat, seed, rules=Rules(signal_first=True))) == 0


@pytest.mark.parametrize(
    ("rules", "scores", "cuts"),
    [
        (Rules(floor=True), (-4, 0), False),
        (Rules(floor=True), (-4, 4), True),
        (Rules(floor=False), (-4, 0), True),
        (Rules(floor=True, wrong_call="pay"), (-4, 0), True),
    ],
)
def test_it_stakes_the_match_on_a_count_only_if_it_must(rules, scores, cuts):
    assert (share(lambda seed: calls(LEFT, seed, rules=rules, scores=scores)) > 0) == cuts


def test_it_distrusts_a_card_that_was_put_down_and_taken_back():
    def cuts(seed):
        bot = Alone(kind="expert", seed=seed).meet_a_counter()
        bot.swap(LEFT, "KC", "3D")
        bot.swap(LEFT, "3D", "KC")
        return bot.collect(LEFT, "K", 2).wait(1900).all(do.Cut)

    assert share(cuts) < 0.05


def baits(bot):
    """It takes two 9s to go with the one dealt, and is then left to play."""
    bot.sent.clear()
    bot.swap(ME, "2H", "9H", slot=0)
    bot.swap(ME, "5D", "9D", slot=1)
    for _ in range(60):
        for swap in bot.wait(100).all(do.Swap):
            bot.sent.clear()
            bot.swap(ME, swap.give, swap.take, slot=2)
            if swap.take == "9S":
                return True
    return False


def dealt_one_nine(**table):
    return Alone("9S 2H 5D 8C", "9H 9D 6C 7S", kind="expert", **table)


@pytest.mark.parametrize(
    ("partner", "expected"), [(sitter(), True), (sitter(None), False), (sitter("program"), False)]
)
def test_it_baits_only_beside_a_bot(partner, expected):
    assert baits(dealt_one_nine(partner=partner)) == expected


@pytest.mark.parametrize(
    ("call", "goes_on"), [(Cut(LEFT, ME), True), (Kemps(RIGHT), False)], ids=["bite", "no bite"]
)
def test_it_stops_baiting_a_team_that_does_not_bite(call, goes_on):
    bot = dealt_one_nine()
    for _ in range(2):
        assert baits(bot)
        bot.reveal(call, False, (NOTHING,) * 4)
        bot.show(phase="playing", reveal=None)
    assert baits(bot) == goes_on


def on_a_count(seed):
    return Alone(kind="expert", seed=seed).meet_a_counter().collect(LEFT, "9")


def on_two_takes(seed):
    return Alone(me=character("Max"), seed=seed).collect(LEFT, "9", 2)


def on_a_known_signal(seed):
    bot = Alone(kind="hard", seed=seed)
    for _ in range(2):
        bot.swap(LEFT, "3C", "QS")
        bot.gesture(LEFT, "yawn")
        bot.reveal(Kemps(RIGHT), True, (NOTHING, FOUR, NOTHING, NOTHING))
        bot.show(phase="playing", reveal=None)
    bot.collect(LEFT, "K", 2).gesture(LEFT, "yawn")
    return bot


def on_stillness(seed):
    bot = Alone(me=character("Max"), seed=seed)
    for gesture in ("yawn", "ear"):  # Either of these may be the signal.
        bot.gesture(LEFT, gesture)
    bot.reveal(Cut(PARTNER, LEFT), True, (NOTHING, FOUR, NOTHING, NOTHING))
    bot.show(phase="playing", reveal=None)
    for give, take in [("3C", "4D"), ("4D", "3C")] * 4:
        bot.swap(LEFT, give, take)
    bot.wait(2500).gesture(LEFT, "yawn")
    return bot


@pytest.mark.parametrize(
    ("scene", "why"),
    [
        (on_a_count, "Max saw you take three 9s."),
        (on_two_takes, "Max guessed."),
        (on_a_known_signal, "Max thought a gesture of yours was the signal."),
        (on_stillness, "Max saw you stop swapping and hold still."),
    ],
)
def test_it_keeps_the_reason_for_its_cut(scene, why):
    bots = [scene(seed).wait(1900) for seed in range(100)]
    assert {str(bot.bot.why_cut) for bot in bots if bot.all(do.Cut)} == {why}
    assert not any(bot.bot.why_cut for bot in bots if not bot.all(do.Cut))
