import pytest

from kemps import KempsError
from kemps.table import commands as do
from kemps.table.messages import Goodbye
from kemps.table.pace import AWAY_MS
from tests.table.scene import ANN, BO, CY, DI, hand, match, token


def test_a_dropped_link_gets_the_same_seat_cards_and_signal_back():
    scene = hand()
    scene.say(ANN, scene.swap("2C", "9C"))
    signal = scene.view().you.signal
    scene.drop(ANN)
    assert scene.view(BO).seats[0].away
    scene.join(ANN)
    you = scene.view().you
    assert (you.seat, you.cards, you.signal) == (0, ("9S", "9H", "9D", "9C"), signal)


def test_a_bot_stands_in_after_ten_seconds_and_gives_the_seat_back_at_once():
    scene = hand(pace="untimed")
    scene.drop(DI)
    scene.wait(AWAY_MS - 1)
    assert not scene.view().seats[3].stand_in
    scene.wait(1)
    assert scene.view().seats[3].stand_in
    scene.join(DI)
    assert not scene.view().seats[3].stand_in
    assert scene.view(DI).you.seat == 3


def test_a_table_with_nobody_present_pauses():
    scene = match(people=1).deal()
    cards = scene.view().cards
    scene.drop(ANN)
    scene.wait(3_600_000)
    scene.join(ANN)
    assert (scene.view().phase, scene.view().cards) == ("countdown", cards)


def test_a_newcomer_takes_a_bots_seat_after_the_hand_with_a_fresh_signal():
    scene = match(people=1).deal()
    signal = scene.view().you.signal
    scene.join(BO)
    assert scene.view(BO).you is None
    assert scene.say(BO, do.Kemps(scene.view().hand)) == "not_seated"
    scene.call(ANN)
    assert scene.view(BO).you.seat == 2
    assert signal != scene.view(BO).you.signal == scene.view().you.signal


def test_someone_who_leaves_takes_no_live_signal_with_them():
    scene = hand()
    signal = scene.view().you.signal
    scene.say(CY, do.Leave())
    assert scene.view().seats[2].bot == "normal"
    scene.call(ANN)
    assert scene.view().you.signal != signal


def test_a_seat_moves_to_another_device_once():
    scene = hand()
    scene.say(BO, do.HandOver(token("offer")))
    scene.join("tablet", claim=token("offer"))
    assert scene.view("tablet").you.cards == ("KS", "QS", "JS", "TS")
    assert scene.last(BO, Goodbye).why.key == "goodbye.moved"
    with pytest.raises(KempsError, match="has been used"):
        scene.join("thief", claim=token("offer"))


def test_a_restored_table_keeps_what_was_announced_and_deals_the_broken_hand_again():
    scene = hand()
    scene.call(BO)
    between = scene.view()
    broken = scene.deal().view().hand
    scene.restart()
    scene.join(ANN)
    view = scene.view()
    assert (view.phase, view.scores, view.dealer) == ("between", (0, -1), 1)
    assert (view.you, view.reveal, view.redeal) == (between.you, None, True)
    assert view.hand != broken
