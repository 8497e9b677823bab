"""The beat that tables share."""

import asyncio

from kemps.server.tables.beat import Beat, clock


async def test_alarms_ring_in_order_and_never_early():
    beat, rung, done, start = Beat(lambda: None), {}, asyncio.Event(), clock()
    beat.at(start + 200, lambda now: done.set())
    beat.at(start + 100, lambda now: rung.update(later=now))
    beat.at(start - 50, lambda now: rung.update(overdue=now))
    await done.wait()
    assert list(rung) == ["overdue", "later"]
    assert rung["later"] >= start + 100


async def test_what_was_heard_comes_before_an_overdue_alarm_and_the_writing_comes_last():
    order, done = [], asyncio.Event()
    beat = Beat(lambda: (order.append("write"), done.set()))
    beat.at(clock() - 50, lambda now: order.append("alarm"))
    beat.soon(order.append, "first")
    beat.soon(order.append, "second")
    await done.wait()
    assert order[:4] == ["first", "second", "alarm", "write"]


async def test_work_that_is_made_on_a_beat_is_done():
    beat, done = Beat(lambda: None), asyncio.Event()
    beat.soon(beat.soon, beat.at, clock() - 5, lambda now: done.set())
    await asyncio.wait_for(done.wait(), 10)


async def test_one_tables_failure_keeps_no_other_from_its_turn():
    beat, done = Beat(lambda: None), asyncio.Event()
    beat.soon(lambda: 1 / 0)
    beat.soon(done.set)
    await asyncio.wait_for(done.wait(), 10)
