"""A party's table does as its orders say, however often it reads them."""

from random import Random

import pytest
from msgspec.structs import replace

from kemps import KempsError, Rules
from kemps.room import Room
from kemps.table import commands as do
from kemps.table.managed import ordered_table, report_of
from kemps.table.messages import Goodbye, Reacted
from kemps.table.orders import Orders, Reservation
from kemps.table.people import key_of
from tests.table.scene import ANN, BO, CY, DI, Scene, token


def reserved(device, name=None):
    return Reservation(key_of(token(device)), name or device)


ORDERS = Orders(party="BCDFGH", rules=Rules(), seats=(*map(reserved, (ANN, BO, CY)), None))


def follow(scene, **changes):
    scene.follow(scene.room.follow(replace(ORDERS, **changes), scene.now))


@pytest.fixture
def scene():
    scene = Scene()
    scene.room = Room(Random(1), state=ordered_table(ORDERS))
    follow(scene)
    for name in (ANN, BO, CY):
        scene.join(name, name="Typed")
    return scene


def test_the_same_orders_again_change_nothing(scene):
    before = len(scene.saves), len(scene.heard[ANN])
    follow(scene)
    assert (len(scene.saves), len(scene.heard[ANN])) == before
    view = scene.view()
    assert (view.party, view.me.name, view.talk.voice) == ("BCDFGH", ANN, False)


def test_when_time_is_up_the_hand_in_play_is_finished(scene):
    scene.deal()
    follow(scene, stop="after_hand")
    assert (scene.view().phase, scene.view().last_hand) == ("playing", True)
    scene.call(ANN)
    report = report_of(scene.state, scene.saves[-1].ended[0].result)
    assert (report.over, report.played, report.scores) == (True, 1, scene.view().scores)


def test_a_pause_and_a_stop(scene):
    scene.deal()
    follow(scene, paused=True)
    assert scene.view().paused == "host"
    for _ in range(2):
        follow(scene, stop="now")
    assert scene.view().phase == "over"


def test_a_latecomer_gets_the_seat_kept_for_them_and_no_other(scene):
    scene.deal()
    follow(scene, seats=(reserved(ANN), reserved("phone", "Bob"), None, reserved(DI)))
    assert [scene.last(name, Goodbye).why.key for name in (BO, CY)] == [
        "goodbye.moved",
        "goodbye.left",
    ]
    for device in (DI, "phone"):
        scene.come_back(device)
    scene.call(ANN)
    assert [seat.bot or seat.name for seat in scene.view().seats] == [ANN, "Bob", "normal", DI]
    with pytest.raises(KempsError, match="reserved"):
        scene.join(CY)


def test_an_idle_player_is_replaced_and_may_come_back(scene):
    for _ in range(2):
        for name in (ANN, BO):
            scene.say(name, do.Ready(scene.view().hand))
        while scene.view().phase != "playing":
            scene.wait(500)
        scene.call(ANN)
    assert scene.last(CY, Goodbye).why.key == "goodbye.idle"
    assert key_of(token(CY)) not in report_of(scene.state, None).seated
    scene.come_back(CY)
    assert scene.view(CY).you.seat == 2


def test_a_device_that_was_watching_is_told_to_come_back_when_it_gets_the_seat():
    scene, orders = Scene(), replace(ORDERS, watchers=True)
    scene.room = Room(Random(1), state=ordered_table(orders))
    follow(scene)
    scene.watch("phone")
    follow(scene, seats=(reserved("phone", ANN), *ORDERS.seats[1:]))
    assert scene.last("phone", Goodbye).retry
    scene.come_back("phone")
    assert scene.view("phone").you.seat == 0


def test_a_watcher_at_a_party_has_no_name_since_nobody_has_approved_it():
    scene = Scene()
    scene.room = Room(Random(1), state=ordered_table(replace(ORDERS, watchers=True)))
    follow(scene)
    scene.watch("Ed", watch_as="Rude word")
    scene.say("Ed", do.React("clap"))
    assert (scene.view("Ed").me.name, scene.last("Ed", Reacted).name) == ("", None)
