"""What people stored since release 0.2 opens whole, and what they wrote for it still runs."""

import doctest
import json
import subprocess
import sys

import pytest

from kemps import read_record
from tests.releases.kept import SINCE_0_2, come_back, holds, lasting, serving_kept
from tests.server.conftest import http
from tests.server.crowd import Member
from tests.store.postgres import postgres

__all__ = ["http", "postgres"]

PROGRAMS = {kept.name: json.loads((kept / "programs.json").read_bytes()) for kept in SINCE_0_2}


@pytest.fixture(params=SINCE_0_2, ids=list(PROGRAMS))
def kept(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def released(kept, request, tmp_path):
    with serving_kept(kept, request, tmp_path) as served:
        yield served


async def test_every_table_opens_and_the_party_goes_on_to_its_podium(http, released):
    url, tables = released
    party = tables.pop("party")
    for name, table in tables.items():
        for caller, was in zip(await come_back(http, url, table), table["people"], strict=True):
            assert holds(lasting(caller.view), lasting(was["view"])), (name, was["name"])

    def member(token):
        member = Member(http, f"{url}p/{party['code']}", None)
        member.token = token
        return member

    for person in reversed(party["people"]):
        view = (await member(person["token"]).join()).view
        for field in ("role", "settings", "round", "me", "table", "signal", "standings"):
            assert holds(view[field], person["view"][field]), (person["name"], field)
    for field in ("members", "tables", "board_key", "clock"):
        assert holds(view[field], person["view"][field]), field
    assert await (await member(party["removed"]).hello()).why("goodbye") == (
        "error.removed_from_party"
    )
    for code in party["tables"]:
        assert read_record(await (await http.get(f"{url}t/{code}/record")).read()).hands

    organiser = await member("a-new-device-of-the-organiser").join(claim=party["spare"])
    await organiser.say("enter_result", round=2, table=2, scores=[0, 2])
    await organiser.say("finish")
    await organiser.sees(lambda view: view["podium"])
    assert [row["rounds"] for row in organiser.view["standings"]] == [2] * 7


@pytest.mark.parametrize(
    ("release", "page"), [(name, page) for name, it in PROGRAMS.items() for page in it["manual"]]
)
def test_the_manuals_examples_run(release, page):
    blocks = PROGRAMS[release]["manual"][page]
    sessions = "\n".join(code for kind, code in blocks if kind == "pycon")
    test = doctest.DocTestParser().get_doctest(sessions, {}, page, None, None)
    assert doctest.DocTestRunner().run(test).failed == 0
    exec("\n".join(code for kind, code in blocks if kind == "python"), {"__name__": "example"})


def test_the_examples_run(kept, tmp_path):
    for name, code in PROGRAMS[kept.name]["examples"].items():
        (tmp_path / name).write_text(code, "utf-8")
    script = """
from kemps.bots.loading import load_bot
from kemps.simulate import Lineup, play_match
import reading, train, tricks
for bot in [load_bot("my_bot.py:MyBot"), *tricks.Trick.__subclasses__()]:
    assert play_match(Lineup((bot, "easy") * 2, most_minutes=3), 1).hands, bot
assert reading.cuts_on_a_kept_signal(matches=1, seed=1)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
