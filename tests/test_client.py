"""A program at a table of the real server."""

import asyncio
import subprocess
import sys

import aiohttp
import pytest

from kemps import InvalidInput
from kemps.bots import Bot, BotFailed, Swapped, View
from kemps.client import Connection, SentAway, Unreachable, play
from kemps.table import commands as do
from tests.serving import Server, free_port
from tests.trials.proxy import Proxy


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("client")) as running:
        yield running


async def new_table(server):
    async with aiohttp.ClientSession() as web, web.post(f"{server.url}tables") as answer:
        return f"{server.url}t/{(await answer.json())['code']}"


async def until(table, fits, kind=View):
    async with asyncio.timeout(60):
        return await anext(m async for m in table if isinstance(m, kind) and fits(m))


async def host_a_match(host):
    """Wait for one guest, and deal. The guest is the host's partner, in seat 2."""
    await until(host, lambda view: view.seats[2])
    await host.send(do.SetRules({"scoring": "letters", "word": "A"}))
    await host.send(do.Start("easy"))
    view = await until(host, lambda view: view.phase == "between" and view.seats[2].ready)
    await host.send(do.Ready(view.hand))
    return view


class Grabber(Bot):
    def choose(self, table):
        return table.cards[0], table.middle[0]


def test_it_is_there_after_import_kemps():
    code = "import kemps; print(kemps.client.play.__name__, kemps.bots.Bot.__name__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "play Bot\n"


async def test_a_bot_plays_a_match_marked_as_a_bot_and_then_leaves(server):
    link, news, trace = await new_table(server), [], []
    async with Connection(link, "Ann", bot=False) as host:
        await until(host, bool)
        visit = asyncio.create_task(
            play(link, Grabber, matches=1, tell=news.append, trace=trace.append)
        )
        view = await host_a_match(host)
        assert (view.seats[2].name, view.seats[2].bot, view.host) == ("Grabber", "program", 0)
        await until(host, lambda swap: swap.seat == 2, Swapped)
        await host.send(do.Kemps(view.hand))
        assert (await asyncio.wait_for(visit, 60)).phase == "over"
        await until(host, lambda view: view.seats[2].bot == "normal")
    assert [str(line).split()[0] for line in news] == ["Playing", "Ann", "The"]
    assert any('sent {"do":"swap"' in line for line in trace)


async def test_it_gets_its_seat_back_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server:
        link, news = await new_table(server), []
        async with Connection(link, "Ann", bot=False) as host:
            await until(host, bool)
            visit = asyncio.create_task(play(link, Grabber, matches=1, tell=news.append))
            first = await host_a_match(host)
            await until(host, lambda swap: swap.seat == 2, Swapped)
            server.kill()
            await asyncio.to_thread(server.start)
            view = await until(host, lambda view: view.hand > first.hand and view.seats[2].ready)
            await host.send(do.Ready(view.hand))
            await until(host, lambda swap: swap.seat == 2, Swapped)
            await host.send(do.End())
            assert (await asyncio.wait_for(visit, 60)).you.seat == 2
    assert "client.reconnecting" in [line.key for line in news]


async def test_a_second_socket_is_ready_by_the_time_a_silent_one_is_given_up(server):
    opened = []
    async with Proxy(server.port) as proxy:
        link = proxy.to(await new_table(server))
        async with Connection(link, "Ann", on_drop=lambda: opened.append(proxy.opened)) as table:
            seat = (await until(table, bool)).you.seat
            proxy.change_network()
            assert (await until(table, lambda view: opened)).you.seat == seat
            assert (opened, proxy.opened) == ([2], 2)


async def test_a_bot_that_raises_gives_up_its_seat(server):
    class Broken(Bot):
        def react(self, table, message):
            raise ValueError

    link = await new_table(server)
    async with Connection(link, "Ann", bot=False) as host:
        await until(host, bool)
        with pytest.raises(BotFailed, match="Broken failed"):
            await play(link, Broken)
        await until(host, lambda view: view.seats[2])
        await until(host, lambda view: view.seats[2] is None)


async def test_a_bot_that_is_removed_stays_out(server):
    link = await new_table(server)
    async with Connection(link, "Ann", bot=False) as host:
        await until(host, bool)
        visit = asyncio.create_task(play(link))
        await until(host, lambda view: view.seats[2])
        await host.send(do.Remove(2))
        with pytest.raises(SentAway) as sent:
            await asyncio.wait_for(visit, 60)
    assert sent.value.why.key == "goodbye.removed"


async def test_a_link_works_however_it_was_copied(server):
    link = await new_table(server)
    for typed in (f" {link.lower()}/ ", link.removeprefix("http://"), f"{link}?from=chat#top"):
        async with Connection(typed, "Robo") as table:
            assert (await until(table, bool)).you


async def test_a_wrong_link_fails_at_once_and_says_why(server):
    with pytest.raises(SentAway, match="no table with that code"):
        await play(f"{server.url}t/BCDFGH")
    with pytest.raises(Unreachable, match="Cannot reach the table"):
        await play(f"http://127.0.0.1:{free_port()}/t/BCDFGH")
    for typed in (server.url, "BCDFGH", "", "ftp://127.0.0.1/t/BCDFGH", "http://[/t/BCDFGH"):
        with pytest.raises(InvalidInput, match="not a table’s link"):
            await play(typed)


async def test_it_gives_up_when_its_patience_ends(tmp_path):
    with Server(tmp_path) as server:
        async with Connection(await new_table(server), "Robo", patience=0.3) as table:
            await until(table, bool)
            server.kill()
            with pytest.raises(Unreachable):
                await until(table, lambda view: False)
            assert await table.send(do.Shuffle()) is None


async def test_one_who_waits_for_a_seat_waits_again_after_a_drop(server):
    link = await new_table(server)
    async with Connection(link, "Ann", bot=False) as host:
        await until(host, bool)
        await host.send(do.Start())
        await host.send(do.Deal((await until(host, lambda view: view.phase == "between")).hand))
        await host.send(do.Pause(True))
        await until(host, lambda view: view.paused)
        dropped = asyncio.Event()
        async with Connection(link, "Robo", on_drop=dropped.set) as late:
            assert (await until(late, bool)).you is None
            await late._socket.close()
            await asyncio.wait_for(dropped.wait(), 60)
            await until(late, bool)
            await host.send(do.End())
            assert (await until(late, lambda view: view.you)).phase == "over"
