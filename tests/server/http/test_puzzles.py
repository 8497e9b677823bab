import asyncio
from collections import Counter

import msgspec

from kemps.daily import puzzle


async def get(http, server, name):
    async with http.get(f"{server.url}daily/puzzles/{name}") as response:
        return response.status, await response.read()


async def test_a_crowd_that_asks_for_one_puzzle_all_get_it(http, server):
    answers = await asyncio.gather(*[get(http, server, "2027-03-14") for _ in range(40)])
    assert set(answers) == {(200, msgspec.json.encode(puzzle("2027-03-14")))}


async def test_a_bad_name_is_refused_with_a_reason(http, server):
    status, body = await get(http, server, "tomorrow")
    assert status == 404
    assert msgspec.json.decode(body)["message"].startswith("There is no puzzle 'tomorrow'.")


async def test_a_flood_of_new_puzzles_is_refused_and_one_already_made_is_not(http, server):
    await get(http, server, "2027-03-15")
    names = [*(f"practice-{number}" for number in range(30)), "2027-03-15"]
    *flood, known = await asyncio.gather(*[get(http, server, name) for name in names])
    statuses = Counter(status for status, _ in flood)
    assert statuses.keys() == {200, 429}
    assert statuses[429] > statuses[200]
    assert known[0] == 200
    assert (await get(http, server, "practice-29"))[0] == 200
