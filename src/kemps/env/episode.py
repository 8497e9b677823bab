"""One episode's game: hands played in steps, by agents and bots."""

from collections.abc import Mapping, Sequence
from random import Random

from kemps.bots.levels import BotKind
from kemps.env.actions import Action
from kemps.env.bots import Bots
from kemps.env.steps import STEP_MS, SteppedHand
from kemps.game.hand import Hand
from kemps.game.match import Match
from kemps.game.moves import Cut, Kemps
from kemps.signals.gestures import GestureName
from kemps.table.messages import Message
from kemps.table.pace import PACES, PaceName


class Episode:
    """The table, and what happened at it in the last step."""

    play: SteppedHand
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
        self.events: Sequence[Message] = ()
        self.finished: Hand | None = None
        """The hand that the last step ended."""
        self._bots = Bots(bots, signals, pace, random) if bots else None
        self._pace, self._fidgets, self._random = PACES[pace], fidgets, random
        self._deal(0)

    def step(self, chosen: list[tuple[int, Action]]) -> None:
        """Bots act through the second. Agents act at its end, on what they saw at its start."""
        play, seen = self.play, self.play.hand
        if self._bots:
            busy = self._bots.act(self.match, play)
        else:
            busy, play.now = set(), play.now + STEP_MS
        if not play.hand.over:
            busy |= self._let_agents_act(chosen, seen)
        if not play.hand.over:
            if self._fidgets:
                self._fidget(busy)
            play.sweep_if_due()
        if self._bots:
            self._bots.end_step(play)
        self.steps, self.before, self.dealt = self.steps + 1, self.match, False
        self.events, play.events = play.events, []
        self.finished = play.hand if play.hand.over else None
        if self.finished:
            self.match = self.match.score(self.finished)

    def next_hand(self) -> None:
        if self._bots:
            self._bots.rest(self.before, self.match, self.play)
        self._deal(self.play.now)

    def rewards(self) -> list[float]:
        """Each team's gain in the last step, less the others' mean gain. A letter is a loss."""
        sign = 1 if self.match.rules.scoring == "points" else -1
        scores = zip(self.match.scores, self.before.scores, strict=True)
        gains = [sign * (new - old) for new, old in scores]
        total, others = sum(gains), len(gains) - 1
        return [gain - (total - gain) / others for gain in gains]

    def _deal(self, now: float) -> None:
        signals = [signal or "" for signal in self.signals]
        self.play, self.dealt = (
            SteppedHand(self.match.deal(self._random, signals), self._pace, now),
            True,
        )
        if self._bots:
            self._bots.go(self.match, self.play)

    def _let_agents_act(self, chosen: list[tuple[int, Action]], seen: Hand) -> set[int]:
        """In an order drawn by lot. Returns the seats that were seen to do something."""
        play, teams, busy = self.play, len(self.signals), set()
        self._random.shuffle(chosen)
        for seat, (do, give, take, gesture, at, double) in chosen:
            if do == "swap":
                if play.swap(seat, seen.held[seat][give], seen.middle[take], take):
                    busy.add(seat)
            elif do == "pass":
                if play.hand.middle == seen.middle:
                    play.pass_(seat)
            elif do == "kemps":
                play.call(Kemps(seat, double))
                break
            elif do == "cut":
                play.call(Cut(seat, (seat + at) % seen.players, double))
                break
            elif do != "wait" and (made := gesture or self.signals[seat % teams]):
                play.gesture(seat, made)
                busy.add(seat)
        return busy

    def _fidget(self, busy: set[int]) -> None:
        # An agent cannot swap and gesture at once, so a fidget beside a swap would show as one.
        teams = len(self.signals)
        for seat in range(2 * teams):
            if seat not in busy:
                self.play.fidget(seat, self.signals[seat % teams], self._random)
