"""Making the bot for a seat: one of our levels, or someone's own."""

from random import Random
from typing import TypeAlias

from kemps.bots.agent import Agent
from kemps.bots.own import Bot, name_of
from kemps.bots.player import BuiltInBot
from kemps.bots.skill import SKILLS
from kemps.game.errors import InvalidInput, quoted
from kemps.table.levels import Level

BotKind: TypeAlias = Level | type[Bot]


def built_in(level: Level, random: Random) -> Agent:
    return BuiltInBot(SKILLS[level], random)


def hire(kind: BotKind, random: Random, *, instant: bool = False) -> Agent:
    """`instant` takes away an own bot's reaction delay. Our levels always keep theirs."""
    return built_in(kind, random) if isinstance(kind, str) else kind.seat(random, instant=instant)


def check_kind(kind: object) -> None:
    is_level = isinstance(kind, str) and kind in SKILLS
    if not (is_level or (isinstance(kind, type) and issubclass(kind, Bot))):
        raise InvalidInput("not_a_bot", bot=quoted(kind))


def kind_name(kind: BotKind) -> str:
    return kind if isinstance(kind, str) else name_of(kind)
