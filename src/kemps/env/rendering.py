"""The environment as text."""

from kemps.env.episode import Episode
from kemps.game.hand import Hand, team_of
from kemps.game.verdict import verdict
from kemps.table.messages import Gestured, Swapped
from kemps.table.play import Event, Veiled
from kemps.words import Text, text


def describe(episode: Episode) -> str:
    """The table after a step. If that ended a hand, the verdict follows, and any new deal."""
    play, match, finished = episode.play, episode.match, episode.finished
    seats = range(match.players)
    deeds = [[deed for event in episode.events if (deed := _deed(event, seat))] for seat in seats]
    if finished is None:
        for seat in play.passed:
            deeds[seat].append(text("env.passed"))
        return _table(episode, match.played + 1, play.hand, deeds)
    names = [agent_in(seat) for seat in seats]
    told = verdict(finished, names, episode.before.scores, match.scores)
    parts = [_table(episode, match.played, finished, deeds), str(told)]
    if episode.dealt:
        parts.append(_table(episode, match.played + 1, play.hand, [[] for _ in seats]))
    return "\n".join(parts)


def agent_in(seat: int) -> str:
    return f"player_{seat}"


def _table(episode: Episode, number: int, hand: Hand, deeds: list[list[Text]]) -> str:
    scores, middle = " ".join(map(str, episode.match.scores)), " ".join(hand.middle) or "-"
    title = text("env.table", hand=number, scores=scores, middle=middle, stock=len(hand.stock))
    lines = [str(title)]
    for seat, cards in enumerate(hand.held):
        signal = episode.signals[team_of(seat, hand.players)] or "-"
        done = ", ".join(map(str, deeds[seat]))
        lines.append(f"{agent_in(seat):9} {' '.join(cards)}  {signal:7}  {done}".rstrip())
    return "\n".join(lines)


def _deed(event: Event, seat: int) -> Text | None:
    if isinstance(event, Veiled):
        event = event.to_team
    if isinstance(event, Swapped) and event.seat == seat:
        return text("env.swapped", give=event.give, take=event.take)
    if isinstance(event, Gestured) and event.seat == seat:
        return text("env.gestured", gesture=event.gesture)
    return None
