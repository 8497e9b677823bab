import pytest

from kemps.table import commands as do
from tests.table.scene import ANN, BO, CY, DI, hand, lobby


@pytest.mark.parametrize(
    "typed", ["https://meet.example/a?b#c", " meet.example/a?b#c\n", "HTTPS://meet.example/a?b#c"]
)
def test_a_pinned_link_is_read_as_typed_and_goes_only_to_players(typed):
    scene = lobby()
    scene.watch("Ed")
    scene.say(ANN, do.SetTalk(call_link=typed))
    scene.say(ANN, do.SetTalk(voice=False))
    assert (scene.view(BO).talk.call_link, scene.view(BO).talk.voice) == (
        "https://meet.example/a?b#c",
        False,
    )
    assert scene.view("Ed").talk.call_link is None
    scene.say(ANN, do.SetTalk(call_link=" "))
    assert scene.view(BO).talk.call_link is None


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1.0)", "javascript://a.b/%0aalert(1)", "a b.c", "me@a.b", "[", "a.b/" * 99],
)
def test_only_a_web_address_can_be_pinned(typed):
    assert lobby().say(ANN, do.SetTalk(call_link=typed)) == "bad_call_link"


def test_the_company_follows_the_table():
    scene = hand()
    company = scene.room.company
    teams = [(each.name, each.team) for each in company.people.values()]
    assert (teams, company.in_hand) == ([(ANN, 0), (BO, 1), (CY, 0), (DI, 1)], True)
    scene.say(ANN, scene.swap("2C", "9C"))
    assert scene.room.company is company
    scene.say(ANN, do.Remove(3))
    scene.call(ANN)
    assert (len(scene.room.company.people), scene.room.company.in_hand) == (3, False)
