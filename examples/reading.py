"""How fast hard bots read a signal that never changes, counted from match records.

python examples/reading.py
"""

from collections import Counter

from tricks import KeepsItsSignal

from kemps import Cut, Gesture, Rules
from kemps.simulate import Lineup, play_matches

HANDS = 8
CUT_WITHIN_MS = 1200


def cuts_on_a_kept_signal(matches: int, seed: int, cores: int | None = 1) -> list[tuple[int, int]]:
    """For each hand: how often a cut came straight after the signal, and how often it was made."""
    lineup = Lineup((KeepsItsSignal, "hard") * 2, Rules(target=HANDS), most_minutes=HANDS * 0.75)
    cut, made = Counter[int](), Counter[int]()
    for played in play_matches(lineup, matches, seed, cores=cores, records=True):
        assert played.record
        for number, hand in enumerate(played.record.hands[: len(played.hands)]):
            gestures = [move for move in hand.moves if isinstance(move, Gesture)]
            signals = [g for g in gestures if g.seat % 2 == 0 and g.gesture == hand.signals[0]]
            made[number] += bool(signals)
            if isinstance(last := hand.moves[-1], Cut):
                since = (last.ms or 0) - CUT_WITHIN_MS
                cut[number] += any(g.seat == last.at and (g.ms or 0) > since for g in signals)
    return [(cut[number], made[number]) for number in range(HANDS)]


if __name__ == "__main__":
    for number, (cut, made) in enumerate(cuts_on_a_kept_signal(400, seed=1, cores=None), 1):
        print(f"hand {number}: cut on {cut} of {made} signals, {cut / made:.0%}")
