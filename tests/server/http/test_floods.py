from tests.trials.floods import FLOODS, Floods, capped_server, fidgets


async def test_under_a_cap_floods_are_refused_while_others_play_and_get_stories(http, tmp_path):
    with capped_server(tmp_path) as server:
        floods = Floods(http, server)
        await floods.prepare(fidgets(2000, name="y" * 6000))  # 12 MB that are quick to replay.
        for flood in FLOODS:
            outcome = await floods.run(flood, requests=140, addresses=1, seconds=0.2)
            assert outcome.statuses.keys() <= {200, 429}, flood
            assert outcome.statuses[429] or flood == "abandoned requests", flood
    assert "Traceback" not in server.log
