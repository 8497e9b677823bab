"""A party that a release stored in the middle of a round on phones plays on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.releases.kept import SINCE_0_2, USED_TODAY, holds
from tests.server.conftest import http
from tests.server.crowd import Member
from tests.serving import serving

__all__ = ["http"]


@pytest.mark.parametrize("folder", SINCE_0_2, ids=lambda folder: folder.name)
async def test_it_opens_whole_and_its_scores_so_far_count(http, tmp_path, folder):
    kept = json.loads((folder / "party.json").read_bytes())
    was, database = kept["view"], shutil.copy(folder / "party.db", tmp_path)
    with closing(sqlite3.connect(database)) as file, file:
        file.execute(USED_TODAY)
    with serving(tmp_path, "--database", database) as url:
        people = []
        for token, who in reversed([*zip(kept["tokens"], was["members"], strict=True)]):
            if who["here"]:
                people.append(member := Member(http, f"{url}p/{kept['code']}", None))
                member.token = token
                await member.join()
        *players, organiser = people
        for field in ("role", "settings", "round", "members", "tables", "board_key", "clock"):
            assert holds(organiser.view[field], was[field]), field
        for player in players:
            seat = await player.sit()
            assert seat.view["me"]["name"] == player.view["me"]["name"]
            assert seat.view["scores"] == (player.view["table"]["scores"] or [0, 0])
        await organiser.say("end_round", round=1, at_once=True)
        await organiser.sees(lambda view: view["round"]["stage"] == "done")
        banked = {row["id"]: row["points"] for row in organiser.view["standings"]}
        (played,) = (table for table in was["tables"] if table["scores"])
        teams = zip(played["teams"], played["scores"], strict=True)
        assert banked == {who["id"]: points for team, points in teams for who in team}
