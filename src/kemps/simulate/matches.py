"""Playing seeded matches, on one core or many."""

import os
import random as shared_random
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from math import ceil
from multiprocessing import get_context
from random import Random
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import force_setattr

from kemps.bots.agent import Agent
from kemps.bots.levels import BotKind, check_kind, hire, kind_name
from kemps.bots.own import BotFailed
from kemps.bots.tracing import Traced
from kemps.game.choices import read_choice
from kemps.game.errors import InvalidInput
from kemps.game.record import Record
from kemps.game.replay import replay
from kemps.game.rules import Rules, check_table_size, read_rules
from kemps.room import Room
from kemps.simulate.endings import Called, GuessEnding, HandEnding, called, ending, guess_ending
from kemps.table.commands import End, Start
from kemps.table.levels import BotLevel, Level
from kemps.table.managed import managed_table
from kemps.table.names import CAST
from kemps.table.pace import (
    BOTS_REST_MS,
    COUNTDOWN_MS,
    NEXT_COUNTDOWN_MS,
    PACES,
    SHOUT_MS,
    PaceName,
)
from kemps.table.rivals import PLAYER_SEAT, Contest, find_rival
from kemps.table.settings import table_rules

_CHARACTERS = range(len(CAST))
_BATCH = 5
"""Matches handed to a process at a time: enough to hide the cost of asking."""


class Lineup(msgspec.Struct, frozen=True):
    """Who plays, and how."""

    seats: tuple[BotKind, ...]
    rules: Rules = Rules()
    pace: PaceName = "normal"
    instant: bool = False
    """Own bots act with no reaction delay."""
    most_minutes: float = 240
    """A match that lasts longer on the table's clock is stopped, and counted as unfinished."""
    characters: tuple[int | None, ...] = ()
    """By seat. Any that is left out is drawn for each match, so that no team is favoured."""
    rival: str | None = None
    """Set by `against`."""

    def __post_init__(self) -> None:
        check_table_size(len(self.seats))
        for kind in self.seats:
            check_kind(kind)
        chosen = [character for character in self.characters if character is not None]
        if len(self.characters) > len(self.seats) or len({*chosen} & {*_CHARACTERS}) < len(chosen):
            raise InvalidInput("bad_characters", last=len(CAST) - 1)
        force_setattr(self, "rules", table_rules(self.rules))
        force_setattr(self, "pace", read_choice("pace", self.pace, tuple(PACES)))

    @classmethod
    def of(cls, *teams: BotKind, rules: Rules | str | None = None) -> Self:
        """Teams of two alike: `Lineup.of(MyBot, "normal")`."""
        return cls(teams * 2, read_rules(rules))

    @classmethod
    def against(cls, rival: str, player: BotKind) -> Self:
        """A step of the ladder of rivals, with this bot in the player's seat, 0."""
        step = find_rival(rival)
        characters, levels = zip(*step.bots, strict=True)
        return cls((player, *levels), step.rules, characters=(None, *characters), rival=rival)

    @property
    def teams(self) -> tuple[str, ...]:
        names, half = [kind_name(kind) for kind in self.seats], len(self.seats) // 2
        pairs = zip(names[:half], names[half:], strict=True)
        return tuple(one if one == other else f"{one}+{other}" for one, other in pairs)


class Played(NamedTuple):
    winners: tuple[int, ...]
    """Empty if the match was not finished."""
    hands: tuple[tuple[HandEnding, float], ...]
    """How each finished hand ended, and after how many milliseconds from go."""
    ms: float
    """The whole match, with its countdowns and rests."""
    record: Record | None
    calls: tuple[Called, ...] = ()
    guesses: tuple[tuple[int, GuessEnding], ...] = ()
    """With `name_signal`: the team that made each, and how it went."""


