"""The rows for programmers: random legal play in this process, deals and resets included."""

import os
import time
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import Any

import kemps
from bench.report import Row
from bench.run import Run

Episode = Callable[[], int]
"""Plays one episode, and returns its number of steps."""

SWAPS_A_MIDDLE = 10


def library(run: Run) -> Iterator[Row]:
    ours, theirs = _race(run, _kemps_hand(), _go_fish())
    yield Row("swaps_ratio", "Swaps a second", ours, "OpenSpiel go_fish", theirs, at_least=0.7)
    ours, theirs = _race(run, _kemps_env(), _holdem())
    yield Row("env_ratio", "Agent steps a second", ours, "texas_holdem_v4", theirs, at_least=6)


def _race(run: Run, ours: Episode, theirs: Episode) -> tuple[list[float], list[float]]:
    rates = [_rate(episode) for _ in range(run.rounds + 2) for episode in (ours, theirs)]
    return rates[::2], rates[1::2]


def _rate(episode: Episode) -> float:
    """Steps in a second of CPU time."""
    episode()
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < 0.7:
        steps += episode()
    return steps / spent


def _kemps_hand() -> Episode:
    random, match = Random(1), kemps.Match.start(4)
    choice, legal = random.choice, list(product(range(4), repeat=3))

    def episode() -> int:
        hand, swaps = match.deal(random).go(), 0
        while not hand.over:
            for _ in range(SWAPS_A_MIDDLE):
                seat, give, take = choice(legal)
                hand = hand.swap(seat, hand.held[seat][give], hand.middle[take])
                swaps += 1
            hand = hand.sweep()
        return swaps

    return episode


def _go_fish() -> Episode:
    import pyspiel

    game, choice = pyspiel.load_game("go_fish"), Random(1).choice

    def episode() -> int:
        """Each card that is dealt or drawn counts as a step too."""
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            steps += 1
        return steps

    return episode


def _kemps_env() -> Episode:
    env, pick = kemps.env.parallel_env(players=4), _picker()
    env.reset(seed=1)

    def episode() -> int:
        (seen, _), steps = env.reset(), 0
        while env.agents:
            steps += len(env.agents)
            seen, *_ = env.step({agent: pick(seen[agent]) for agent in env.agents})
        return steps

    return episode


def _holdem() -> Episode:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would go to standard output.
    from pettingzoo.classic import texas_holdem_v4

    env, pick = texas_holdem_v4.env(), _picker()  # type: ignore[no-untyped-call]
    env.reset(seed=1)

    def episode() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break
            env.step(pick(seen))
            steps += 1
        return steps

    return episode


def _picker() -> Callable[[Any], int]:
    """Picks a legal action. A space's own `sample` would cost more than the step that it feeds."""
    choice = Random(1).choice
    return lambda seen: choice(seen["action_mask"].nonzero()[0].tolist())
