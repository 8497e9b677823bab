"""The table sets up a rival's match, and says so only while the match is that one."""

import pytest

from kemps.table import commands as do
from kemps.table.names import CAST
from kemps.table.pace import AWAY_MS
from kemps.table.rivals import RIVALS
from tests.table.scene import ANN, BO, Scene, lobby

FIRST, SECOND = list(RIVALS)[:2]


def challenged(rival=FIRST, **hello):
    scene = Scene()
    scene.join(ANN, **hello)
    assert scene.say(ANN, do.Challenge(rival)) is None
    return scene


def team(view, number):
    return {seat.name: seat.level for seat in view.seats[number :: len(view.seats) // 2]}


def test_each_step_brings_its_own_teams_and_rules_to_the_same_table():
    scene = lobby(people=1, seats=12)
    scene.say(ANN, do.SetFaces(real=True))
    for rival in RIVALS.values():
        assert scene.say(ANN, do.Challenge(rival.id)) is None
        view = scene.view()
        assert (view.rival, view.phase, view.real_faces) == (rival.id, "between", False)
        teams = [team(view, number) for number in range(len(view.scores))]
        assert teams == [{ANN: None} | rival.partner, rival.pair, *rival.others]
        assert view.rules.named().items() >= rival.house_rules.items()
        scene.say(ANN, do.End())
        assert scene.view().rival == rival.id


def test_the_player_keeps_their_character_unless_the_step_needs_it():
    needed = {bot.character for bot in RIVALS[FIRST].bots}
    for character in range(len(CAST)):
        view = challenged(character=character).view()
        assert view.rival == FIRST
        assert (view.seats[0].character == character) == (character not in needed)


def test_it_survives_a_restart_a_change_of_pace_a_watcher_and_a_rematch():
    scene = challenged()
    seats = [seat.name for seat in scene.view().seats]
    scene.say(ANN, do.SetPace("untimed"))
    scene.deal().restart()
    scene.wait(2 * AWAY_MS)
    scene.come_back(ANN)
    scene.watch(BO)
    scene.say(ANN, do.End())
    scene.say(ANN, do.Rematch())
    view = scene.view()
    assert (view.rival, view.match, [seat.name for seat in view.seats]) == (FIRST, 2, seats)


@pytest.mark.parametrize(
    "commands",
    [
        [do.SetBot(1, "hard"), do.SetBot(1, RIVALS[FIRST].bots[0].level)],
        [do.SetBot(2, "easy")],
        [do.End(), do.SetBot(3, "hard"), do.Rematch()],
        [do.End(), do.Rematch(rotate=True)],
        [do.BackToLobby(), do.SetRules({"target": 1}), do.Start()],
    ],
)
def test_a_match_that_has_been_changed_is_an_ordinary_one(commands):
    scene = challenged()
    assert [scene.say(ANN, command) for command in commands] == [None] * len(commands)
    assert (scene.view().phase, scene.view().rival) == ("between", None)


def test_a_friend_who_sits_down_makes_it_an_ordinary_match_but_not_once_it_is_over():
    during, after = challenged(), challenged()
    after.say(ANN, do.End())
    for scene in (during, after):
        scene.join(BO)
    assert (during.view().rival, after.view().rival) == (None, FIRST)
    after.say(ANN, do.Rematch())
    assert after.view().rival is None


def test_a_stand_in_cannot_win_it_for_the_player():
    scene = challenged()
    scene.watch(BO)
    scene.say(ANN, do.MakeHost(scene.id_of(BO)))
    scene.drop(ANN)
    scene.wait(AWAY_MS)
    assert scene.view(BO).seats[0].stand_in
    assert scene.view(BO).rival is None


def test_a_challenge_that_is_refused_changes_nothing():
    for scene, rival, why in (
        (lobby(people=1), "nobody", "no_such_rival"),
        (lobby(people=2), FIRST, "rivals_alone"),
        (challenged(), SECOND, "only_after_match"),
    ):
        before = scene.snapshot()
        assert scene.say(ANN, do.Challenge(rival)) == why
        assert scene.snapshot() == before
