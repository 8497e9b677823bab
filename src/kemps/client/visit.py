"""A bot at a live table, on real time."""

import asyncio
from collections.abc import Callable
from math import inf
from random import Random
from time import monotonic

from kemps.bots.agent import Agent
from kemps.bots.levels import BotKind, check_kind, hire
from kemps.bots.tracing import Traced
from kemps.client.connection import Connection, readable
from kemps.game.names import LONGEST_NAME, characters
from kemps.table.commands import Ready
from kemps.table.messages import View
from kemps.words import Text, text


async def play(
    link: str,
    bot: BotKind = "normal",
    *,
    name: str | None = None,
    instant: bool = False,
    matches: int | None = None,
    trace: Callable[[str], object] | None = None,
    tell: Callable[[Text], object] = lambda news: None,
) -> View:
    """Seat a bot at the table with this link, until it has seen that many matches end.

    Returns the last view. `tell` gets news for a person: the seat, each verdict, a reconnection.
    """
    check_kind(bot)
    if name is None:
        name = f"{bot.title()} bot" if isinstance(bot, str) else bot.__name__
        name = "".join(characters(name)[:LONGEST_NAME])
    agent = hire(bot, Random(), instant=instant)
    visit = _Visit(Traced(agent, trace) if trace else agent, tell)
    async with Connection(link, name, on_drop=lambda: tell(text("client.reconnecting"))) as table:
        while not (visit.view and matches is not None and len(visit.finished) >= matches):
            await visit.attend(table)
    return visit.view


class _Visit:
    """A bot's time at a live table."""

    def __init__(self, agent: Agent, tell: Callable[[Text], object]) -> None:
        self._agent, self._tell = agent, tell
        self._started = monotonic()
        self._playing_in: int | None = None
        self._ready_for: int | None = None
        self.view: View | None = None
        self.finished: set[int] = set()

    @property
    def _now(self) -> float:
        return (monotonic() - self._started) * 1000

    async def attend(self, table: Connection) -> None:
        """Hear one message, or act once, whichever is due first."""
        due = self._agent.due
        try:
            async with asyncio.timeout(None if due == inf else (due - self._now) / 1000):
                message = await anext(table)
        except TimeoutError:
            for command in self._agent.act(max(due, self._now)):
                await table.send(command)
        else:
            if isinstance(message, View):
                self._see(message)
            if self.view and self.view.you:
                self._agent.hear(message, self._now)
        # Only once the bot has had its say on the signal, which the deal would cut short.
        if self._ready_for is not None and self._agent.due > self._now + 1000:
            hand, self._ready_for = self._ready_for, None
            await table.send(Ready(hand))

    def _see(self, view: View) -> None:
        before, self.view = self.view, view
        me = view.seats[view.you.seat] if view.you else None
        if view.you is None or me is None:
            if before is None:
                self._tell(text("client.waiting"))
            return
        if not (before and before.you and before.you.seat == view.you.seat):
            self._tell(text("client.seated", name=me.name, seat=view.you.seat))
        if view.reveal and before and before.hand != view.hand:
            self._tell(readable(view.reveal.verdict))
        self._ready_for = view.hand if view.phase == "between" and not me.ready else None
        if view.phase not in ("lobby", "over"):
            self._playing_in = view.match
        elif view.phase == "over" and view.match == self._playing_in:
            self._playing_in = None
            self.finished.add(view.match)
            self._tell(text("client.match_over", scores=", ".join(map(str, view.scores))))
