import pytest

from kemps import KempsError
from kemps.table import commands as do
from kemps.table.messages import Goodbye
from kemps.table.pace import AWAY_MS, OFFER_MS
from tests.table.scene import ANN, BO, CY, DI, hand, lobby, match, token


def test_a_dropped_connection_gets_the_same_seat_cards_and_signal_back():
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


def test_a_restart_between_hands_keeps_the_reveal_and_the_hands_number():
    scene = hand()
    scene.call(BO)
    before = scene.view()
    scene.restart()
    scene.come_back(ANN)
    view = scene.view()
    assert (view.reveal, view.hand, view.redeal) == (before.reveal, before.hand, False)


def test_a_call_is_saved_before_it_is_heard_and_counts_after_a_crash():
    scene = hand(target=1)
    scene.say(ANN, scene.swap("2C", "9C"))
    scene.say(CY, do.Kemps(scene.view().hand))
    assert scene.view().phase == "called"
    scene.restart()
    scene.come_back(ANN)
    view = scene.view()
    assert (view.scores, view.ending.winners, view.reveal.right) == ((1, 0), (0,), True)
    assert [len(save.hands) for save in scene.saves if save.ended] == [1]


def test_a_swap_a_ready_and_a_drop_are_not_worth_a_save():
    scene = hand()
    saves = len(scene.saves)
    scene.say(ANN, scene.swap("2C", "9C"))
    scene.drop(BO)
    scene.come_back(BO)
    assert len(scene.saves) == saves
    scene.call(ANN)
    saves = len(scene.saves)
    scene.say(ANN, do.Ready(scene.view().hand, id=50))
    assert len(scene.saves) == saves


def test_a_command_whose_effect_was_saved_is_still_a_repeat_after_a_restart():
    scene = lobby(people=8)
    scene.say(ANN, do.Shuffle(id=7))
    once = scene.view().you.seat, [seat.name for seat in scene.view().seats]
    scene.restart()
    scene.come_back(ANN)
    scene.say(ANN, do.Shuffle(id=7))
    assert (scene.view().you.seat, [seat.name for seat in scene.view().seats]) == once


def test_bots_do_not_play_on_for_a_latecomer_who_has_dropped():
    scene = match(people=1).deal()
    scene.join(BO)
    scene.watch("Ed")
    scene.say(ANN, do.Leave())
    scene.drop(BO)
    scene.wait(600_000)
    assert (scene.view("Ed").paused, scene.view("Ed").played) == ("deserted", 0)


def test_a_seat_moves_to_a_phone_and_back_and_a_used_link_still_finds_it():
    scene = hand()
    for old, new in ((BO, "phone"), ("phone", BO)):
        scene.say(old, do.HandOver(token(f"to {new}")))
        scene.join(new, name=None, claim=token(f"to {new}"))
    scene.drop(BO)
    scene.join(BO, name=None, claim=token(f"to {BO}"))
    assert (scene.view(BO).me.id, scene.view(BO).you.seat) == (2, 1)
    with pytest.raises(KempsError, match="moved to another device"):
        scene.come_back("phone")


def test_a_move_link_outlasts_a_restart_but_not_five_minutes():
    scene = match()
    for name in (BO, CY):
        scene.say(name, do.HandOver(token(f"from {name}")))
    scene.restart()
    scene.wait(OFFER_MS - 1000)
    scene.join("phone", name=None, claim=token(f"from {BO}"))
    scene.wait(1000)
    with pytest.raises(KempsError, match="five minutes"):
        scene.join("tablet", name=None, claim=token(f"from {CY}"))


def test_a_move_link_does_not_swallow_the_seat_of_the_device_that_opens_it():
    scene = match()
    scene.say(BO, do.HandOver(token("offer")))
    with pytest.raises(KempsError, match="someone else"):
        scene.join(CY, name=None, claim=token("offer"))


def test_a_latecomer_and_the_board_come_back_through_a_crash_and_a_lock():
    scene = match(people=1).deal()
    scene.join(BO)
    scene.watch("TV", board=True)
    scene.say(ANN, do.Lock(True))
    scene.restart()
    for name in (BO, "TV"):
        scene.come_back(name)
    assert [scene.view(name).me.standing for name in (BO, "TV")] == ["seated", "board"]


def test_someone_who_leaves_and_comes_back_is_the_same_person():
    scene = match()
    scene.say(DI, do.Leave())
    assert DI not in scene.standings()
    scene.join(DI)
    assert (scene.view(DI).me.id, scene.view(DI).you.seat) == (4, 3)


def test_a_match_with_no_finished_hand_leaves_no_record():
    scene = hand()
    scene.say(ANN, do.End())
    scene.say(ANN, do.Rematch())
    scene.deal().call(ANN)
    scene.say(ANN, do.End())
    scene.say(ANN, do.Rematch())
    assert [n for save in scene.saves for n, _, _ in save.hands] == [2]
    assert [ended.match for save in scene.saves for ended in save.ended] == [2]
    assert scene.view().records == (2,)


def test_a_result_names_everyone_who_played_by_id():
    scene = hand()
    scene.call(ANN)
    scene.say(DI, do.Leave())
    scene.say(ANN, do.Rename(2, "Bob"))
    scene.deal().call(ANN)
    scene.say(ANN, do.End())
    ((_, record, result),) = scene.saves[-1].ended
    played = [(p.id, p.name, p.team, p.hands, p.stayed) for p in result.players]
    assert played[1::3] == [(2, "Bob", 1, 2, True), (4, DI, 1, 1, False)]
    assert (result.scores, record.ids) == (scene.view().scores, (1, 2, 3, 5))
    assert [hand.ids for hand in scene.room.record().hands] == [(1, 2, 3, 4), (1, 2, 3, 5)]


def test_a_friend_with_a_bots_name_still_becomes_the_hosts_partner():
    scene = match(people=1)
    scene.join(scene.view().seats[1].name)
    assert scene.view().seats[2].bot is None


def test_someone_who_left_and_joins_again_is_not_ready_even_by_a_repeat():
    scene = match()
    scene.say(BO, do.Ready(scene.view().hand, id=7))
    scene.say(BO, do.Leave(id=8))
    scene.join(BO)
    scene.say(BO, do.Ready(scene.view().hand, id=7))
    assert not scene.view().seats[1].ready
