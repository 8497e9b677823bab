"""The match between bots from which a puzzle's hands are taken."""

from collections.abc import Iterator
from random import Random

from kemps.bots.attention import MUDDLE
from kemps.bots.player import BuiltInBot
from kemps.bots.skill import SKILLS
from kemps.bots.styles import STYLES
from kemps.game.record import HandRecord
from kemps.game.rules import Rules
from kemps.room import Room
from kemps.table.commands import Start
from kemps.table.managed import managed_table

SEATS = 4
PAIR = (1, 3)
"""The seats of the team whose signal is to be found."""
RULES = Rules(target=99)

# They hide the signal among decoys, and answer it late, so that it is not simply the last gesture.
# They never miss it, and never cut.
_THEIRS = SKILLS["hard"]._replace(
    waits_ms=7000, repeats_ms=13_000, decoy_every_ms=200, shows_tell=0.9,
    heeds_bot=MUDDLE, eyes_down=1, misreads=0, kemps_on_count=0, hits_back=0, cuts_on_count=0,
    cuts_above=2, blocks=0, changes_signal="never",
)  # fmt: skip
_ANSWER_MS = (1500, 7000)
"""Each pair has its own mean, from this range. With one mean, timing would name the signal."""
# The other two miss each other's signals, so most hands are the pair's. They cut on a hunch.
_OURS = SKILLS["easy"]._replace(heeds_bot=0, misreads=0, cuts_above=0.97, guesses=0.12, trades=0)


def draw_cast(random: Random) -> tuple[int, ...]:
    """A character for each seat. One whose style is to change the signal is left out."""
    steady = [n for n, style in enumerate(STYLES) if style.on(_THEIRS).changes_signal == "never"]
    return tuple(random.sample(steady, SEATS))


def play_hands(cast: tuple[int, ...], random: Random) -> Iterator[HandRecord]:
    """Each hand is played only when it is asked for."""
    theirs = _THEIRS._replace(call_ms=random.randint(*_ANSWER_MS))
    room = Room(
        random,
        state=managed_table(["normal"] * SEATS, RULES, characters=cast),
        recruit=lambda seat, level, own: BuiltInBot(theirs if seat in PAIR else _OURS, own),
    )
    step = room.order(Start(), 0)
    while room.phase != "over":
        step = room.advance(step.due)
        if step.save:
            yield from (hand for _, _, hand in step.save.hands)
