"""People come and go: joining, dropping, moving to another device, and leaving for good."""

from math import inf

from msgspec.structs import replace

from kemps.game.errors import IllegalMove, InvalidInput
from kemps.game.hand import team_of
from kemps.game.names import read_name
from kemps.table.commands import PROTOCOL, Hello
from kemps.table.messages import Envelope, Goodbye, Linked
from kemps.table.pace import LOBBY_AWAY_MS
from kemps.table.seats import Player, key_of
from kemps.table.table import Table
from kemps.words import text

MOST_WATCHERS = 100
LONGEST_BENCH = 6


def arrive(table: Table, hello: Hello, now: float) -> None:
    """Let someone in, or raise and change nothing."""
    if hello.protocol != PROTOCOL:
        raise InvalidInput("other_protocol", protocol=PROTOCOL)
    seats, key = table.state.seats, key_of(hello.token)
    player = seats.find(key)
    wants_seat = hello.name is not None and (player is None or player in seats.watching)
    if player is None and hello.claim:
        _claim(table, key_of(hello.claim), key)
    elif (player is None or wants_seat) and table.state.locked:
        raise IllegalMove("table_locked")
    elif wants_seat:
        _queue(table, key, hello)
        seats.watching = [watcher for watcher in seats.watching if watcher is not player]
    elif player is None and hello.watch:
        _make_room(table, seats.watching, MOST_WATCHERS, "too_many_watchers")
        seats.watching.append(Player(key, "", 0, 0))
    elif player is None:
        raise IllegalMove("no_seat")
    table.presence.arrive(key)
    if seats.find(key) in seats.watching:
        table.outdated.add(key)  # However many come and go, the players are sent nothing.
        return
    # Someone who waits for a seat is not saved, and so cannot put the disk in a swap's path.
    new = player is None or wants_seat
    table.changed(now, save=new and (table.play is None or hello.claim is not None))


def drop(table: Table, key: str, now: float) -> None:
    """A link has closed. The seat is kept."""
    player = table.state.seats.find(key)
    if player is None or key not in table.presence.round_trips:
        return
    if player in table.state.seats.watching:
        table.presence.forget(key)
        return
    seats = table.state.seats
    table.presence.depart(key, now)
    if player in seats.waiting and len(seats.bench) < LONGEST_BENCH:
        # No seat is given to someone who may be gone, but a reload keeps its place in the line.
        seats.waiting.remove(player)
        seats.bench.append(player)
    elif player in seats.waiting:
        leave(table, player, "left")
    table.changed(now, save=False)


def leave(table: Table, player: Player, why: str) -> None:
    """Give up a seat. Outside the lobby a bot takes it, cards and all."""
    state = table.state
    seat = state.seats.seat_of(player)
    if player.remote:
        table.mail.append(Envelope(player.key, Goodbye(text(f"goodbye.{why}"))))
    table.presence.forget(player.key)
    table.ready.discard(player.key)
    if seat is None:
        state.left_bench(player)
        for line in (state.seats.waiting, state.seats.bench, state.seats.watching):
            if player in line:
                line.remove(player)
        return
    if state.real_faces:
        table.give_up_hand()
    if state.stage == "match" and state.seats.remote == [player] and not state.seats.waiting:
        table.end_match()
    state.seats.chairs[seat] = None
    if state.stage != "lobby":
        if state.real_faces:
            state.seats.chairs[seat] = replace(
                player, key=f"vacant-{player.arrival}", offered=None, vacant=True
            )
        else:
            state.seats.add_bot(seat, "normal")
        state.signals[team_of(seat, len(state.seats))].spoiled = True


def measure(table: Table, key: str, round_trip_ms: float) -> None:
    presence = table.presence
    before = presence.link(key)
    if before is None:
        return
    presence.round_trips[key] = round_trip_ms
    table.measure_links()
    link = presence.link(key)
    if link and link != before:
        for seat, player in enumerate(table.state.seats.chairs):
            if player and player.key == key:
                table.announce(Linked(seat, link))


def patience_ends(table: Table) -> float:
    """When the table next stops waiting for someone."""
    left_at = table.presence.left_at
    if not left_at:
        return inf
    freed = min(left_at.values()) + LOBBY_AWAY_MS if _frees_seats(table) else inf
    return min(freed, table.presence.next_gone())


def stop_waiting(table: Table, now: float) -> None:
    table.presence.give_up(now)
    left_at = table.presence.left_at
    freed = [
        player
        for player in table.state.seats.remote
        if _frees_seats(table) and left_at.get(player.key, inf) + LOBBY_AWAY_MS <= now
    ]
    for player in freed:
        leave(table, player, "left")
    table.changed(now, save=bool(freed))


def _frees_seats(table: Table) -> bool:
    return table.state.stage == "lobby"


def _queue(table: Table, key: str, hello: Hello) -> None:
    seats, name = table.state.seats, read_name(hello.name or "")
    if hello.bot and table.state.real_faces:
        raise IllegalMove("real_has_no_bots")
    line = seats.bench if seats.full else seats.waiting
    if seats.full and not table.state.real_faces:
        raise IllegalMove("table_full")
    if seats.full:
        _make_room(table, line, LONGEST_BENCH, "table_full")
    line.append(seats.newcomer(key, name, hello.character, hello.bot))


def _make_room(table: Table, line: list[Player], limit: int, refusal: str) -> None:
    """Those without a seat are remembered, so that a lock lets them back, until room runs out."""
    if len(line) >= limit:
        absent = next((p for p in line if p.key not in table.presence.round_trips), None)
        if absent is None:
            raise IllegalMove(refusal, limit=limit)
        line.remove(absent)
        table.state.left_bench(absent)


def _claim(table: Table, offered: str, key: str) -> None:
    player = next((p for p in table.state.seats if p.offered == offered), None)
    if player is None:
        raise IllegalMove("claim_used")
    table.mail.append(Envelope(player.key, Goodbye(text("goodbye.moved"))))
    table.presence.forget(player.key)
    table.ready.discard(player.key)
    player.key, player.offered = key, None
