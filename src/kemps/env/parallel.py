"""The `ParallelEnv`: PettingZoo's interface to an episode."""

from collections.abc import Mapping
from numbers import Real
from operator import index
from random import Random
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import logger
from gymnasium.spaces import Box, Dict, Discrete
from msgspec.structs import replace
from pettingzoo import ParallelEnv

from kemps.bots.levels import BotKind, check_kind
from kemps.env.actions import Action, Actions
from kemps.env.episode import Episode
from kemps.env.observations import Scene, Vector, layout, space, state_layout
from kemps.env.rendering import agent_in, describe
from kemps.game.choices import read_choice
from kemps.game.errors import IllegalMove, InvalidInput, quoted
from kemps.game.hand import team_of
from kemps.game.match import Match
from kemps.game.rules import MOST_HANDS, Rules
from kemps.signals.gestures import GESTURES
from kemps.table.pace import PaceName

Observations: TypeAlias = dict[str, Any]
"""By agent: an `Observation`, or a `Vector`."""
Infos: TypeAlias = dict[str, dict[str, Any]]

_PACES: tuple[PaceName, ...] = ("normal", "relaxed")


class _QuickRandom(Random):
    """Shuffles by sorting, in a third of the time. Short episodes are mostly dealing."""

    def shuffle(self, x: Any) -> None:
        lot = self.random
        x.sort(key=lambda _: lot())


