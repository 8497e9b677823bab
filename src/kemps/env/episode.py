"""One episode's game: hands played in steps, by agents and bots."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from kemps.bots.levels import BotKind
from kemps.env.actions import Action
from kemps.env.bots import Bots
from kemps.game.errors import IllegalMove
from kemps.game.hand import Hand
from kemps.game.match import Match
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.table.pace import PACES, STEP_MS, PaceName, fidget_every_ms
from kemps.table.play import Event, Play


class Episode:
    """The table, and what happened at it in the last step."""

    play: Play
    ms: int
    """Since go."""
    dealt: bool
    """Whether `play` is new since the last step began."""

    def __init__(
        self,
        match: Match,
        signals: list[GestureName | None],
        bots: Mapping[int, BotKind],
        pace: PaceName,
        fidgets: bool,
        random: Random,
    ) -> None:
        self.match = self.before = match
        """The match as it stands, and as it stood before the last step."""
        self.signals = signals
        """For each team. Bots may change theirs between hands."""
        self.steps = 0
        self.events: list[Event] = []
        self.finished: Hand | None = None
        """The hand that the last step ended."""
        self._bots = Bots(bots, signals, pace, random) if bots else None
        self._bot_seats = sorted(bots)
        self._pace, self._fidgets, self._random = PACES[pace], fidgets, random
        self._deal(made=[])

    def step(self, chosen: list[tuple[int, Action]]) -> None:
        """Bots act through the second. Agents act at its end, on what they saw at its start."""
        play, seen = self.play, self.play.hand
        self.events, self.ms = [], self.ms + STEP_MS
        if self._bots:
            self._bots.act(self.match, play, self.ms)
        if not play.hand.over:
            still = self._let_agents_act(chosen, seen)
            if not play.hand.over:
                self._end_step(still)
        self.steps, self.before, self.dealt = self.steps + 1, self.match, False
        self.finished = play.hand if play.hand.over else None
        if self.finished:
            self.match = self.match.score(self.finished)

    def next_hand(self) -> None:
        play = self.play
        if self._bots:
            self._bots.rest(self.before, self.match, play)
        self._deal([team for team in play.made if self.signals[team] == play.signals[team]])

    def rewards(self) -> list[float]:
        """Each team's gain in the last step, less the others' mean gain. A letter is a loss."""
        sign = 1 if self.match.rules.scoring == "points" else -1
        scores = zip(self.match.scores, self.before.scores, strict=True)
        gains = [sign * (new - old) for new, old in scores]
        total, others = sum(gains), len(gains) - 1
        return [gain - (total - gain) / others for gain in gains]

    def _deal(self, made: list[int]) -> None:
        self.play = Play(
            self.match.deal(self._random),
            self.signals,
            made,
            self._bot_seats,  # Agents' fidgets are made at the end of a step instead.
            self._pace,
            self._random,
            self._hear,
            fidgets=self._fidgets,
        )
        self.play.go()
        self.ms, self.dealt = 0, True
        if self._bots:
            self._bots.go(self.match, self.play)

    def _hear(self, event: Event) -> None:
        self.events.append(event)
        if self._bots:
            self._bots.hear(event)

    def _let_agents_act(self, chosen: list[tuple[int, Action]], seen: Hand) -> list[int]:
        """In an order drawn by lot. Returns the seats that were not seen to do anything."""
        play, ms, still = self.play, self.ms, []
        self._random.shuffle(chosen)
        for seat, (verb, give, take, gesture, at, double) in chosen:
            if verb == "swap" and play.hand.middle[take] == seen.middle[take]:
                swap = do.Swap(0, play.middle, seen.held[seat][give], seen.middle[take], take)
                play.apply(seat, swap, ms)
            elif verb == "kemps":
                play.apply(seat, do.Kemps(0, double), ms)
                break
            elif verb == "cut":
                play.apply(seat, do.Cut(0, (seat + at) % seen.players, double), ms)
                break
            elif verb in ("signal", "gesture"):
                if made := gesture or self.signals[seat % len(self.signals)]:
                    play.show(seat, made, ms)
            else:
                still.append(seat)
                if verb == "pass":
                    with suppress(IllegalMove):  # The middle has changed since they saw it.
                        play.apply(seat, do.Pass(0, play.middle, seen.middle), ms)
        return still

    def _end_step(self, still: list[int]) -> None:
        play = self.play
        # An agent cannot swap and gesture at once, so a fidget beside a swap would show as one.
        chance = STEP_MS / fidget_every_ms(play.hand.players) if self._fidgets else 0
        for seat in still:
            if self._random.random() < chance:
                play.stray(seat, self.ms)
        if play.all_passed or play.clock.due <= self.ms:
            play.sweep(self.ms)
