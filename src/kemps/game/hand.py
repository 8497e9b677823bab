"""One hand, from the deal to the first call."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec.structs import replace

from kemps.game.cards import DECK, Card, Cards, is_four
from kemps.game.errors import IllegalMove, InvalidInput, KempsError, quoted
from kemps.game.moves import Call, Cut, Gesture, Kemps, Move, Swap, Sweep
from kemps.game.rules import Rules, check_table_size


def team_of(seat: int, players: int) -> int:
    return seat % (players // 2)


def partner_of(seat: int, players: int) -> int:
    return (seat + players // 2) % players


class Hand(msgspec.Struct, frozen=True, gc=False):
    """Where every card lies. A move returns a new hand, or raises and leaves this one as it is."""

    rules: Rules
    held: tuple[Cards, ...]
    """Four cards for each seat."""
    stock: Cards
    """Top first."""
    middle: Cards = ()
    """Empty before go, and once the stock has run out."""
    swept: Cards = ()
    called: Call | None = None
    signals: tuple[str, ...] = ()
    """Each team's, by which `play` tells a signal from any other gesture."""
    signalled: frozenset[int] = frozenset()
    """With `signal_first`: the seats that have signalled a four, and held four ever since."""

    @classmethod
    def deal(
        cls, rules: Rules, players: int, deck: Sequence[Card], signals: Sequence[str] = ()
    ) -> Self:
        """Deal from the top: four cards to seat 0, four to seat 1, and so on."""
        check_table_size(players)
        _check_deck(deck, rules.decks_for(players))
        held = tuple(tuple(deck[4 * seat : 4 * seat + 4]) for seat in range(players))
        return cls(rules, held, tuple(deck[4 * players :]), signals=tuple(signals))

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def over(self) -> bool:
        return self.called is not None or not (self.middle or self.stock)

    @property
    def suspects(self) -> tuple[int, ...]:
        """The seats whose cards decide the call."""
        match self.called:
            case None:
                return ()
            case Kemps(seat, double=False):
                return (partner_of(seat, self.players),)
            case Cut(at=suspect, double=False) if self.rules.cut == "player":
                return (suspect,)
            case Kemps(suspect) | Cut(at=suspect):
                return (suspect, partner_of(suspect, self.players))

    @property
    def right(self) -> bool:
        """Whether the call was right, judged as things stood at that moment."""
        if not self.rules.signal_first:
            return self.cards_fit
        return self.cards_fit and not self.signalled.isdisjoint(self.signallers)

    @property
    def cards_fit(self) -> bool:
        """Whether the suspects held the fours that the call claims."""
        fours = map(self.holds_four, self.suspects)
        return all(fours) if self.called and self.called.double else any(fours)

    @property
    def signallers(self) -> tuple[int, ...]:
        """With `signal_first`, the call needs the signal of one of these seats."""
        caller = self.called.seat if self.called else None
        return tuple(seat for seat in self.suspects if seat != caller and self.holds_four(seat))

    def holds_four(self, seat: int) -> bool:
        return is_four(self.held[seat])

    def go(self) -> "Hand":
        """Turn up the first middle."""
        if self.middle or self.over:
            raise IllegalMove("already_going")
        return replace(self, middle=self.stock[:4], stock=self.stock[4:])

    def swap(self, seat: int, give: Card, take: Card, slot: int | None = None) -> "Hand":
        """Take a card from the middle and put one down in its place."""
        middle, held = [*self.middle], [*self.held]
        if self.called is not None or not middle or not 0 <= seat < len(held):
            self._check_turn(seat)  # It says what is wrong. A legal swap is spared the call.
        cards = [*held[seat]]
        try:
            if slot is None:
                slot = middle.index(take)
            elif not 0 <= slot < 4 or middle[slot] != take:
                raise ValueError
        except ValueError:
            raise _not_there(take, "card_gone") from None
        try:
            place = cards.index(give)
        except ValueError:
            raise _not_there(give, "card_not_held", seat=seat) from None
        cards[place], middle[slot] = middle[slot], cards[place]
        held[seat] = tuple(cards)
        signalled = self.signalled
        if seat in signalled and not is_four(cards):
            signalled -= {seat}
        # Spelled out, because `replace` is slower and this is the move that programs make most.
        return Hand(
            self.rules, tuple(held), self.stock, tuple(middle), self.swept, None, self.signals,
            signalled,
        )  # fmt: skip

    def signal(self, seat: int) -> "Hand":
        """Make the team's signal. It matters only with `signal_first`, and four in hand."""
        self._check_turn(seat)
        if self.rules.signal_first and self.holds_four(seat):
            return replace(self, signalled=self.signalled | {seat})
        return self

    def sweep(self) -> "Hand":
        """Clear the middle for good and turn up the next. With no stock, that ends the hand."""
        self._check_turn()
        return replace(
            self, stock=self.stock[4:], middle=self.stock[:4], swept=self.swept + self.middle
        )

    def call(self, call: Call) -> "Hand":
        """End the hand with a call, right or wrong."""
        self._check_turn()
        self.check_call(call)
        return replace(self, called=call)

    def play(self, move: Move) -> "Hand":
        """Make any move of a match record."""
        match move:
            case Swap(seat, give, take, slot):
                return self.swap(seat, give, take, slot)
            case Sweep():
                return self.sweep()
            case Gesture(seat, gesture):
                self._check_turn(seat)
                return self.signal(seat) if self._is_signal(seat, gesture) else self
            case Kemps() | Cut():
                return self.call(move)

    def check_call(self, call: Call) -> None:
        """Raise if these rules never allow this call."""
        self._check_seat(call.seat)
        if call.double and not self.rules.doubles:
            raise IllegalMove("no_doubles")
        if isinstance(call, Cut):
            self._check_seat(call.at)
            if team_of(call.at, self.players) == team_of(call.seat, self.players):
                raise IllegalMove("cut_own_team")

    def check_signals(self) -> None:
        """Raise if the rules need each team's signal, and this hand was dealt without them."""
        if self.rules.signal_first and len(self.signals) != self.players // 2:
            raise InvalidInput("signals_needed", teams=self.players // 2)

    def _is_signal(self, seat: int, gesture: str) -> bool:
        if not self.rules.signal_first:
            return False
        self.check_signals()
        return gesture == self.signals[team_of(seat, self.players)]

    def _check_turn(self, seat: int = 0) -> None:
        if self.called is not None or not self.middle:
            raise IllegalMove("hand_over" if self.over else "before_go")
        self._check_seat(seat)

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.held):
            raise IllegalMove("no_such_seat", seat=quoted(seat), last=len(self.held) - 1)


def _not_there(card: Card, why: str, **where: int) -> KempsError:
    if card not in DECK:
        return InvalidInput("not_a_card", card=quoted(card))
    return IllegalMove(why, card=quoted(card), **where)


def _check_deck(deck: Sequence[Card], decks: int) -> None:
    whole, found = Counter(DECK * decks), Counter(deck)
    if found.items() == whole.items():
        return
    for card in found - whole:
        if card not in whole:
            raise InvalidInput("not_a_card", card=quoted(card))
        raise InvalidInput("card_too_often", card=card, times=found[card], count=decks)
    for card in whole - found:
        raise InvalidInput("card_missing", card=card, cards=len(deck), whole=52 * decks)
