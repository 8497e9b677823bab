from kemps import Rules, replay
from kemps.signals.gestures import GESTURE_MS
from kemps.table import commands as do
from tests.table.scene import ANN, BO, CY, hand, lobby, match


def test_a_new_table_has_the_floor_whatever_the_preset_unless_it_is_turned_off():
    scene = lobby()
    assert scene.view().rules == Rules(floor=True)
    scene.say(ANN, do.SetRules({"preset": "bicycle"}))
    assert scene.view().rules == Rules.preset("bicycle", floor=True)
    scene.say(ANN, do.SetRules({"floor": False}))
    assert scene.say(ANN, do.SetRules({"targt": 1})) == "unknown_rule"
    assert scene.view().rules == Rules()


def test_calling_at_go_cannot_stop_a_match_for_ever():
    scene = match(target=2)
    for _ in range(2):
        scene.deal().call(ANN)
    assert (scene.view().scores, scene.view().ending.winners) == ((-2, 0), (1,))
    assert replay(scene.room.record()).match.winners == (1,)


def test_signal_first_and_real_faces_refuse_each_other():
    scene = lobby()
    scene.say(ANN, do.SetRules({"signal_first": True}))
    assert scene.say(ANN, do.SetFaces(True)) == "rule_needs_characters"
    scene.say(ANN, do.SetRules({}))
    assert scene.say(ANN, do.SetFaces(True)) is None
    assert scene.say(ANN, do.SetRules({"signal_first": True})) == "rule_needs_characters"


def test_with_signal_first_a_restart_gives_the_verdict_that_the_table_gave():
    for signals, right in ((False, False), (True, True)):
        scene = hand(signal_first=True)
        scene.say(ANN, scene.swap("2C", "9C"))
        if signals:
            scene.say(ANN, do.Signal(scene.view().hand))
            scene.wait(GESTURE_MS)
        scene.call(CY)
        given = scene.view(BO).reveal
        scene.restart()
        scene.come_back(BO)
        assert (scene.view(BO).reveal, given.right) == (given, right)
