"""A quick batch of races through a delaying proxy. `scripts/measure races` has the figures."""

import pytest

from tests.server.caller import Caller, eventually, new_table
from tests.serving import KEMPS, Server
from tests.trials.proxy import Proxy
from tests.trials.races import UNFAIR, race


@pytest.mark.parametrize("program", [KEMPS, UNFAIR], ids=["fair", "unfair"])
async def test_the_first_to_react_wins_from_far_away_only_when_races_are_fair(tmp_path, program):
    with Server(tmp_path, program=program) as server:
        shares = await race(server, leads=[55], jitter_ms=5, tables=12, hands=1)
    assert [share > 0.5 for share in shares.values()] == [program is KEMPS] * 2


async def test_everyone_sees_that_a_connection_is_poor(http, server):
    table = await new_table(http, server.url)
    ann = await Caller(http, table).join()
    async with Proxy(server.port, round_trip_ms=300) as proxy:
        bo = await Caller(http, proxy.to(table), "Bo").join()
        poor = {"is": "linked", "seat": bo.view["you"]["seat"], "link": "poor"}
        await eventually(lambda: poor in ann.heard and poor in bo.heard)
