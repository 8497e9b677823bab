"""Full collections follow the tables that have gone."""

import asyncio
import gc
import weakref

import pytest

from kemps.server import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def only_when_asked(monkeypatch):
    monkeypatch.setattr(garbage, "DELAY_SECONDS", 0)
    gc.disable()
    yield
    gc.enable()


async def collected_after(heap, tables, still_open):
    cycle = weakref.ref(Cycle())
    for _ in range(tables):
        heap.table_closed(still_open)
    for _ in range(3):
        await asyncio.sleep(0)
    return cycle() is None


@pytest.mark.parametrize(("still_open", "enough"), [(0, garbage.FEWEST_TABLES), (1000, 1000)])
async def test_garbage_is_collected_only_once_enough_tables_have_gone(still_open, enough):
    heap = garbage.Garbage()
    for _ in range(2):
        assert not await collected_after(heap, enough - 1, still_open)
        assert await collected_after(heap, 1, still_open)
