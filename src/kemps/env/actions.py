"""What an agent can do, by number. Seats are counted clockwise from the agent's own."""

from typing import Literal, NamedTuple

from kemps.game.rules import Rules
from kemps.signals.gestures import GESTURES, GestureName


class Action(NamedTuple):
    do: Literal["wait", "pass", "swap", "signal", "gesture", "kemps", "cut"]
    give: int = 0
    """The place in the hand, 0 to 3."""
    take: int = 0
    """The place in the middle, 0 to 3."""
    gesture: GestureName | None = None
    at: int = 0
    """How many seats along the opponent sits."""
    double: bool = False


class Actions(tuple[Action, ...]):
    """Every action at a table of one size. `actions.index(Action("kemps"))` gives a number."""

    __slots__ = ()

    @classmethod
    def for_table(cls, players: int) -> "Actions":
        opponents = [at for at in range(1, players) if at != players // 2]
        return cls((
            Action("wait"),
            Action("pass"),
            *(Action("swap", give, take) for give in range(4) for take in range(4)),
            Action("signal"),
            *(Action("gesture", gesture=gesture) for gesture in GESTURES),
            *(Action("kemps", double=double) for double in (False, True)),
            *(Action("cut", at=at, double=double) for double in (False, True) for at in opponents),
        ))  # fmt: skip

    def mask(self, rules: Rules, signal: GestureName | None) -> bytes:
        """A byte for each action: 1 if it is allowed. It takes no cards, so it can leak none."""

        def allowed(action: Action) -> bool:
            if action.do == "signal":
                return signal is not None
            if action.do == "gesture":
                return rules.decoys or action.gesture == signal
            return rules.doubles or not action.double

        return bytes(map(allowed, self))
