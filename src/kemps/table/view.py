"""The one door for secrets: a view is built from what its seat may know, field by field."""

from itertools import groupby

from msgspec.structs import replace

from kemps.game.hand import team_of
from kemps.table.commands import PROTOCOL
from kemps.table.messages import Ending, Envelope, SeatView, View, Yours
from kemps.table.seats import Player
from kemps.table.table import Table


def take_views(table: Table, now: float) -> list[Envelope]:
    """A view for everyone whose last one is outdated, who then is so no longer."""
    seats, outdated, table.outdated = table.state.seats, table.outdated, set()
    connected = table.presence.round_trips
    waiting = [player for player in (*seats.waiting, *seats.bench) if player.key in connected]
    public = _public(table, waiting, now)
    return [
        Envelope(
            player.key,
            replace(
                public,
                you=_yours(table, seats.seat_of(player)),
                last_id=player.last_id,
                awaiting_seat=player in waiting,
            ),
        )
        for player in seats.everyone
        if player.key in outdated
    ]


def _public(table: Table, waiting: list[Player], now: float) -> View:
    """What anyone may know."""
    state, play, host = table.state, table.play, table.host
    return View(
        protocol=PROTOCOL,
        phase=table.phase,
        paused=table.paused,
        rules=state.rules,
        pace=state.pace,
        seats=tuple(_seat(table, player) if player else None for player in state.seats.chairs),
        host=state.seats.seat_of(host) if host else None,
        you=None,
        last_id=0,
        match=state.matches,
        played=state.match.played,
        scores=state.match.scores,
        dealer=state.match.dealer,
        hand=state.hand,
        middle=play.middle if play else 0,
        cards=play.hand.middle if play else (),
        stock=len(play.hand.stock) if play else 0,
        passes=len(play.passed) if play else 0,
        clock=table.time_left(now),
        called=play.hand.called if play else None,
        reveal=None if play else state.reveal,
        ending=_ending(table) if state.stage == "over" else None,
        real_faces=state.real_faces,
        locked=state.locked,
        waiting=tuple(player.name for player in waiting),
        watchers=sum(watcher.key in table.presence.round_trips for watcher in state.seats.watching),
    )


def _seat(table: Table, player: Player) -> SeatView:
    return SeatView(
        name=player.name,
        character=player.character,
        bot=player.bot,
        away=player.vacant or player.key in table.presence.left_at,
        stand_in=table.has_stand_in(player),
        ready=player.key in table.ready,
        link=table.presence.link(player.key),
        vacant=player.vacant,
    )


def _yours(table: Table, seat: int | None) -> Yours | None:
    if seat is None:
        return None
    state, play = table.state, table.play
    secret = state.signals[team_of(seat, len(state.seats))] if state.stage != "lobby" else None
    return Yours(
        seat=seat,
        cards=play.hand.held[seat] if play else (),
        signal=secret.gesture if secret and not state.real_faces else None,
        real_signal=secret.real if secret else None,
        signal_read=secret.read if secret else False,
        passed=seat in play.passed if play else False,
    )


def _ending(table: Table) -> Ending:
    match = table.state.match
    chosen = [tuple(secret.real or secret.gesture for secret in table.state.signals)]
    by_team = zip(
        *([hand.signals or hand.real_signals for hand in table.hands] or chosen), strict=True
    )
    signals = tuple(tuple(gesture for gesture, _ in groupby(used)) for used in by_team)
    return Ending(table.state.players, match.winners, match.losers, signals)
