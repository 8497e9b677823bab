"""Comings and goings: joining, leaving, waiting for the absent, and the host's say over people."""

from collections.abc import Callable
from math import inf

from kemps.game.errors import IllegalMove
from kemps.game.names import read_name
from kemps.table import commands as do
from kemps.table.admission import admit, identify
from kemps.table.course import Course
from kemps.table.messages import Envelope, Goodbye
from kemps.table.orders import Reservation
from kemps.table.pace import LOBBY_AWAY_MS
from kemps.table.people import ADMITTED, PLAYING, WATCHING, Person, SeatedBot, Standing
from kemps.table.seating import open_seats
from kemps.table.state import State
from kemps.words import Text, text


class Attendance:
    def __init__(self, state: State, course: Course, post: Callable[[Envelope], None]) -> None:
        self._state, self._roster, self._course, self._post = state, state.roster, course, post
        self.due = inf
        """When the table next stops waiting for someone."""

    def join(self, hello: do.Hello, now: float) -> Person:
        """Let someone in, or raise and change nothing."""
        known = identify(hello, self._roster, now)
        old_key = known and known.key
        person = admit(hello, known, self._roster, self._state.policy, self._state.faces)
        if old_key and old_key != person.key:
            self._post(Envelope((old_key,), Goodbye(text("goodbye.moved"))))
        person.presence.connect()
        return person

    def leave(self, person: Person) -> None:
        self._send_away(person, "left", text("goodbye.left"))

    def tick(self, now: float) -> None:
        for person in list(self._roster.people):
            if person.presence.gone_at <= now:
                person.presence.give_up()
            if self._seat_freed_at(person) <= now:
                self._roster.stand(person, "waiting")

    def replace_the_idle(self) -> None:
        idle = self._state.policy.idle(self._roster) if self._course.phase == "between" else ()
        for person in idle:
            self._send_away(person, "left", text("goodbye.idle"))

    def reserve(self, seat: int, reservation: Reservation | None) -> None:
        """Keep a seat for someone, under this key and name, or for nobody."""
        roster = self._roster
        person = next((p for p in roster.people if p.reserved_seat == seat), None)
        if reservation is None:
            if person:
                roster.reserve(person, None)
                self._send_away(person, "left", text("goodbye.left"))
            return
        if person is None:
            person = roster.enter(reservation.key, "waiting", "waiting")
            roster.reserve(person, seat)
            roster.suggest_character(person, reservation.character)
        elif person.key != reservation.key:
            self._post(Envelope((person.key,), Goodbye(text("goodbye.moved"))))
            if watching := roster.find(reservation.key):
                self._post(Envelope((watching.key,), Goodbye(text("goodbye.reload"), retry=True)))
                roster.forget(watching)
            roster.move_to_device(person, reservation.key)
            person.presence.give_up()
        roster.rename(person, reservation.name)

    def settle(self) -> None:
        if self._state.policy.is_abandoned(self._roster):
            for person in self._roster.having("asking"):
                self._send_away(person, "left", text("error.table_abandoned"))
        people = self._roster.people
        self.due = min(
            (min(p.presence.gone_at, self._seat_freed_at(p)) for p in people), default=inf
        )

    def obey(self, command: do.PeopleCommand) -> None:
        roster, policy = self._roster, self._state.policy
        match command:
            case do.Lock(locked):
                policy.set_access(locked=locked)
            case do.SetAccess(approval, watchers, boards_too):
                policy.set_access(approval=approval, watchers=watchers)
                if watchers is False:
                    self._send_watchers_away(boards_too)
                if not policy.approval:
                    self._admit_all_who_ask()
            case do.SetTalk(voice, words, call_link):
                self._state.talk = self._state.talk.changed(voice, words, call_link)
            case do.Remove():
                self._remove(command)
            case do.Admit(id):
                self._admit(roster.listed(id))
            case do.GiveSeat(id, seat):
                self._give_seat(roster.listed(id), seat)
            case do.Unseat(id):
                person = roster.listed(id)
                if person.standing not in PLAYING:
                    raise IllegalMove("not_a_player")
                self._unseat(person, "watching" if person.presence.here else "waiting")
            case do.Rename(id, name):
                person = roster.listed(id)
                if person.id == roster.founder and person is not policy.host(roster):
                    raise IllegalMove("founder_stays", name=person.name)
                roster.rename(person, read_name(name))
            case do.MakeHost(id):
                person = roster.listed(id)
                if not (person.presence.here and person.standing in ADMITTED):
                    raise IllegalMove("not_here")
                policy.hand_hosting(roster, person)

    def _seat_freed_at(self, person: Person) -> float:
        """A lobby gives away the seat of someone who is long gone. They join the queue."""
        held = self._course.phase == "lobby" and person.seat is not None
        return person.presence.dropped_at + LOBBY_AWAY_MS if held and person.presence.gone else inf

    def _send_watchers_away(self, boards_too: bool) -> None:
        roster = self._roster
        host = self._state.policy.host(roster)
        watching: tuple[Standing, ...] = WATCHING if boards_too else ("watching",)
        for person in roster.having(*watching, "asking"):
            if person.wish != "waiting" and person is not host and person.id != roster.founder:
                self._send_away(person, "left", text("error.no_watchers"))

    def _admit_all_who_ask(self) -> None:
        for person in self._roster.having("asking"):
            try:
                self._admit(person)
            except IllegalMove as refusal:
                self._send_away(person, "left", refusal.text)

    def _remove(self, command: do.Remove) -> None:
        roster = self._roster
        if command.person is not None:
            person = roster.listed(command.person)
        else:
            who = None if command.seat is None else roster.at(command.seat)
            if isinstance(who, SeatedBot) and self._course.phase == "lobby":
                roster.clear(who.seat)
                return
            if not isinstance(who, Person):
                raise IllegalMove("nobody_to_remove")
            person = who
        if person.id == roster.founder:
            raise IllegalMove("founder_stays", name=person.name)
        self._send_away(person, "removed", text("goodbye.removed"))

    def _admit(self, person: Person) -> None:
        if person.standing not in ADMITTED:
            if person.program and person.wish == "waiting":
                self._state.faces.check_bots()
            self._roster.stand(person, person.wish)

    def _give_seat(self, person: Person, seat: int | None) -> None:
        roster = self._roster
        if person.program:
            self._state.faces.check_bots()
        if seat is not None:
            if self._course.hand:
                raise IllegalMove("only_between_hands")
            if person.seat is None and not person.presence.here:
                raise IllegalMove("not_here")
            roster.seat(person, seat)
        elif person.seat is None:
            full = self._course.phase == "lobby" and not open_seats(roster.seats)
            roster.put_first(person)
            if full and person.presence.here:
                roster.add_team()

    def _send_away(self, person: Person, standing: Standing, why: Text) -> None:
        last = self._roster.having(*PLAYING) == [person]
        if last and self._state.progress.stage == "match":
            self._course.end()
        self._unseat(person, standing)
        self._post(Envelope((person.key,), Goodbye(why)))

    def _unseat(self, person: Person, standing: Standing) -> None:
        """Outside the lobby a bot takes the seat, cards and all. With no bots, the hand stops."""
        faces, course = self._state.faces, self._course
        self._roster.make_room(person, standing)
        if person.seat is not None and not faces.has_bots:
            course.stop_hand()
        seat = person.seat
        self._roster.stand(person, standing)
        if seat is not None and course.phase != "lobby":
            faces.replace(self._roster, seat, person)
