"""A full server protects the people in it. `scripts/measure overload` has the timings."""

from types import SimpleNamespace

import aiohttp
import pytest

from kemps.server.load import ALWAYS_ROOM_FOR, STARTING_MS, Capacity, LoadMeter
from tests.server.caller import Caller, new_table, party, play_hand, start
from tests.serving import Server


def measured(*, working, ticking=0, seconds=5):
    """Of every 10 ms, the processor works for some, and a tick is overdue or running for some."""
    time = SimpleNamespace(wall=0, cpu=0)
    meter = LoadMeter(lambda: time.wall, lambda: time.cpu)
    for _ in range(seconds * 100):
        time.wall += 10 / 1000
        time.cpu += working / 1000
        meter.ticked(ticking)
    return meter, time


def test_the_meter_counts_work_and_the_wait_for_a_processor():
    assert measured(working=3)[0].busy() == pytest.approx(0.3, abs=0.01)
    assert measured(working=3, ticking=9)[0].busy() == pytest.approx(0.9, abs=0.01)


def test_a_lull_does_not_count_but_a_server_that_has_gone_quiet_is_not_busy():
    meter, time = measured(working=9)
    time.wall += 0.5
    assert meter.busy() > 0.8
    time.wall += 60
    assert meter.busy() < 0.03


def admitted(capacity, now=0):
    return sum(capacity.has_room_for(f"new {now} {n}", now) for n in range(5000))


def with_tables(playing, busy):
    capacity = Capacity(lambda: busy)
    for number in range(playing):
        capacity.note(str(number), playing=True)
    return capacity


@pytest.mark.parametrize(
    ("playing", "busy", "room"), [(500, 0.4, 500), (500, 0.5, 300), (500, 0.8, 0), (0, 1, 20)]
)
def test_a_rush_is_let_in_only_as_far_as_it_will_fit_once_it_plays(playing, busy, room):
    assert admitted(with_tables(playing, busy)) == room


def test_room_is_kept_for_a_new_table_until_it_goes_or_a_minute_passes():
    capacity = with_tables(500, 0.5)
    assert admitted(capacity) == 300
    capacity.note("new 0 0", playing=False)
    assert admitted(capacity, now=1) == 0
    assert capacity.has_room_for("new 0 1", 1)
    capacity.forget("new 0 2")
    assert admitted(capacity, now=2) == 1
    assert admitted(capacity, now=STARTING_MS + 3) == 300


async def fill(http, server):
    for _ in range(ALWAYS_ROOM_FOR):
        await new_table(http, server.url)
    server.controls.busy = 0.9


async def test_a_full_server_refuses_new_tables_and_nothing_else(http, tmp_path):
    with Server(tmp_path) as server:
        (unloaded,) = await party(http, server.url, 1)
        server.kill()
        server.start()
        ann, bo = await start(await party(http, server.url, 2))
        promised = await new_table(http, server.url)
        await fill(http, server)

        answer = await http.post(f"{server.url}tables")
        assert (answer.status, answer.headers["Retry-After"]) == (503, "1")
        assert "This server is full" in (await answer.json())["message"]
        assert (await http.get(f"{server.url}healthz")).status == 200
        await bo.join(name=None)
        await unloaded.join(name=None)
        await Caller(http, promised).join()
        await Caller(http, ann.table, "Cy").join()
        await play_hand([ann, bo])

        server.controls.busy = 0.5
        await party(http, server.url, 1)


async def test_a_full_process_leaves_a_new_table_to_another(http, tmp_path, postgres):
    options = "--database", postgres.new_database()
    with Server(tmp_path, *options) as full, Server(tmp_path, *options) as other:
        table = await new_table(http, other.url)
        await fill(http, full)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await Caller(http, table.replace(other.url, full.url)).connect()
        await Caller(http, table).join()
