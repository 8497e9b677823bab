"""The table as one seat sees it, kept up to date from that seat's messages."""

from kemps.bots.skill import SKILLS, SLOWNESS
from kemps.game.cards import Card, Cards, is_four
from kemps.game.cues import SignalMoment
from kemps.game.hand import partner_of
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.table.messages import Message, Swapped, Swept, View


class Sight:
    """What a seat knows now, and the commands that fit this moment."""

    __slots__ = (
        "cards", "middle", "middle_number", "moment", "now", "opponents", "partner", "playing",
        "seat", "signal", "slowness", "stock", "view", "with_bot",
    )  # fmt: skip

    view: View
    """The last whole view: rules, scores, names. Its cards may be out of date."""
    seat: int
    partner: int
    opponents: tuple[int, ...]
    playing: bool
    """Whether moves count: after go, before a call, and not in a pause."""
    cards: Cards
    middle: Cards
    middle_number: int
    stock: int
    signal: GestureName | None
    moment: SignalMoment
    """What the signal waits for. The table does the waiting."""
    slowness: float
    """How much longer than normal a bot takes at this table's pace."""
    with_bot: bool
    """Whether the partner is one of our bots, and not a person, their stand-in or a program."""
    now: float
    """Milliseconds, on a clock that never runs backwards. Kept for a `Bot` by what seats it."""

    def __init__(self, view: View) -> None:
        self.now = 0
        self.follow(view)

    def follow(self, message: Message) -> None:
        if type(message) is Swapped:
            self.middle = _with(self.middle, message.slot, message.give)
            if message.seat == self.seat:
                self.cards = _with(self.cards, self.cards.index(message.give), message.take)
        elif type(message) is Swept:
            self.middle, self.middle_number = message.cards, message.middle
            self.stock = message.stock
        elif type(message) is View and message.you:
            players, you = len(message.seats), message.you
            self.view, self.playing = message, message.phase == "playing"
            self.seat, self.partner = you.seat, partner_of(you.seat, players)
            self.opponents = tuple(s for s in range(players) if s not in (you.seat, self.partner))
            self.slowness, self.with_bot = SLOWNESS[message.pace], self._is_bot(self.partner)
            self.cards, self.signal, self.moment = you.cards, you.signal, you.moment
            self.middle, self.middle_number = message.cards, message.middle
            self.stock = message.stock

    @property
    def holds_four(self) -> bool:
        return bool(self.cards) and is_four(self.cards)

    @property
    def is_bot(self) -> bool:
        """Whether this seat is one of our bots, and not a stand-in or a program."""
        return self._is_bot(self.seat)

    @property
    def name(self) -> str:
        me = self.view.seats[self.seat]
        return me.name if me else ""

    def swap(self, give: Card, take: Card) -> do.Swap:
        return do.Swap(self.view.hand, self.middle_number, give, take)

    def pass_(self) -> do.Pass:
        return do.Pass(self.view.hand, self.middle_number, self.middle)

    def send_signal(self) -> do.Signal:
        return do.Signal(self.view.hand)

    def decoy(self, gesture: GestureName) -> do.Decoy:
        return do.Decoy(self.view.hand, gesture)

    def kemps(self, *, double: bool = False) -> do.Kemps:
        return do.Kemps(self.view.hand, double)

    def cut(self, at: int, *, double: bool = False) -> do.Cut:
        return do.Cut(self.view.hand, at, double)

    def name_signal(self, gesture: GestureName) -> do.NameSignal:
        return do.NameSignal(self.view.hand, gesture)

    def _is_bot(self, seat: int) -> bool:
        who = self.view.seats[seat]
        return who is not None and who.bot in SKILLS


def _with(cards: Cards, place: int, card: Card) -> Cards:
    return (*cards[:place], card, *cards[place + 1 :])
