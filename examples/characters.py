"""How the characters differ, and what each tell is worth, counted from match records.

python examples/characters.py
"""

from collections import Counter, defaultdict

from measuring import parser_for
from tells import Spotter, TellReader
from tricks import Trick

from kemps import Cut, Gesture, Hand, HandRecord, Swap, Sweep, read_cards
from kemps.bots.levels import BotKind
from kemps.game.hand import team_of
from kemps.simulate import Lineup, play_matches, summarise
from kemps.simulate.endings import called
from kemps.table.names import CAST

Tallies = dict[int, Counter[str]]
"""By character."""

STYLE = {
    "Swaps a hand": ("swaps", "hands", 1),
    "Gestures a minute": ("gestures", "ms", 60_000),
    "Seconds to a middle's first swap": ("reading_ms", "readings", 0.001),
    "Seconds from four to signal": ("waiting_ms", "signals", 0.001),
    "Cuts in 100 hands": ("cuts", "hands", 100),
    "Of those, % wrong": ("wrong_cuts", "cuts", 100),
    "Of those, % after a signal": ("read_cuts", "cuts", 100),
    "Blocks in 100 hands": ("blocks", "hands", 100),
    "Baits in 100 hands": ("baits", "hands", 100),
    "New signals in 100 hands": ("new_signals", "hands", 100),
}
"""Each figure is one tally over another, scaled."""


def tally(lineup: Lineup, matches: int, seed: int, cores: int | None = 1) -> Tallies:
    tallies: Tallies = defaultdict(Counter)
    seats = len(lineup.seats)
    for played in play_matches(lineup, matches, seed, cores=cores, records=True):
        assert played.record
        hands = played.record.hands
        for written, following in zip(hands, (*hands[1:], hands[-1]), strict=True):
            deck = read_cards(" ".join((*written.dealt, written.stock)))
            hands_after = [Hand.deal(lineup.rules, seats, deck, signals=written.signals).go()]
            for move in written.moves:
                hands_after.append(hands_after[-1].play(move))
            for seat, character in enumerate(written.characters):
                mine = tallies[character]
                team = team_of(seat, seats)
                mine["new_signals"] += written.signals[team] != following.signals[team]
                _tally_style(mine, seat, written, hands_after[1:])
                _tally_tell(mine, seat, written, hands_after[1:])
    return tallies


def _tally_style(mine: Counter[str], seat: int, written: HandRecord, hands: list[Hand]) -> None:
    swept_at: int | None = 0
    four_at, gave, now = None, "", 0
    seats = len(written.characters)
    team = team_of(seat, seats)
    for move, hand in zip(written.moves, hands, strict=True):
        now = move.ms or 0
        if isinstance(move, Sweep):
            swept_at = now
        elif isinstance(move, Swap):
            if move.seat == seat:
                mine.update(swaps=1, baits=move.take == gave)
                gave, four_at = move.give, now if hand.holds_four(seat) else None
                if swept_at is not None:
                    mine.update(readings=1, reading_ms=now - swept_at)
            swept_at = None
        elif isinstance(move, Gesture) and move.seat == seat:
            mine["gestures"] += 1
            if four_at is not None and move.gesture == written.signals[team]:
                mine.update(signals=1, waiting_ms=now - four_at)
                four_at = None
        elif isinstance(move, Cut) and move.seat == seat:
            mine.update(cuts=1, wrong_cuts=not hand.right, read_cuts=_after_signal(hand, written))
    held = hands[-1].held
    opponents = (cards for s, cards in enumerate(held) if team_of(s, seats) != team)
    wanted = [Counter(card[0] for card in cards).most_common(1)[0] for cards in opponents]
    blocks = any(count == 3 and rank in "".join(held[seat]) for rank, count in wanted)
    mine.update(hands=1, ms=now, blocks=blocks)


def _after_signal(hand: Hand, written: HandRecord) -> bool:
    call = called(hand, written)
    return call is not None and call.after_signal


def _tally_tell(mine: Counter[str], seat: int, written: HandRecord, hands: list[Hand]) -> None:
    """Only the first sighting in a hand counts, since a cut on it would end the hand."""
    mine["fours"] += hands[-1].holds_four(seat)
    spotter = Spotter(written.characters[seat])
    for move, hand in zip(written.moves, hands, strict=True):
        spotted = spotter.waited(move.ms or 0)
        if isinstance(move, Swap) and move.seat == seat:
            spotted = spotter.swapped(move.give, move.take, move.ms or 0)
        elif isinstance(move, Gesture) and move.seat == seat:
            spotted |= spotter.gestured(move.gesture, move.ms or 0)
        if spotted:
            mine.update(spotted=1, spotted_fours=hand.holds_four(seat))
            return


def ratio(mine: Counter[str], one: str, other: str, scale: float = 1) -> float:
    return scale * mine[one] / max(1, mine[other])


def wins_against(
    kind: BotKind, character: int, matches: int, seed: int, cores: int | None
) -> float:
    lineup = Lineup((kind, "normal") * 2, characters=(None, character))
    return summarise(lineup, play_matches(lineup, matches, seed, cores=cores)).win_rates[0]


def main() -> None:
    parser = parser_for(
        "Measure the characters' styles and tells.", 200, about="for each character and figure"
    )
    options = parser.parse_args()
    run = options.seed, options.cores
    # A character sits in one match of three.
    normal = tally(Lineup.of("normal", "normal"), 3 * options.matches, *run)
    expert = tally(Lineup.of("expert", "expert"), 3 * options.matches, *run)
    print("| At `normal` |", " | ".join(STYLE), "|")
    for character, name in enumerate(CAST):
        figures = (f"{ratio(normal[character], *figure):.1f}" for figure in STYLE.values())
        print(f"| {name} |", " | ".join(figures), "|")
    print("\n| | Fours shown: normal | expert | Right: normal | Wins: plain | knowing the tell |")
    for character, name in enumerate(CAST):
        shares = [
            *(ratio(level[character], "spotted_fours", "fours") for level in (normal, expert)),
            ratio(normal[character], "spotted_fours", "spotted"),
            *(wins_against(kind, character, options.matches, *run) for kind in (Trick, TellReader)),
        ]
        print(f"| {name} |", " | ".join(f"{share:.0%}" for share in shares), "|", flush=True)


if __name__ == "__main__":
    main()
