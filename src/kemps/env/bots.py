"""Bots in the environment's seats. They are told what a live table would tell them."""

from collections.abc import Mapping
from random import Random

from kemps.bots.levels import BotKind, hire
from kemps.env.steps import STEP_MS, SteppedHand
from kemps.game import moves
from kemps.game.errors import IllegalMove
from kemps.game.hand import Hand, partner_of, team_of
from kemps.game.match import Match
from kemps.game.verdict import verdict
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.table.levels import BotLevel
from kemps.table.messages import Phase, Refused, Reveal, SeatView, View, Yours
from kemps.table.names import CAST
from kemps.table.pace import BOTS_REST_MS, PaceName


class Bots:
    """The bots of one episode. Within a step each acts at its own moment."""

    def __init__(
        self,
        kinds: Mapping[int, BotKind],
        signals: list[GestureName | None],
        pace: PaceName,
        random: Random,
    ) -> None:
        self._bots = {s: hire(kinds[s], Random(random.getrandbits(128))) for s in sorted(kinds)}
        self._signals, self._pace = signals, pace
        self._names = CAST[: 2 * len(signals)]
        self._seats = tuple(
            SeatView(
                name=name,
                character=seat,
                bot=_label(kinds.get(seat)),
                away=False,
                stand_in=False,
                ready=True,
                link=None,
            )
            for seat, name in enumerate(self._names)
        )
        self._told = 0
        """How many of this step's events they have heard."""

    def go(self, match: Match, play: SteppedHand) -> None:
        self._show("playing", match, play, None)

    def act(self, match: Match, play: SteppedHand) -> set[int]:
        """Play up to the end of the step. Returns the seats that were seen to do something."""
        end, busy = play.now + STEP_MS, set()
        while not play.hand.over:
            seat, bot = min(self._bots.items(), key=lambda sitting: sitting[1].due)
            if bot.due > end:
                break
            play.now = max(play.now, bot.due)
            for command in bot.act(play.now):
                try:
                    if self._obey(seat, command, match, play):
                        busy.add(seat)
                except IllegalMove as error:
                    bot.hear(Refused(command.id, error.text), play.now)
            self._tell(play)
        play.now = end
        return busy

    def end_step(self, play: SteppedHand) -> None:
        self._tell(play)
        self._told = 0

    def rest(self, before: Match, after: Match, play: SteppedHand) -> None:
        """Show the hands, and let teams of two bots change their signals."""
        hand = play.hand
        self._show("called", before, play, None)
        changes = tuple(new - old for new, old in zip(after.scores, before.scores, strict=True))
        told = verdict(hand, self._names, before.scores, after.scores)
        reveal = Reveal(hand.held, hand.called, hand.right, (), changes, told)
        self._show("between", after, play, reveal)
        play.now += BOTS_REST_MS
        for seat, bot in self._bots.items():
            while bot.due <= play.now:
                for command in bot.act(play.now):
                    alone = partner_of(seat, hand.players) in self._bots
                    if alone and isinstance(command, do.ChooseSignal):
                        self._signals[team_of(seat, hand.players)] = command.gesture

    def _tell(self, play: SteppedHand) -> None:
        for event in play.events[self._told :]:
            for bot in self._bots.values():
                bot.hear(event, play.now)
        self._told = len(play.events)

    def _obey(self, seat: int, command: do.Command, match: Match, play: SteppedHand) -> bool:
        """Returns whether the seat was seen to do something."""
        hand = play.hand
        signal = self._signals[team_of(seat, hand.players)]
        if not isinstance(command, do.HandCommand):
            raise IllegalMove("only_between_hands")
        if hand.over or command.hand != match.played:
            raise IllegalMove("stale")
        match command:
            case do.Swap() | do.Pass() if command.middle != play.middle:
                raise IllegalMove("stale")
            case do.Swap(_, _, give, take):
                hand.swap(seat, give, take)  # The rules refuse it here, with their reason.
                return play.swap(seat, give, take, hand.middle.index(take))
            case do.Pass():
                play.pass_(seat)
                return False
            case do.Signal() if signal:
                play.gesture(seat, signal)
            case do.Decoy() if not hand.rules.decoys:
                raise IllegalMove("no_decoys")
            case do.Decoy() if command.gesture == signal:
                raise IllegalMove("decoy_is_signal")
            case do.Decoy():
                play.gesture(seat, command.gesture)
            case do.Kemps():
                play.call(moves.Kemps(seat, command.double))
            case do.Cut():
                play.call(moves.Cut(seat, command.at, command.double))
        return True

    def _show(self, phase: Phase, match: Match, play: SteppedHand, reveal: Reveal | None) -> None:
        hand: Hand | None = None if phase == "between" else play.hand
        for seat, bot in self._bots.items():
            signal = self._signals[team_of(seat, match.players)]
            view = View(
                protocol=do.PROTOCOL,
                phase=phase,
                paused=None,
                rules=match.rules,
                pace=self._pace,
                seats=self._seats,
                host=None,
                you=Yours(seat, hand.held[seat] if hand else (), signal, False, False),
                last_id=0,
                match=1,
                played=match.played,
                scores=match.scores,
                dealer=match.dealer,
                hand=match.played,
                middle=play.middle if hand else 0,
                cards=hand.middle if hand else (),
                stock=len(hand.stock) if hand else 0,
                passes=0,
                clock=play.time_left if phase == "playing" else None,
                called=hand.called if hand else None,
                reveal=reveal,
                ending=None,
            )
            bot.hear(view, play.now)


def _label(kind: BotKind | None) -> BotLevel:
    return kind if isinstance(kind, str) else "program"
