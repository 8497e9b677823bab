"""What sets the levels apart. Every limit is one that a person has."""

from random import Random
from typing import Literal, NamedTuple

from kemps.table.levels import Level
from kemps.table.pace import PaceName


class Skill(NamedTuple):
    """Times are means, in milliseconds at the normal pace."""

    read_ms: float
    """To take in a new middle."""
    swap_ms: float
    call_ms: float
    """From a gesture or a take to a call."""
    sees_takes: float
    """The chance of seeing which cards another player swaps."""
    notices: float
    """The chance of seeing a gesture by an opponent whom it is not watching."""
    heeds_bot: float
    """The chance of seeing its partner's signal, if the partner is one of our bots."""
    heeds_person: float
    """The same with any other partner. It is high, because people hate to be ignored."""
    misreads: float
    """The chance of taking any other gesture by its partner for the signal."""
    takes_kept: int
    """Remembered for each other player."""
    gestures_kept: int
    """Remembered for each opponent."""
    swept_kept: int
    """Swept cards remembered. A bot that counts every card is no fun to play."""
    kemps_on_count: float
    """The chance of calling Kemps when its partner's takes point to a four."""
    cuts_on_count: float
    """The same for an opponent's takes, at a table of four."""
    hits_back: float
    """Added to both of those, once another team has been seen to call on a count.

    It is also the chance of cutting, at a sweep, a four that seems to have been left uncalled.
    """
    cuts_above: float
    """How sure it must be to cut."""
    blocks: float
    """The chance of holding back a rank that an opponent collects."""
    blocks_after: int
    """How many takes of a rank it counts as collecting."""
    baits: float
    """The chance, in each hand, of making three of a kind look like four if it can."""
    waits_ms: float
    """The longest that it waits for a quiet moment to signal."""
    decoy_every_ms: float
    shows_tell: float
    """The chance that its character's tell shows, each time that it could."""
    repeats_ms: float = 3000
    """Between one signal and the next, until the partner calls."""
    eyes_down: float = 0.35
    """What is left of its attention to others while it fits a new card into its hand."""
    insight: float = 5
    """How much likelier it thinks a gesture is the signal, once its maker is shown to hold four."""
    guesses: float = 0
    """The chance of cutting on only two takes of a rank."""
    trades: int = 1
    """How many lone cards it trades for fresh ones on each middle."""
    fiddles: int = 0
    """How many more it trades on each middle, for cards that are no better."""
    changes_signal: Literal["never", "when_read", "when_used"] = "when_read"
    picks_moment: float = 0.3
    """The chance that a new signal of its choosing waits for a sweep or a swap."""
    names_above: float = 0.6
    """How sure it must be to name a team's gesture, under `name_signal`."""
    hurries: bool = True
    """Whether it keeps an eye on the sweep clock."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        read_ms=2300, swap_ms=750, call_ms=1300,
        sees_takes=0.8, notices=0.24, heeds_bot=0.7, heeds_person=0.93, misreads=0.002,
        takes_kept=2, gestures_kept=1, swept_kept=10,
        kemps_on_count=0, cuts_on_count=0, hits_back=0,
        cuts_above=0.6, blocks=0, blocks_after=2, baits=0,
        waits_ms=1800, decoy_every_ms=60_000, shows_tell=0.95, picks_moment=0,
    ),
    "normal": Skill(
        read_ms=2000, swap_ms=700, call_ms=1050,
        sees_takes=0.85, notices=0.3, heeds_bot=0.75, heeds_person=0.97, misreads=0.0015,
        takes_kept=3, gestures_kept=2, swept_kept=12,
        kemps_on_count=0.1, cuts_on_count=0.05, hits_back=0.3,
        cuts_above=0.5, blocks=0.3, blocks_after=2, baits=0,
        waits_ms=2500, decoy_every_ms=25_000, shows_tell=0.75,
    ),
    "hard": Skill(
        read_ms=1750, swap_ms=630, call_ms=850,
        sees_takes=0.9, notices=0.4, heeds_bot=0.8, heeds_person=0.99, misreads=0.001,
        takes_kept=4, gestures_kept=3, swept_kept=14,
        kemps_on_count=0.15, cuts_on_count=0.1, hits_back=1,
        cuts_above=0.5, blocks=0.5, blocks_after=2, baits=0,
        waits_ms=2500, decoy_every_ms=15_000, shows_tell=0.4, eyes_down=0.42,
    ),
    "expert": Skill(
        read_ms=1750, swap_ms=630, call_ms=850,
        sees_takes=0.95, notices=0.4, heeds_bot=0.97, heeds_person=0.99, misreads=0.001,
        takes_kept=4, gestures_kept=3, swept_kept=14,
        kemps_on_count=0, cuts_on_count=0, hits_back=1,
        cuts_above=0.6, blocks=1, blocks_after=1, baits=1,
        waits_ms=2500, decoy_every_ms=15_000, shows_tell=0.15,
        eyes_down=0.8, trades=0, insight=25,
    ),
}  # fmt: skip

SLOWNESS: dict[PaceName, float] = {"normal": 1, "relaxed": 1.75, "untimed": 2.25}
"""How much longer a bot takes over all that it does against the other teams."""

GLANCE = 0.8
"""One new card takes this share of the time that a whole middle does."""

HURRIED = 0.8
"""With the sweep upon it, a bot can look or reach in this share of its usual time."""

SOONEST_SIGNAL_MS = 300
"""The shortest time from taking its fourth card to pressing Signal."""


def about(ms: float, random: Random) -> float:
    """This time, give or take 30%."""
    return ms * (0.7 + 0.6 * random.random())
