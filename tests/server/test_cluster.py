"""Two processes behind the real nginx, under HTTPS and a sub-path."""

import asyncio
from io import BytesIO
from random import Random

import pytest

from kemps.game.record import LARGEST_RECORD
from tests.game.test_story import ARGUED
from tests.server.caller import Caller, deal, eventually, new_table, party, play_hand, start
from tests.server.crowd import night
from tests.server.test_routes import why
from tests.trials.cluster import Cluster
from tests.trials.failover import fail_over
from tests.trials.proxy import Proxy
from tests.trials.simulation.table_referee import check_record


async def test_tables_play_on_after_a_kill_and_a_freeze_and_do_not_move_back(tmp_path, postgres):
    database = postgres.new_database()
    with Cluster(tmp_path, database, database) as cluster:
        cluster.start()
        await fail_over(cluster, database, tables=6)
        assert "/t/" not in (tmp_path / "nginx.log").read_text()
        async with cluster.client() as http:
            table = await new_table(http, cluster.url)
            page = await http.get(f"{table[:-3]}-{table[-3:].lower()}")
            assert (page.status, str(page.url)) == (200, table)
            assert (await http.get(f"{cluster.url}icon.svg")).status == 200
            invitation = await http.post(f"{table}/invitation", json={"page": "http://a.test/t"})
            assert (await invitation.json())["url"] == "http://a.test/t"
        assert "Traceback" not in "".join(server.log for server in cluster.servers)


async def test_nginx_passes_the_largest_record_a_slow_story_and_every_refusal(tmp_path, postgres):
    database = postgres.new_database()
    with Cluster(tmp_path, database, database) as cluster:
        cluster.start()
        async with cluster.client() as http:
            home = await http.get(cluster.url.rstrip("/"))
            assert (home.status, str(home.url)) == (200, cluster.url)
            upload = f"{cluster.url}story"
            assert (await http.post(upload, data=BytesIO(ARGUED.ljust(LARGEST_RECORD)))).ok
            # nginx then closes the connection, since it has not read the whole body.
            async with cluster.client() as once:
                answer = await once.post(upload, data=BytesIO(ARGUED.ljust(LARGEST_RECORD + 1)))
                assert await why(answer, 413) == "error.record_too_large"

            callers = await start(await party(http, cluster.url))
            await play_hand(callers)
            await callers[0].say("end")
            await callers[0].hear("view", phase="over")
            table = callers[0].table
            answer = await http.post(f"{table}/invitation", data=b" " * 200_000)
            assert await why(answer, 413) == "error.body_too_large"

            # Longer than nginx waits for any other answer, from both processes in turn.
            for server in cluster.servers:
                server.freeze()
            viewers = [asyncio.ensure_future(http.get(f"{table}/story")) for _ in range(24)]
            await asyncio.sleep(6.5)
            for server in cluster.servers:
                server.wake()
            assert [answer.status for answer in await asyncio.gather(*viewers)] == [200] * 24


@pytest.mark.parametrize("lands", ["while it is frozen", "after the takeover"])
async def test_a_process_frozen_in_a_save_blocks_nothing_and_overwrites_nothing(
    http, tmp_path, postgres, lands
):
    database = postgres.new_database()
    async with Proxy(postgres.port) as proxy:
        with Cluster(tmp_path, proxy.to(database), database) as cluster:
            await asyncio.to_thread(cluster.start)
            frozen = cluster.servers[0]
            table = await new_table(http, frozen.url)
            ann, *_ = callers = [await Caller(http, table, name).join() for name in "ABCD"]
            await deal(await start(callers))
            proxy.hold_at = b'"dealt"'
            await ann.say("kemps", hand=ann.view["hand"])
            await asyncio.wait_for(proxy.holding.wait(), 30)
            frozen.freeze()
            if lands == "while it is frozen":
                proxy.released.set()

            async with cluster.client() as through_nginx:
                moved = [Caller(through_nginx, f"{cluster.url}t/{table[-6:]}") for _ in callers]
                await asyncio.sleep(3.5)
                for caller, was in zip(moved, callers, strict=True):
                    caller.token = was.token
                await asyncio.gather(*(caller.join(name=None) for caller in moved))
                assert moved[0].view["played"] == (lands == "while it is frozen")
                result = await play_hand(moved)
                await moved[0].say("end")
                await moved[0].hear("view", phase="over")

                proxy.released.set()
                frozen.wake()
                await ann.listening
                await eventually(lambda: "heartbeat is back" in frozen.log)
                record = await (await through_nginx.get(f"{moved[0].table}/record")).read()
                told = tuple(result["scores"]), tuple(map(tuple, result["reveal"]["held"]))
                check_record(record, {result["played"]: told})
                saved = postgres.run("psql", database, "-Atc", "SELECT state FROM tables")
                assert b'"stage":"over"' in saved
            await asyncio.to_thread(frozen.stop)


async def test_a_party_plays_on_when_its_process_is_lost_in_mid_round(tmp_path, postgres):
    database = postgres.new_database()
    with Cluster(tmp_path, database, database) as cluster:
        cluster.start()
        async with cluster.client() as http, night(http, cluster.url, 32, Random(1)) as party:
            lost, other = sorted(cluster.servers, key=lambda server: "Party" not in server.log)
            party.on_result, party.rounds_wanted = lost.process.kill, 1
            await eventually(lambda: party.results)
            party.on_result = lambda: None
            lost.kill()
            assert party.rounds_done == 0
            await party.play(2)
            await party.check()
            assert len(party.results) == 16
            assert "opened, at epoch 2" in other.log.partition("Party")[2].splitlines()[0]
        assert "Traceback" not in lost.log + other.log
