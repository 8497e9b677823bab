"""The two lanes between a socket and its session: a table's ticks, or a party's slow lane."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kemps.bucket import TokenBucket
from kemps.server import metrics
from kemps.server.limits import OWN_PARTY_BURST, OWN_PARTY_RATE
from kemps.server.sockets.socket import Socket
from kemps.server.sockets.writer import Writer
from kemps.server.tables.slow_lane import Line, SlowLane
from kemps.server.tables.ticker import Alarm, Ticker

Hear = Callable[[bytes, float], None]

PARTY_WRITES = 20
"""In a row. They take about as long as a slice of the slow lane."""


class Lane(NamedTuple):
    """Jobs of both kinds keep their order. Each comes with the time of its cause."""

    message: Callable[[Hear, bytes, float], None]
    soon: Callable[[Alarm, float], None]
    writer: Writer


class Lanes:
    def __init__(self, ticker: Ticker, slow_lane: SlowLane) -> None:
        self._slow, self._party_writer = slow_lane, Writer(PARTY_WRITES)
        self.fast = Lane(ticker.soon, ticker.soon, Writer())

    async def write(self) -> None:
        """Runs until it is cancelled."""
        await asyncio.gather(self.fast.writer.run(), self._party_writer.run())

    def slow(self, socket: Socket, spare: Callable[[float], bool]) -> Lane:
        """Even reading costs, so a socket that is past its own rate and its address's is ended."""
        lane, line, limits = self._slow, Line(), socket.limits
        own = TokenBucket(OWN_PARTY_BURST, 1000 / OWN_PARTY_RATE)

        def message(hear: Hear, data: bytes, now: float) -> None:
            if len(line) < 2 * limits.burst and (own.take(now) or spare(now)):
                # Of a message that is too long, keep just enough for the session to refuse it.
                lane.add(line, partial(hear, data[: limits.longest + 1]))
            else:
                metrics.LIMITED.labels("party_messages").inc()
                socket.flood()

        return Lane(message, lambda job, now: lane.add(line, job), self._party_writer)
