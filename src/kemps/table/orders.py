"""Who may give which command when, and what it does. A refused command changes nothing."""

from math import inf

from kemps.game.errors import IllegalMove, KempsError
from kemps.game.hand import partner_of, team_of
from kemps.game.match import Match
from kemps.game.rules import Rules
from kemps.table import commands as do
from kemps.table.bench import close_ranks
from kemps.table.door import leave
from kemps.table.messages import Envelope, Phase, Reacted, Refused
from kemps.table.pace import REACTION_EVERY_MS
from kemps.table.seats import Player, key_of
from kemps.table.state import Secret
from kemps.table.table import Table

_LOBBY: tuple[Phase, ...] = ("lobby",)
_BETWEEN: tuple[Phase, ...] = ("between",)
_RESTING: tuple[Phase, ...] = ("lobby", "between", "over")
_MATCH: tuple[Phase, ...] = ("between", "countdown", "playing", "called")

# A command that is not listed may be given at any time.
_WHEN: dict[type[do.Command], tuple[tuple[Phase, ...], str]] = {
    **dict.fromkeys(
        (do.Sit, do.ChooseCharacter, do.SetSeats, do.SetRules, do.SetFaces, do.Shuffle, do.Start),
        (_LOBBY, "only_in_lobby"),
    ),
    **dict.fromkeys(
        (do.Ready, do.Deal, do.ChooseSignal, do.SuggestNewSignal, do.DrawSignal),
        (_BETWEEN, "only_between_hands"),
    ),
    **dict.fromkeys((do.SetPace, do.SetBot, do.React), (_RESTING, "only_between_hands")),
    **dict.fromkeys((do.Pause, do.End), (_MATCH, "only_in_match")),
    do.Rematch: (("over",), "only_after_match"),
    do.BackToLobby: (("between", "over"), "only_after_match"),
}


def obey(table: Table, key: str, command: do.Command, now: float) -> None:
    seats = table.state.seats
    player = seats.find(key)
    if player is None or 0 < command.id <= player.last_id:
        return
    player.last_id = command.id or player.last_id
    seat = seats.seat_of(player)
    if seat is not None and isinstance(command, do.HandCommand):
        table.races.enter(seat, command, now)
        return
    try:
        if seat is None and not isinstance(command, do.Leave | do.React):
            raise IllegalMove("not_seated")
        if isinstance(command, do.HostCommand) and player is not table.host:
            raise IllegalMove("only_host")
        phases, otherwise = _WHEN.get(type(command), (None, ""))
        if phases and table.phase not in phases:
            raise IllegalMove(otherwise)
        if isinstance(command, do.Ready | do.Deal) and command.hand != table.state.hand:
            raise IllegalMove("stale")
        if isinstance(command, do.HostCommand):
            _host(table, command, now)
        elif isinstance(command, do.SeatCommand):
            _own(table, player, command, now)
    except KempsError as error:
        table.mail.append(Envelope(key, Refused(command.id, error.text)))


def _own(table: Table, player: Player, command: do.SeatCommand, now: float) -> None:
    seats = table.state.seats
    match command:
        case do.React(reaction):
            if now < table.presence.reacted_at.get(player.key, -inf) + REACTION_EVERY_MS:
                raise IllegalMove("too_many_reactions")
            table.presence.reacted_at[player.key] = now
            table.announce(Reacted(player.name or None, reaction))
            return
        case do.Leave() if player in seats.watching:
            leave(table, player, "left")
            return
        case do.ChooseSignal() | do.SuggestNewSignal() | do.DrawSignal():
            _confer(table, seats.chairs.index(player), command)
            return
        case do.HandOver(token):
            player.offered, table.unsaved = key_of(token), True
            return
        case do.Ready():
            table.ready.add(player.key)
        case do.Sit(seat):
            seats.move(player, seat)
        case do.ChooseCharacter(character):
            seats.dress(player, character)
        case do.Leave():
            leave(table, player, "left")
    table.changed(now, save=not isinstance(command, do.Ready))


def _confer(
    table: Table, seat: int, command: do.ChooseSignal | do.SuggestNewSignal | do.DrawSignal
) -> None:
    """Talk of the signal stays in the team: nobody else is sent anything at all."""
    state = table.state
    team, partner = team_of(seat, len(state.seats)), partner_of(seat, len(state.seats))
    if isinstance(command, do.SuggestNewSignal):
        state.signals[team].read = True
    elif isinstance(command, do.DrawSignal) != state.real_faces:
        raise IllegalMove("real_has_no_gestures" if state.real_faces else "only_with_real_faces")
    elif isinstance(command, do.DrawSignal):
        state.new_signal(team, table.random)
        if command.own:
            state.signals[team].real = "own"
    elif command.gesture != state.signals[team].gesture:
        state.signals[team] = Secret(command.gesture)
    table.outdated |= {p.key for p in (state.seats.at(seat), state.seats.at(partner)) if p}
    table.unsaved = True


def _host(table: Table, command: do.HostCommand, now: float) -> None:
    state, seats = table.state, table.state.seats
    match command:
        case do.SetSeats(size):
            seats.resize(size)
        case do.SetRules(settings):
            state.rules = Rules.read(settings)
        case do.SetPace(pace):
            state.pace = pace
        case do.SetFaces(real=True):
            if any(player.bot == "program" for player in seats):
                raise IllegalMove("real_has_no_bots")
            state.real_faces = True
            seats.clear_for_people()
        case do.SetFaces():
            state.real_faces = False
            here = [player for player in seats.bench if player.key in table.presence.round_trips]
            seats.watching, seats.bench = seats.watching + here, []
        case do.Lock(locked):
            state.locked = locked
        case do.SetBot() if state.real_faces:
            raise IllegalMove("real_has_no_bots")
        case do.SetBot(seat, level):
            seats.add_bot(seat, level)
        case do.Remove(seat):
            player = seats.at(seat)
            if player is None or not (player.remote or state.stage == "lobby"):
                raise IllegalMove("nobody_to_remove")
            leave(table, player, "removed")
        case do.Shuffle():
            seats.shuffle(table.random)
        case do.Start(level):
            if state.real_faces:
                close_ranks(seats, table.presence.round_trips)
            for seat in range(len(seats)):
                if seats.at(seat) is None:
                    seats.add_bot(seat, level)
            table.start_match()
        case do.Deal():
            if table.paused:
                raise IllegalMove("paused")
            table.deal()
        case do.Pause(paused):
            state.paused = paused
        case do.End():
            table.end_match()
        case do.Rematch(rotate):
            if rotate:
                seats.rotate()
            table.start_match()
        case do.BackToLobby():
            if state.stage == "match" and state.match.played:
                raise IllegalMove("only_after_match")
            state.stage, state.reveal, state.paused = "lobby", None, False
            if state.real_faces:
                seats.clear_for_people()
            table.ready.clear()
    if state.stage == "lobby":
        state.match = Match.start(len(seats), state.rules)
    table.changed(now)
