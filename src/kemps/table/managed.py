"""A table whose players are chosen for it, as the simulator's are."""

from collections.abc import Sequence

from kemps.game.match import Match
from kemps.game.rules import Rules
from kemps.table.levels import BotLevel
from kemps.table.orders import Reservation
from kemps.table.pace import PaceName
from kemps.table.policy import Managed
from kemps.table.roster import Roster
from kemps.table.state import Progress, State


def managed_table(
    seats: Sequence[Reservation | BotLevel],
    rules: Rules,
    pace: PaceName = "normal",
    *,
    watchers: bool = True,
) -> State:
    """A full lobby. Whoever manages it orders the start, and from then on it runs by itself."""
    progress = Progress(match=Match.start(len(seats), rules))
    roster = Roster(size=len(seats), grows=False)
    for seat, who in enumerate(seats):
        if isinstance(who, Reservation):
            person = roster.enter(who.key, "waiting", "waiting")
            roster.rename(person, who.name)
            roster.seat(person, seat)
        else:
            roster.add_bot(seat, who)
    policy = Managed(reserved=tuple(person.id for person in roster.people), watchers=watchers)
    return State(roster=roster, policy=policy, progress=progress, pace=pace)
