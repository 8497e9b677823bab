import asyncio

from kemps.server.http.cache import ROOM, Answer, AnswerCache


async def test_an_answer_is_made_once_and_the_least_used_makes_room():
    cache, made = AnswerCache(), []

    async def get(key):
        async def make():
            made.append(key)
            await asyncio.sleep(0)
            return Answer(key.encode() * (ROOM // 3))

        assert (await cache.get(key, make)).zipped[:1] == key.encode()

    await asyncio.gather(*map(get, "aaaa"))
    for key in "bacab":
        await get(key)
    assert made == ["a", "b", "c", "b"]
