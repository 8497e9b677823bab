"""The levels of our own bots."""

from typing import Literal

Level = Literal["easy", "normal", "hard", "expert"]

BotLevel = Level | Literal["program"]
"""A program is someone's own bot."""

ReleasedLevel = Literal["easy", "normal", "hard"]
"""All that a client of protocol 1 accepts as a seat's `bot`."""

NEAREST_RELEASED: dict[Level, ReleasedLevel] = {
    "easy": "easy",
    "normal": "normal",
    "hard": "hard",
    "expert": "hard",
}
