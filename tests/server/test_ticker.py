"""The ticks that all tables share."""

import asyncio
from itertools import pairwise
from types import SimpleNamespace

import pytest

from kemps.server.load import LoadMeter
from kemps.server.sources import real_clock
from kemps.server.tables.ticker import FULL_BATCH, LONGEST_GAP_MS, Ticker

clock = real_clock()


@pytest.fixture
async def ticker():
    return Ticker(clock, LoadMeter())


async def test_alarms_ring_in_order_and_never_early(ticker):
    rung, done, start = {}, asyncio.Event(), clock()
    ticker.at(start + 60, lambda now: done.set())
    ticker.at(start + 30, lambda now: rung.update(later=now))
    ticker.at(start - 50, lambda now: rung.update(overdue=now))
    await done.wait()
    assert list(rung) == ["overdue", "later"]
    assert rung["later"] >= start + 30


async def test_what_has_arrived_comes_before_an_overdue_alarm(ticker):
    order, done = [], asyncio.Event()
    ticker.at(clock() - 50, lambda now: (order.append("alarm"), done.set()))
    ticker.soon(order.append, "first")
    ticker.soon(order.append, "second")
    await done.wait()
    assert order == ["first", "second", "alarm"]


async def test_an_alarm_that_an_arrival_makes_due_rings_in_the_same_tick():
    ticks, done = [], asyncio.Event()
    ticker = Ticker(clock, SimpleNamespace(ticked=ticks.append))
    ticker.soon(ticker.at, clock() - 5, lambda now: done.set())
    await done.wait()
    assert len(ticks) == 1


async def test_an_idle_server_does_not_wait_for_a_tick():
    ticker, done = Ticker(lambda: 0, LoadMeter()), []
    for swap in range(3):
        ticker.soon(done.append, swap)
        for _ in range(3):
            await asyncio.sleep(0)
    assert done == [0, 1, 2]


async def test_a_busy_server_leaves_a_gap_between_ticks(ticker):
    times, done = [], asyncio.Event()

    def again(now):
        times.append(now)
        while clock() < now + 1:
            pass
        ticker.at(now, again) if len(times) < 5 else done.set()

    ticker.at(0, again)
    await done.wait()
    assert min(b - a for a, b in pairwise(times)) > LONGEST_GAP_MS - 1


async def test_a_full_batch_does_not_wait_out_the_gap():
    now, done = [0], []
    ticker = Ticker(lambda: now[0], LoadMeter())

    async def turn_the_loop():
        for _ in range(3):
            await asyncio.sleep(0)

    ticker.soon(now.__setitem__, 0, 1)  # A tick of a millisecond earns the longest gap.
    await turn_the_loop()
    now[0] = -60_000  # So that the gap cannot end by itself.
    for job in range(FULL_BATCH - 1):
        ticker.soon(done.append, job)
    await turn_the_loop()
    assert done == []
    ticker.soon(done.append, FULL_BATCH - 1)
    await turn_the_loop()
    assert done == [*range(FULL_BATCH)]


async def test_work_that_is_made_in_a_tick_is_done(ticker):
    done = asyncio.Event()
    ticker.soon(ticker.soon, ticker.at, clock() - 5, lambda now: done.set())
    await asyncio.wait_for(done.wait(), 10)


async def test_one_tables_failure_keeps_no_other_from_its_turn(ticker):
    done = asyncio.Event()
    ticker.soon(lambda: 1 / 0)
    ticker.soon(done.set)
    await asyncio.wait_for(done.wait(), 10)


async def test_the_meter_hears_how_late_and_how_long_each_tick_was():
    now, told, done = [1000], [], asyncio.Event()
    meter = SimpleNamespace(ticked=lambda ms: (told.append(ms), done.set()))
    Ticker(lambda: now[0], meter).soon(now.__setitem__, 0, 1050)
    now[0] = 1030
    await done.wait()
    assert told == [50]