def play_match(
    lineup: Lineup, seed: int, number: int = 1, trace: Callable[[str], object] | None = None
) -> Played:
    """Play one match of a run. The seed and the match's number fix all that happens in it."""
    own = {seat for seat, kind in enumerate(lineup.seats) if not isinstance(kind, str)}

    def recruit(seat: int, level: Level, random: Random) -> Agent:
        agent = hire(lineup.seats[seat], random, instant=lineup.instant)
        return Traced(agent, trace) if trace and seat in (own or {0}) else agent

    seats: list[BotLevel] = [kind if isinstance(kind, str) else "program" for kind in lineup.seats]
    characters = _cast(lineup, Random(f"{seed} {number} cast"))
    state = managed_table(seats, lineup.rules, lineup.pace, characters=characters)
    if lineup.rival and (player := state.roster.at(PLAYER_SEAT)):
        state.contest = Contest(lineup.rival, player.id)
    room = Room(Random(f"{seed} {number}"), state=state, recruit=recruit)
    limit = lineup.most_minutes * 60_000
    try:
        with _shared_random_seeded(f"{seed} {number} shared"):
            room.order(Start(), 0)
            room.advance(limit)
    except BotFailed as error:
        raise BotFailed("bot_failed_in", match=number, seed=seed, cause=error.text) from error
    if stopped := room.phase != "over":
        room.order(End(), limit)
    record = room.record()
    replayed = replay(record)
    lengths = [(hand.moves[-1].ms or 0) if hand.moves else 0 for hand in record.hands]
    told = zip(replayed.hands, lengths, strict=True)
    hands = tuple((ending(played.hand), ms) for played, ms in told if played.hand.over)
    countdowns = COUNTDOWN_MS + (len(lengths) - 1) * NEXT_COUNTDOWN_MS
    whole = sum(lengths) + countdowns + len(lengths) * (BOTS_REST_MS + SHOUT_MS)
    if lineup.rules.naming:
        whole += BOTS_REST_MS * sum(how == "right_kemps" for how, _ in hands[:-1])
    ended = zip((played.hand for played in replayed.hands), record.hands, strict=True)
    calls = tuple(call for each in ended if (call := called(*each)))
    guesses = tuple((it.team, guess_ending(it)) for hand in replayed.hands for it in hand.guesses)
    ms = limit if stopped else whole
    return Played(replayed.match.winners, hands, ms, record, calls, guesses)


def play_matches(
    lineup: Lineup, matches: int, seed: int, *, cores: int | None = 1, records: bool = False
) -> Iterator[Played]:
    """Matches 1 to `matches`, in order whatever the number of cores. None means all of them."""
    batches = (range(n, min(n + _BATCH, matches + 1)) for n in range(1, matches + 1, _BATCH))
    cores = min(cores or _cores(), ceil(matches / _BATCH))
    if cores <= 1:
        for number in range(1, matches + 1):
            yield from _play_batch(lineup, seed, range(number, number + 1), records)
        return
    # Forking is unsafe beside a thread, such as a progress bar's.
    pool = ProcessPoolExecutor(cores, get_context("spawn"), _die_quietly_on_ctrl_c)
    running: deque[Future[list[Played]]] = deque()
    try:
        for batch in batches:
            running.append(pool.submit(_play_batch, lineup, seed, batch, records))
            if len(running) > 4 * cores:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenProcessPool as error:
        raise BotFailed("process_died", teams=", ".join(lineup.teams)) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _cast(lineup: Lineup, random: Random) -> list[int]:
    free = [character for character in _CHARACTERS if character not in lineup.characters]
    random.shuffle(free)
    chosen = (*lineup.characters, *[None] * len(lineup.seats))[: len(lineup.seats)]
    return [free.pop() if character is None else character for character in chosen]


def _play_batch(lineup: Lineup, seed: int, numbers: range, records: bool) -> list[Played]:
    played = (play_match(lineup, seed, number) for number in numbers)
    return [match if records else match._replace(record=None) for match in played]


def _die_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    # Windows cannot wait on more than 61 processes.
    return len(allowed(0)) if allowed else min(os.cpu_count() or 1, 61)


@contextmanager
def _shared_random_seeded(seed: str) -> Iterator[None]:
    """A bot that calls `random.choice` follows the seed too."""
    before = shared_random.getstate()
    shared_random.seed(seed)
    try:
        yield
    finally:
        shared_random.setstate(before)
