"""After a hand, each player is told what they alone may know."""

import msgspec

from kemps.table import commands as do
from kemps.words import text
from tests.table.scene import ANN, BO, CY, DI, HELD, hand, match
from tests.test_secrets import GESTURE


def notes(scene, name):
    return [str(note) for note in scene.view(name).notes]


def signalled_twice():
    scene = hand(pace="untimed")
    scene.watch("Ed")
    scene.wait(4000)
    scene.say(ANN, scene.swap("2C", "9C"))
    for _ in range(2):
        scene.say(ANN, do.Signal(scene.view().hand))
        scene.wait(3000)
    return scene


def test_only_the_player_who_missed_a_signal_hears_of_it():
    scene = signalled_twice()
    scene.call(BO)
    (told,) = notes(scene, CY)
    assert told.startswith("You missed 2 of Ann’s signals, the first ")
    assert not GESTURE.search(msgspec.json.encode(scene.view(CY).notes).decode())
    assert [notes(scene, name) for name in (ANN, BO, DI, "Ed")] == [[]] * 4
    scene.restart()
    scene.come_back(CY)
    assert notes(scene, CY) == [told]
    scene.come_back(ANN)
    scene.say(ANN, do.Deal(scene.view().hand))
    assert notes(scene, CY) == []


def test_a_caller_hears_how_soon_they_answered():
    scene = signalled_twice()
    scene.call(CY)
    assert [note.key for note in scene.view(CY).notes] == ["debrief.missed", "debrief.spotted"]


def test_a_bots_reason_goes_to_the_player_whom_it_cut():
    scene = match(people=3, pace="untimed").deal(HELD)
    (bot,) = scene.room._bots.values()
    bot.act = lambda now: [setattr(bot, "due", float("inf")) or do.Cut(scene.view().hand, 0)]
    bot.why_cut = text("app.name")
    scene.wait(20_000)
    assert [notes(scene, name) for name in (ANN, BO, CY)] == [["Kemps"], [], []]
