"""Teams that count cards, from a child's rule to a perfect memory.

kemps simulate --teams examples/counters.py:ThirdTake,hard
"""

from collections import Counter
from math import inf

from tricks import Trick

from kemps import Card
from kemps.bots import Bot, BotCommand, Gestured, Message, Sight, Swapped, Swept


def call_on(table: Sight, seat: int) -> BotCommand:
    return table.kemps() if seat == table.partner else table.cut(seat)


class ThirdTake(Trick):
    """Calls on anyone's third take of a rank, and sees 85% of takes.

    Under `signal_first` it leaves its partner to signal, and cuts on the next gesture.
    """

    def __init__(self) -> None:
        self.takes: Counter[tuple[int, int, str]] = Counter()
        self.suspects: set[tuple[int, int]] = set()

    def react(self, table: Sight, message: Message) -> BotCommand | None:
        hand = table.view.hand
        if isinstance(message, Gestured) and (hand, message.seat) in self.suspects:
            return table.cut(message.seat)
        if not isinstance(message, Swapped) or message.seat == table.seat:
            return None
        self.suspects.discard((hand, message.seat))
        take = hand, message.seat, message.take[0]
        if self.random.random() >= 0.85:
            return None
        self.takes[take] += 1
        if self.takes[take] < 3:
            return None
        if not table.view.rules.signal_first:
            return call_on(table, message.seat)
        if message.seat != table.partner:
            self.suspects.add((hand, message.seat))
        return None


class Tally:
    """All that the swaps and sweeps of one hand have shown."""

    def __init__(self, table: Sight) -> None:
        self.table, self.hand = table, table.view.hand
        self.middle = table.middle
        self.swept: list[Card] = []
        self.taken: list[list[Card]] = [[] for _ in table.view.seats]
        """For each seat, the cards that it took and still holds."""
        self.shed: list[str] = ["" for _ in table.view.seats]
        """For each seat, the ranks of the dealt cards that it has put down."""

    def follow(self, message: Message) -> None:
        if isinstance(message, Swept):
            self.swept += self.middle
        elif isinstance(message, Swapped):
            taken = self.taken[message.seat]
            if message.give in taken:
                taken.remove(message.give)
            else:
                self.shed[message.seat] += message.give[0]
            taken.append(message.take)

    def spare(self, rank: str, seat: int) -> int:
        """How many more of this rank could go astray, and still leave the seat its four."""
        table = self.table
        gone = list(self.swept)
        for other, taken in enumerate(self.taken):
            if other != seat:
                gone += table.cards if other == table.seat else taken
        return 4 * table.view.rules.decks_for(len(self.taken)) - 4 - "".join(gone).count(rank)

    def holds_four(self, seat: int, *, trusting: bool = False) -> bool:
        """Three takes are believed, unless a dealt card of the rank was shown: that is bait."""
        ranks = "".join(card[0] for card in self.taken[seat])
        if len(ranks) < 3 or ranks != ranks[0] * len(ranks):
            return False
        possible = self.spare(ranks[0], seat) >= "".join(self.table.middle).count(ranks[0])
        return len(ranks) == 4 or (possible and (trusting or ranks[0] not in self.shed[seat]))


class _Counting(Bot):
    sees = 1.0
    tally: Tally

    def __init__(self) -> None:
        self.hand = -1
        self.due: dict[int, float] = {}
        """Under `signal_first`: when to call on each seat that seems to hold four."""

    def react(self, table: Sight, message: Message) -> BotCommand | None:
        if table.view.hand != self.hand:
            self.hand, self.tally, self.due = table.view.hand, Tally(table), {}
        if isinstance(message, Swept) or (
            isinstance(message, Swapped)
            and (message.seat == table.seat or self.random.random() < self.sees)
        ):
            self.tally.follow(message)
            if isinstance(message, Swapped) and message.seat != table.seat:
                self.due.pop(message.seat, None)
                if self.believes(table, message.seat):
                    self.due[message.seat] = table.now + self.patience(table, message.seat)
        self.tally.middle = table.middle
        for seat, due in self.due.items():
            if due <= table.now and table.playing:
                return call_on(table, seat)
        return None

    def believes(self, table: Sight, seat: int) -> bool:
        return self.tally.holds_four(seat)

    def patience(self, table: Sight, seat: int) -> float:
        """Under `signal_first`, how long to allow for the signal to have been made."""
        if not table.view.rules.signal_first:
            return 0
        return 1000 if seat == table.partner else 3500


class WaryThirdTake(_Counting, Trick):
    """Third take, checked against the cards that are gone, and not fooled by bait.

    Under `signal_first` it leaves its partner to signal, and cuts a little later.
    """

    sees = 0.85

    def patience(self, table: Sight, seat: int) -> float:
        leaves = seat == table.partner and table.view.rules.signal_first
        return inf if leaves else super().patience(table, seat)


class BlindCounter(_Counting):
    """Remembers every card, blocks, distrusts bait, and never makes or sees a gesture.

    Under `signal_first` it has to press Signal, but still sees nothing, and calls later.
    """

    blocks_after = 2
    signalled = -1

    def react(self, table: Sight, message: Message) -> BotCommand | None:
        call = super().react(table, message)
        must = table.view.rules.signal_first and table.playing and table.holds_four
        if must and not call and self.signalled != self.hand:
            self.signalled = self.hand
            return table.send_signal()
        return call

    def choose(self, table: Sight) -> tuple[Card, Card] | None:
        if table.holds_four:
            return None
        worth = {card: self.worth(table, card) for card in table.cards + table.middle}
        give = min(table.cards, key=worth.__getitem__)
        take = max(table.middle, key=worth.__getitem__)
        return (give, take) if worth[take] > worth[give] + 0.1 else None

    def worth(self, table: Sight, card: Card) -> float:
        tally, rank = self.tally, card[0]
        in_reach = "".join(table.cards + table.middle).count(rank)
        if tally.spare(rank, table.seat) >= 0:
            return in_reach
        mine = "".join(table.cards).count(rank) - (card in table.cards)
        for seat in table.opponents:
            takes = "".join(tally.taken[seat]).count(rank)
            if takes >= self.blocks_after and not mine and rank not in "".join(tally.swept):
                return 0.6 + takes / 2
        return 0


class BlindBlocker(BlindCounter):
    """A blind counter that holds a card of any rank that an opponent has taken, before all else."""

    blocks_after = 1

    def worth(self, table: Sight, card: Card) -> float:
        worth = super().worth(table, card)
        return worth * 1.6 if self.tally.spare(card[0], table.seat) < 0 else worth


class BlindShower(BlindCounter):
    """A blind counter that tells its partner of a hidden four with the cards themselves.

    It puts one down and takes it back, which to the other team looks like bait.
    """

    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[int, str] = -1, ""

    def believes(self, table: Sight, seat: int) -> bool:
        taken = self.tally.taken[seat]
        took_back = seat == table.partner and taken[-1][0] == self.tally.shed[seat][-1:]
        return took_back or super().believes(table, seat)

    def choose(self, table: Sight) -> tuple[Card, Card] | None:
        dealt = [card for card in table.cards if card not in self.tally.taken[table.seat]]
        if table.holds_four and len(dealt) > 1 and self.shown[0] != self.hand:
            self.shown = self.hand, dealt[0]
            return dealt[0], table.middle[0]
        return super().choose(table)
