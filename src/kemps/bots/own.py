"""A bot of your own: the class to fill in, and what seats it with a person's reactions."""

import traceback
from collections import deque
from math import inf
from random import Random
from typing import TypeAlias

import msgspec

from kemps.bots.agent import Agent
from kemps.bots.sight import Sight
from kemps.bots.skill import GLANCE, SKILLS, about
from kemps.game.cards import Card
from kemps.game.errors import KempsError, quoted
from kemps.table import commands as do
from kemps.table.messages import Message, Swapped, Swept, View

BotCommand: TypeAlias = do.HandCommand | do.ChooseSignal | do.SuggestNewSignal | do.NameSignal
"""What `Bot.react` may return."""

SPACING_MS = 60
"""Between any two commands, delay or no delay. It keeps a bot inside a server's rate limit."""
MOST_WAITING = 8
"""Reactions that may wait to be sent. Further ones are dropped."""


class Bot:
    """Subclass this. One is made for each seat and match, with no arguments."""

    random: Random
    """Set after `__init__`. In the simulator it follows the seed."""

    def choose(self, table: Sight) -> tuple[Card, Card] | None:
        """The middle has changed. Return the card to give and the card to take, or None to pass."""
        return None

    def react(self, table: Sight, message: Message) -> BotCommand | None:
        """Hear a message, which `table` already reflects. Return a command, or None."""
        return None

    @classmethod
    def seat(cls, random: Random, *, instant: bool = False) -> Agent:
        """What plays the seat. Replace this only for a bot that keeps its own time."""
        return Seated(cls, random, instant=instant)


class BotFailed(KempsError):
    """Someone's bot raised, or answered with something that is not a move."""


class Seated:
    """Plays a seat for a `Bot`, as fast as a normal bot would unless it is `instant`."""

    _bot: Bot
    _sight: Sight

    def __init__(self, kind: type[Bot], random: Random, *, instant: bool = False) -> None:
        self.due = inf
        self._kind, self._random, self._instant = kind, random, instant
        self._match = -1
        self._cards_at = inf
        self._reaching: do.Swap | None = None
        self._reactions: deque[tuple[float, BotCommand]] = deque()
        self._free_at = -inf

    def hear(self, message: Message, now: float) -> None:
        try:
            self._follow(message, now)
            answer = self._bot.react(self._sight, message)
            reaction = None if answer is None else _checked(answer)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        waiting = [command for _, command in self._reactions]
        if reaction and reaction not in waiting and len(waiting) < MOST_WAITING:
            # A table of bots alone deals again sooner than a person could choose a signal.
            delay = SKILLS["normal"].call_ms if self._sight.playing else 0
            self._reactions.append((now + self._about(delay), reaction))
        self._set_due()

    def act(self, now: float) -> list[do.Command]:
        command: do.Command | None
        self._sight.now = now
        if self._reactions and self._reactions[0][0] <= self._cards_at:
            command = self._reactions.popleft()[1]
        elif self._reaching:
            command, self._reaching = self._reaching, None
            self._cards_at = now + max(SPACING_MS, self._slowly(SKILLS["normal"].swap_ms))
        else:
            command = self._choose(now)
        if command:
            self._free_at = now + SPACING_MS
        self._set_due()
        return [command] if command else []

    def _choose(self, now: float) -> do.Pass | None:
        try:
            choice = self._bot.choose(self._sight)
            if choice is not None:
                self._reaching = self._sight.swap(*choice)
                _checked(self._reaching)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        self._cards_at = now + self._slowly(SKILLS["normal"].swap_ms) if choice else inf
        return None if choice else self._sight.pass_()

    def _follow(self, message: Message, now: float) -> None:
        if isinstance(message, View) and message.match != self._match:
            self._match, self._sight, self._bot = message.match, Sight(message), self._kind()
            self._bot.random = Random(self._random.getrandbits(128))
        sight, read_ms = self._sight, SKILLS["normal"].read_ms
        sight.follow(message)
        sight.now = now
        if not sight.playing:
            self._cards_at, self._reaching = inf, None
        elif isinstance(message, Swept):
            self._cards_at, self._reaching = now + self._slowly(read_ms), None
        elif self._cards_at == inf and isinstance(message, Swapped):
            self._cards_at = now + self._slowly(GLANCE * read_ms)
        elif self._cards_at == inf and isinstance(message, View) and not _passed(message):
            self._cards_at = now + self._slowly(read_ms)

    def _about(self, ms: float) -> float:
        return 0 if self._instant else about(ms, self._random)

    def _slowly(self, ms: float) -> float:
        return self._about(ms * self._sight.slowness)

    def _set_due(self) -> None:
        reacts_at = self._reactions[0][0] if self._reactions else inf
        self.due = max(self._free_at, min(reacts_at, self._cards_at))

    def _failure(self, error: BaseException) -> BotFailed:
        theirs = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
        lines = [*traceback.format_list(theirs), *traceback.format_exception_only(error)]
        return BotFailed("bot_failed", name=name_of(self._kind), cause="".join(lines).rstrip())


def name_of(kind: type[Bot]) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def _passed(view: View) -> bool:
    return view.you is not None and view.you.passed


def _checked(answer: object) -> BotCommand:
    """Check a command as a socket would, so that the simulator allows nothing extra."""
    if not isinstance(answer, BotCommand):
        raise KempsError("bot_answer", answer=quoted(answer))
    do.read_command(msgspec.json.encode(answer))
    return answer
