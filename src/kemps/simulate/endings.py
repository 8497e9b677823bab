"""How a hand ended, read from its record."""

from typing import Literal, NamedTuple

from kemps.game.hand import Hand, team_of
from kemps.game.moves import Cut, Gesture
from kemps.game.record import HandRecord
from kemps.game.verdict import Guessed

CallEnding = Literal["right_kemps", "right_cut", "wrong_kemps", "wrong_cut"]
HandEnding = Literal[CallEnding, "stock_out"]
GuessEnding = Literal["right_guess", "wrong_guess"]

SEEN_AFTER_MS = 500
"""A call that comes sooner than this after a signal was already on its way."""


class Called(NamedTuple):
    team: int
    ending: CallEnding
    after_signal: bool
    """Whether a player whose cards decide the call had made the signal in this hand."""


def ending(hand: Hand) -> HandEnding:
    return _call_ending(hand) if hand.called else "stock_out"


def called(hand: Hand, written: HandRecord) -> Called | None:
    if not (call := hand.called):
        return None
    suspects, latest = hand.suspects, (call.ms or 0) - SEEN_AFTER_MS
    signal = written.signals[team_of(suspects[0], hand.players)]
    after_signal = any(
        move.gesture == signal and move.seat in suspects and (move.ms or 0) <= latest
        for move in written.moves
        if isinstance(move, Gesture)
    )
    return Called(team_of(call.seat, hand.players), _call_ending(hand), after_signal)


def guess_ending(guess: Guessed) -> GuessEnding:
    return "right_guess" if guess.right else "wrong_guess"


def _call_ending(hand: Hand) -> CallEnding:
    if isinstance(hand.called, Cut):
        return "right_cut" if hand.right else "wrong_cut"
    return "right_kemps" if hand.right else "wrong_kemps"
