from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from kemps import GESTURES
from kemps.signals.gestures import GESTURE_MS
from kemps.table import commands as do
from kemps.table.messages import Gestured
from tests.table.scene import ANN, BO, CY, hand


def gestures(scene, seat=0, viewer=CY):
    heard = zip(scene.heard_at[viewer], scene.heard[viewer], strict=True)
    return [(at, m.gesture) for at, m in heard if isinstance(m, Gestured) and m.seat == seat]


def decoy(scene):
    other = next(gesture for gesture in GESTURES if gesture != scene.view().you.signal)
    return do.Decoy(scene.view().hand, other)


def test_fidgets_average_four_seconds_and_the_team_sees_all_but_its_signal_evenly():
    scene = hand(pace="untimed")
    scene.wait(12_000_000)
    counts = Counter(gesture for _, gesture in gestures(scene))
    assert set(counts) == set(GESTURES) - {scene.view().you.signal}
    assert counts.total() == pytest.approx(3000, rel=0.08)
    assert max(counts.values()) < 1.5 * min(counts.values())
    to_others = Counter(gesture for _, gesture in gestures(scene, viewer=BO))
    assert set(to_others) == set(GESTURES)
    assert max(to_others.values()) < 1.5 * min(to_others.values())


def test_a_press_and_a_fidget_both_wait_for_the_running_gesture_and_follow_it_at_once():
    scene = hand(pace="untimed")
    signal, press = scene.view().you.signal, decoy(scene)
    random = Random(1)
    for _ in range(2000):
        scene.wait(random.expovariate(1 / 15_000))
        scene.say(ANN, random.choice([do.Signal(press.hand), press]))
    gaps = {"signal": [], "decoy": [], "fidget": []}
    for (before, _), (at, gesture) in pairwise(gestures(scene)):
        kind = {signal: "signal", press.gesture: "decoy"}.get(gesture, "fidget")
        gaps[kind].append(round(at - before, 3))
    assert {min(seen) for seen in gaps.values()} == {GESTURE_MS}
    back_to_back = [seen.count(GESTURE_MS) / len(seen) for seen in gaps.values()]
    assert max(back_to_back) - min(back_to_back) < 0.05


def test_a_signal_is_the_same_message_for_partner_and_opponent_and_has_no_other_echo():
    scene = hand(pace="untimed")
    before = {name: len(scene.heard[name]) for name in (ANN, BO, CY)}
    scene.say(ANN, do.Signal(scene.view().hand))
    scene.wait(GESTURE_MS)
    ann, bo, cy = (scene.heard[name][count:] for name, count in before.items())
    assert ann == bo == cy
    assert Gestured(0, scene.view().you.signal) in bo
    assert {type(message) for message in bo} == {Gestured}


def test_decoys_come_in_a_burst_of_three_then_one_every_two_seconds():
    scene = hand(pace="untimed")
    assert [scene.say(ANN, decoy(scene)) for _ in range(4)] == [None] * 3 + ["too_many_decoys"]
    scene.wait(2000)
    assert [scene.say(ANN, decoy(scene)) for _ in range(2)] == [None, "too_many_decoys"]


def test_waiting_decoys_do_not_delay_a_signal():
    scene = hand(pace="untimed")
    for _ in range(3):
        scene.say(ANN, decoy(scene))
    scene.say(ANN, do.Signal(scene.view().hand))
    scene.wait(GESTURE_MS)
    assert gestures(scene)[-1][1] == scene.view().you.signal


def test_a_table_may_ban_decoys():
    scene = hand(decoys=False)
    assert scene.say(ANN, decoy(scene)) == "no_decoys"
