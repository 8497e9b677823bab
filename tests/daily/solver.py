"""Players of the daily signal. They get only what the page shows of a puzzle."""

from kemps import GESTURES, is_four


def gestures_of(hand, seat, *, since_last_take=False):
    made = []
    for event in (event for event in hand["events"] if event.get("seat") == seat):
        if event["kind"] == "gesture":
            made.append(event["gesture"])
        elif since_last_take:
            made.clear()
    return made


def careful(shown):
    """What is left after each hand, by the three facts that the page states."""
    left = set(GESTURES)
    for hand in shown["hands"]:
        for seat, cards in zip(shown["pair"], hand["held"], strict=True):
            made = gestures_of(hand, seat)
            with_four = gestures_of(hand, seat, since_last_take=True) if is_four(cards) else []
            left = left - set(made[: len(made) - len(with_four)])
            if hand["call"] == "kemps" and seat != hand["caller"]:
                left = left & set(with_four)
        yield left


def casual(shown):
    """The same for someone who only looks for a gesture that comes before every Kemps."""
    left = set(GESTURES)
    for hand in shown["hands"]:
        if hand["call"] == "kemps":
            (holder,) = set(shown["pair"]) - {hand["caller"]}
            left = left & set(gestures_of(hand, holder))
        yield left


def hands_needed(lefts, signal, random):
    """Guessing by lot among what is left. None if the hands run out."""
    wrong = set()
    for hands, left in enumerate(lefts, 1):
        guess = random.choice(sorted(left - wrong))
        if guess == signal:
            return hands
        wrong.add(guess)
    return None
