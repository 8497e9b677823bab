"""One hand, from the deal to the first call."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Self

import msgspec
from msgspec.structs import replace

from kemps.game.cards import DECK, Card, Cards, has_three, is_four, read_cards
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
    """If the rules ask: the seats that have signalled a four, and held four ever since."""
    sweeps: int = 0

    @classmethod
    def deal(
        cls, rules: Rules, players: int, deck: Sequence[Card], signals: Sequence[str] = ()
    ) -> Self:
        """Deal from the top: four cards to seat 0, four to seat 1, and so on."""
        check_table_size(players)
        _check_deck(deck, rules, players)
        held = tuple(tuple(deck[4 * seat : 4 * seat + 4]) for seat in range(players))
        for seat, cards in enumerate(held if rules.no_dealt_threes else ()):
            if has_three(cards):
                raise IllegalMove("dealt_three", seat=seat)
        return cls(rules, held, tuple(deck[4 * players :]), signals=tuple(signals))

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def over(self) -> bool:
        return self.called is not None or not (self.middle or self.stock)

    @property
    def last_middle(self) -> bool:
        """Whether a sweep would end the hand."""
        return self.rules.is_last_middle(self.sweeps, len(self.stock))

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
    def won_by_signal(self) -> bool:
        """With `name_signal`: whether a right Kemps answered the partner's signal."""
        call = self.called
        if not (isinstance(call, Kemps) and self.right):
            return False
        return partner_of(call.seat, self.players) in self.signalled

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
            self._check_turn(seat)  # Always raises. The test above is inline for speed.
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
            signalled, self.sweeps,
        )  # fmt: skip

    def signal(self, seat: int) -> "Hand":
        """Make the team's signal. It matters only if the rules ask, and with four in hand."""
        self._check_turn(seat)
        if self.rules.needs_signals and self.holds_four(seat):
            return replace(self, signalled=self.signalled | {seat})
        return self

    def new_stock(self, random: Random) -> Cards:
        """What `sweep` needs now: the swept cards shuffled if it reshuffles, and else nothing."""
        if self.stock or self.last_middle:
            return ()
        cards = [*self.swept, *self.middle]
        random.shuffle(cards)
        return tuple(cards)

    def sweep(self, new_stock: Sequence[Card] = ()) -> "Hand":
        """Clear the middle and turn up the next. Sweeping the last one ends the hand."""
        self._check_turn()
        stock, swept = self.stock, self.swept + self.middle
        if new_stock and (stock or not self.rules.reshuffle):
            raise IllegalMove("no_reshuffle")
        if self.last_middle:
            stock, swept = (), swept + stock
        elif not stock:
            _check_new_stock(new_stock, swept)
            stock, swept = tuple(new_stock), ()
        return replace(self, stock=stock[4:], middle=stock[:4], swept=swept, sweeps=self.sweeps + 1)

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
            case Sweep(stock):
                return self.sweep(read_cards(stock or ""))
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
        if self.rules.needs_signals and len(self.signals) != self.players // 2:
            rule = "signal_first" if self.rules.signal_first else "name_signal"
            raise InvalidInput("signals_needed", rule=rule, teams=self.players // 2)

    def _is_signal(self, seat: int, gesture: str) -> bool:
        if not self.rules.needs_signals:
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


def _check_new_stock(stock: Sequence[Card], swept: Cards) -> None:
    if not stock:
        raise IllegalMove("new_stock_needed")
    given, wanted = Counter(stock), Counter(swept)
    for card in given - wanted:
        raise _not_there(card, "new_stock_extra")
    for card in wanted - given:
        raise IllegalMove("new_stock_lacks", card=card)


def _check_deck(deck: Sequence[Card], rules: Rules, players: int) -> None:
    whole, found = Counter(rules.deck_for(players)), Counter(deck)
    if found.items() == whole.items():
        return
    for card in found - whole:
        if card not in DECK:
            raise InvalidInput("not_a_card", card=quoted(card))
        if card not in whole:
            raise InvalidInput(
                "card_not_in_deck", card=card, size=rules.deck_size, ranks=rules.ranks
            )
        raise InvalidInput("card_too_often", card=card, times=found[card], count=whole[card])
    for card in whole - found:
        raise InvalidInput("card_missing", card=card, cards=len(deck), whole=whole.total())