class KempsEnv(ParallelEnv[str, Any, int]):
    """Agent `player_N` sits in seat N. Partners sit opposite, and share every reward."""

    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it on the instance.
        "name": "kemps_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": True,
    }

    def __init__(
        self,
        players: int = 4,
        *,
        rules: Rules | str = "classic",
        episode: Literal["hand", "match"] = "hand",
        signals: Literal["assigned", "invented"] = "assigned",
        bots: Mapping[int, BotKind] | None = None,
        fidgets: bool = True,
        pace: Literal["normal", "relaxed"] = "normal",
        observation: Literal["dict", "vector"] = "dict",
        max_cycles: int | None = None,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        self._start = Match.start(players, rules)
        self.rules = self._start.rules
        if self.rules.naming:
            raise InvalidInput("env_name_signal")
        self._one_hand = read_choice("episode", episode, ("hand", "match")) == "hand"
        invented = read_choice("signals", signals, ("assigned", "invented")) == "invented"
        if invented and not self.rules.decoys:
            raise InvalidInput("env_invented_decoys")
        if invented and self.rules.signal_first:
            raise InvalidInput("env_invented_signal_first")
        self._bots = _read_bots(bots or {}, players)
        # A bot cannot learn an invented signal, so its team is always given one.
        with_bots = {team_of(seat, players) for seat in self._bots}
        self._assigned = [not invented or team in with_bots for team in range(players // 2)]
        self._fidgets = read_choice("fidgets", fidgets, (True, False))
        self._pace = read_choice("pace", pace, _PACES)
        self._vector = read_choice("observation", observation, ("dict", "vector")) == "vector"
        self.max_cycles = _read_max_cycles(max_cycles)
        self.render_mode = read_choice("render_mode", render_mode, (None, "ansi", "human"))

        self.actions = Actions.for_table(players)
        """What each action's number means."""
        self.layout = layout(players)
        """Where each part of an observation lies."""
        self.state_layout = state_layout(players, len(self.rules.deck_for(players)))
        """Where each part of `state()` lies."""
        self.state_space = space(self.state_layout, players)
        self._masks = {s: self.actions.mask(self.rules, s) for s in (None, *GESTURES)}
        self._seats = {agent_in(seat): seat for seat in range(players) if seat not in self._bots}
        self.possible_agents, self.agents = list(self._seats), []
        self.action_spaces: dict[str, Any] = {
            agent: Discrete(len(self.actions)) for agent in self._seats
        }
        self.observation_spaces: dict[str, Any] = {
            agent: self._new_space(players) for agent in self._seats
        }
        self._random, self._seeded = _QuickRandom(), False
        self._episode: Episode | None = None

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Vector environments are made by copying one, and must not all deal the same hands."""
        vars(self).update(state)
        if not self._seeded:
            self._random.seed()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if seed is not None:
            self._random, self._seeded = _QuickRandom(index(seed)), True
        random = self._random
        signals = [random.choice(GESTURES) if given else None for given in self._assigned]
        self._episode = Episode(self._start, signals, self._bots, self._pace, self._fidgets, random)
        self.agents = self.possible_agents[:]
        if self.render_mode == "human":
            self.render()
        return self._observe(self._episode, {})

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is left out waits, and so does one whose action is masked."""
        agents, episode = self.agents, self._episode
        if not (agents and episode):
            raise IllegalMove("env_reset_first")
        episode.step(self._read(actions, episode))
        rewards = dict.fromkeys(agents, 0.0)
        info: dict[str, Any] = {}
        ended, cut_short = False, self.max_cycles is not None and episode.steps >= self.max_cycles
        if hand := episode.finished:
            match, by_team = episode.match, episode.rewards()
            rewards = {agent: by_team[seat % len(by_team)] for agent, seat in self._seats.items()}
            call = hand.called and replace(hand.called, ms=None)
            info = {"call": call, "right": hand.right, "scores": match.scores}
            ended = self._one_hand or match.over
            cut_short |= match.played >= MOST_HANDS
        if ended or cut_short:
            self.agents = []
        elif hand:
            episode.next_hand()
        if self.render_mode == "human":
            self.render()
        terminated = dict.fromkeys(agents, ended)
        truncated = dict.fromkeys(agents, cut_short and not ended)
        seen, infos = self._observe(episode, info)
        return seen, rewards, terminated, truncated, infos

    def state(self) -> Vector:
        """The whole table, secrets and all: it is for a critic in training, never for an agent."""
        if self._episode is None:
            raise IllegalMove("env_reset_first")
        return Scene(self._episode).state(self.state_layout)

    def render(self) -> str | None:
        """The whole table, secrets and all: it is for people, never for an agent."""
        if self.render_mode is None:
            logger.warn("Pass render_mode to parallel_env before calling render().")
            return None
        if self._episode is None:
            raise IllegalMove("env_reset_first")
        picture = describe(self._episode)
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def _read(self, actions: Mapping[str, Any], episode: Episode) -> list[tuple[int, Action]]:
        """Check every action before any takes effect."""
        table, signals, chosen = self.actions, episode.signals, []
        if not actions.keys() <= self._seats.keys():
            stranger = quoted(next(agent for agent in actions if agent not in self._seats))
            raise InvalidInput("env_no_agent", agent=stranger, agents=", ".join(self._seats))
        for agent, seat in self._seats.items():
            given = actions.get(agent, 0)
            try:
                number = index(given)
            except TypeError:
                number = -1
            if not 0 <= number < len(table):
                last = len(table) - 1
                raise InvalidInput("env_bad_action", action=quoted(given), agent=agent, last=last)
            allowed = self._masks[signals[seat % len(signals)]][number]
            chosen.append((seat, table[number if allowed else 0]))
        return chosen

    def _observe(self, episode: Episode, info: dict[str, Any]) -> tuple[Observations, Infos]:
        scene, signals = Scene(episode), episode.signals
        seen = {
            agent: scene.seen_from(seat, self._masks[signals[seat % len(signals)]])
            for agent, seat in self._seats.items()
        }
        if not self._vector:
            return seen, {agent: info.copy() for agent in seen}
        infos = {agent: {**info, "action_mask": it["action_mask"]} for agent, it in seen.items()}
        return {agent: it["observation"] for agent, it in seen.items()}, infos

    def _new_space(self, players: int) -> Box | Dict:
        vector, mask = space(self.layout, players), Box(0, 1, (len(self.actions),), np.int8)
        return vector if self._vector else Dict({"observation": vector, "action_mask": mask})


def _read_bots(bots: Mapping[int, BotKind], players: int) -> dict[int, BotKind]:
    for seat, kind in bots.items():
        check_kind(kind)
        if seat not in range(players):
            raise InvalidInput("no_such_seat", seat=quoted(seat), last=players - 1)
    if len(bots) == players:
        raise InvalidInput("env_no_agents")
    return {int(seat): kind for seat, kind in bots.items()}


def _read_max_cycles(most: int | None) -> int | None:
    if most is None or (isinstance(most, Real) and most >= 1):
        return most
    raise InvalidInput(
        "bad_setting", setting="max_cycles", value=quoted(most), choices="1, 2, 3, …"
    )
