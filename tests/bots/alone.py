"""One bot with no table: it is told what a test makes up, and all that it sends is kept."""

from random import Random
from statistics import mean

from msgspec.structs import replace

from kemps import Cut, Rules, read_cards
from kemps.bots.levels import hire
from kemps.table.messages import Gestured, Reveal, SeatView, Swapped, Swept, View, Yours
from kemps.table.names import CAST
from kemps.words import text

ME, LEFT, PARTNER, RIGHT = range(4)
FOUR = "9S 9H 9D 9C"
NOTHING = "2S 5H 8D JC"


def sitter(bot="normal", stand_in=False):
    """With no `level`, a bot plays no character."""
    return SeatView("Max", 0, bot, stand_in, stand_in, True, None)


def character(name, **changes):
    seat = replace(sitter(), name=name, character=CAST.index(name), level="normal")
    return replace(seat, **changes)


def share(happens):
    return mean(bool(happens(seed)) for seed in range(200))


class Alone:
    def __init__(self, cards=NOTHING, middle="3D 4H 6C 7S", *, kind="normal", seed=1, **table):
        self.bot = hire(kind, Random(seed), instant=table.pop("instant", False))
        self.now, self.sent = 0, []
        me, partner = table.pop("me", sitter()), table.pop("partner", sitter())
        self.view = View(
            protocol=1, phase="playing", paused=None, rules=Rules(), pace="normal",
            seats=(me, sitter(), partner, sitter()), host=None,
            you=Yours(ME, read_cards(cards), "wink", False, False), last_id=0, match=1, played=0,
            scores=(0, 0), dealer=0, hand=1, middle=0, cards=read_cards(middle), stock=32,
            passes=0, clock=5000, called=None, reveal=None, ending=None,
        )  # fmt: skip
        self.show(**table)

    def show(self, **changes):
        self.view = replace(self.view, **changes)
        self.hear(self.view)

    def hear(self, message):
        self.bot.hear(message, self.now)

    def gesture(self, seat, gesture):
        self.hear(Gestured(seat, gesture))

    def swap(self, seat, give, take, slot=0):
        self.hear(Swapped(seat, slot, give, take, 5000))

    def collect(self, seat, rank, takes=3):
        for suit, give in list(zip("SHDC", ("3C", "4C", "6D", "7D"), strict=True))[:takes]:
            self.swap(seat, give, rank + suit)
        return self

    def meet_a_counter(self):
        """An opponent cuts the partner on a third take, and the next hand starts."""
        self.collect(PARTNER, "Q").wait(300)
        self.reveal(Cut(LEFT, PARTNER), True, (NOTHING, NOTHING, "QS QH QD QC", NOTHING))
        self.show(phase="playing", reveal=None)
        self.sent.clear()
        return self

    def sweep(self, middle):
        self.view = replace(self.view, middle=self.view.middle + 1, cards=read_cards(middle))
        self.hear(Swept(self.view.middle, self.view.cards, 28, 5000))

    def reveal(self, call, right, held):
        self.show(phase="called", called=call)
        self.wait(1200)
        shown = Reveal(tuple(map(read_cards, held)), call, right, (), (0, 0), text("app.name"))
        self.show(phase="between", called=None, hand=self.view.hand + 1, reveal=shown)
        self.wait(1000)

    def wait(self, ms):
        until = self.now + ms
        while self.bot.due <= until:
            self.now = max(self.now, self.bot.due)
            self.sent += [(self.now, command) for command in self.bot.act(self.now)]
        self.now = until
        return self

    def all(self, kind):
        return [command for _, command in self.sent if isinstance(command, kind)]

    def times(self, kind):
        return [at for at, command in self.sent if isinstance(command, kind)]
