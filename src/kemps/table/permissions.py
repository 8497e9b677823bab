"""Who may give which command, and when."""

from typing import get_args

from kemps.game.errors import IllegalMove
from kemps.table import commands as do
from kemps.table.messages import Phase
from kemps.table.people import Person, SeatedBot

_LOBBY: tuple[Phase, ...] = ("lobby",)
_BETWEEN: tuple[Phase, ...] = ("between",)
_RESTING: tuple[Phase, ...] = ("lobby", "between", "over")
_MATCH: tuple[Phase, ...] = ("between", "countdown", "playing", "called")
_LOOKING_BACK: tuple[Phase, ...] = tuple({*get_args(Phase)} - {"lobby", "countdown", "playing"})

# A command that is not listed may be given at any time.
_WHEN: dict[type[do.Command], tuple[tuple[Phase, ...], str]] = {
    **dict.fromkeys(
        (do.Sit, do.ChooseCharacter, do.SetSeats, do.SetRules, do.SetFaces, do.Shuffle, do.Start),
        (_LOBBY, "only_in_lobby"),
    ),
    **dict.fromkeys(
        (do.Ready, do.Deal, do.ChooseSignal, do.SuggestNewSignal, do.DrawSignal, do.Rehearse),
        (_BETWEEN, "only_between_hands"),
    ),
    **dict.fromkeys((do.SetPace, do.SetBot, do.React), (_RESTING, "only_between_hands")),
    **dict.fromkeys((do.Pause, do.End), (_MATCH, "only_in_match")),
    do.NameSignal: (_BETWEEN, "nothing_to_guess"),
    do.Mark: (_LOOKING_BACK, "only_between_hands"),
    do.Challenge: (("lobby", "over"), "only_after_match"),
    do.Rematch: (("over",), "only_after_match"),
    do.BackToLobby: (("between", "over"), "only_after_match"),
}


def check_sender(command: do.Command, sender: Person | SeatedBot, host: Person | None) -> None:
    if isinstance(command, do.HostCommand):
        if sender is not host:
            raise IllegalMove("only_host")
    elif isinstance(sender, Person) and sender.standing == "asking":
        if not isinstance(command, do.Leave):
            raise IllegalMove("not_approved")
    elif sender.seat is None and not isinstance(command, do.OwnCommand):
        raise IllegalMove("not_seated")


def check_phase(command: do.Command, phase: Phase, hand: int) -> None:
    phases, otherwise = _WHEN.get(type(command), (None, ""))
    if isinstance(command, do.Ready | do.Deal | do.NameSignal) and phase in _MATCH:
        # It may have crossed the deal on its way, which is no mistake of the player's.
        if phase != "between" or command.hand != hand:
            raise IllegalMove("stale")
    elif phases and phase not in phases:
        raise IllegalMove(otherwise)
