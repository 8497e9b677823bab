"""A table: the one way in to its state. It takes a hello, a command or the time.

Every change but a move in a hand ends in `_settle`, which works out what follows from it, whom to
tell and whether to save. So no caller has anything to remember.
"""

from collections.abc import Iterable
from math import inf
from random import Random

import msgspec

from kemps.bucket import TokenBucket
from kemps.game.errors import IllegalMove, KempsError
from kemps.game.hand import team_of
from kemps.game.naming import TeamSignal
from kemps.game.record import HandRecord, Record
from kemps.table import commands as do
from kemps.table.attendance import Attendance
from kemps.table.course import Course
from kemps.table.levels import BotLevel
from kemps.table.messages import Armed, Envelope, Linked, Phase, Reacted, Refused, Rehearsed
from kemps.table.orders import Orders
from kemps.table.pace import (
    CROWD_REACTIONS,
    OFFER_MS,
    REACTION_EVERY_MS,
    VIEW_EVERY_MS,
    VIEWS_AT_ONCE,
)
from kemps.table.people import ADMITTED, Offer, Person, SeatedBot, key_of
from kemps.table.permissions import check_phase, check_sender
from kemps.table.play import Event, Veiled
from kemps.table.races import Races
from kemps.table.state import Save, State
from kemps.table.stored import write_state
from kemps.table.talk import Company, Talk, companions
from kemps.table.unmasking import Unmasking
from kemps.table.view import Snapshot, Views
from kemps.words import Text

BotSeats = dict[str, tuple[int, BotLevel]]
"""By key, the seats that a bot must play, and at what level."""


class Table:
    def __init__(
        self, state: State, hands: Iterable[HandRecord], random: Random, now: float
    ) -> None:
        """`hands` are those of the latest match. Everyone in the state starts as away."""
        self._state, self._random = state, random
        self._saved = msgspec.json.encode(state)
        self._save: Save | None = None
        self.mail: list[Envelope] = []
        """The room empties it."""
        self.due = inf
        """When `tick` next has something to do."""
        self._guessing_due = inf
        self._host: Person | None = None
        self._senders: dict[str, Person | SeatedBot] = {}
        """By key, all who can give a command and be sent a view."""
        self._audience: tuple[str, ...] = ()
        """The senders who hear events: all but those who wait for approval."""
        self._stand_ins: list[Person] = []
        """Those whose seats a bot plays while they are gone."""
        self.bot_seats: BotSeats = {}
        self._our_bots: set[int] = set()
        """The seats that a built-in bot plays."""
        self._races = Races()
        self._company: Company | None = None
        self._crowd_reactions = TokenBucket(CROWD_REACTIONS, REACTION_EVERY_MS)
        self._crowd_changes = TokenBucket(VIEWS_AT_ONCE, VIEW_EVERY_MS)
        self._course = Course(state, hands, self._races, random, self._announce)
        self._attendance = Attendance(state, self._course, self.mail.append)
        self._unmasking = Unmasking(state, self._course.book)
        self._views = Views(state, self._course.book)
        for person in state.roster.having(*ADMITTED):
            person.presence.drop(now)
        self._settle(now)

    @property
    def phase(self) -> Phase:
        return self._course.phase

    @property
    def company(self) -> Company:
        """Who may talk to whom. It is a new object only after a settle, so `is` shows a change."""
        if self._company is None:
            state, in_hand = self._state, self._course.hand is not None
            self._company = Company(companions(state.roster), in_hand, state.faces.real, state.talk)
        return self._company

    @property
    def unmasking_waits(self) -> bool:
        """Whether the match is over, and its signals are secret until the last guess is in."""
        return self._unmasking.guessing

    def record(self) -> Record:
        """Of the match, once it is over."""
        if self._unmasking.guessing:
            raise IllegalMove("record_not_yet")
        return self._course.book.record()

    def take_save(self) -> Save | None:
        save, self._save = self._save, None
        return save

    def join(self, hello: do.Hello, now: float) -> None:
        """Let someone in under `key_of(hello.token)`, or raise a `KempsError` that says why not."""
        self._views.forget(self._attendance.join(hello, now).key)
        self._settle(now)

    def drop(self, key: str, now: float) -> None:
        """Their socket has closed. They keep their standing."""
        if person := self._connected(key):
            person.presence.drop(now)
            self._settle(now)

    def measure(self, key: str, round_trip_ms: float) -> None:
        if person := self._connected(key):
            before, person.presence.round_trip = person.presence.quality, round_trip_ms
            self._measure_races()
            self._find_due()
            quality = person.presence.quality
            if person.seat is not None and quality and quality != before:
                self._announce(Linked(person.seat, quality))

    def stall(self, stalled: bool, now: float) -> None:
        """Pause while saves are failing, or go on. Mail was lost, so everyone gets a view."""
        self._course.stalled = stalled
        self._views.forget(*self._senders)
        self._settle(now)

    def command(self, key: str, command: do.Command, now: float) -> None:
        """A command that is refused changes nothing, and only its sender hears of it."""
        sender = self._senders.get(key)
        if sender is None or (isinstance(sender, Person) and sender.presence.is_repeat(command.id)):
            return
        if sender.seat is not None and isinstance(command, do.HandCommand):
            self._races.enter(sender.seat, command, now)
            if self._races.due < self.due:
                self.due = self._races.due
            return
        try:
            check_sender(command, sender, self._host)
            self._charge(command, sender, now)
            self._obey(command, sender, now)
        except KempsError as error:
            self._refuse(sender, command, error)
            return
        if not isinstance(command, do.React):
            self._views.forget(key)
            self._settle(now)

    def explain_cut(self, key: str, why: Text) -> None:
        """Why one of our bots is cutting. If its call counts, the player whom it cut is told."""
        if (bot := self.bot_seats.get(key)) is not None:
            self._course.book.explain_cut(bot[0], why)

    def order(self, command: do.HostCommand, now: float) -> None:
        """A host's command from whoever manages the table. It raises if it is refused."""
        self._obey(command, None, now)
        self._settle(now)

    def follow(self, orders: Orders, now: float) -> None:
        """Do as the table's party says."""
        state = self._state
        state.talk = Talk(voice=orders.talk, words=orders.talk)
        state.entered = orders.entered
        self._attendance.follow(orders)
        if self.phase == "lobby":
            self._course.obey(do.Start())
        if self.phase != "over":
            self._course.obey(do.End() if orders.stop == "now" else do.Pause(orders.paused))
            state.last_hand = orders.stop is not None
        self._settle(now)

    def tick(self, now: float) -> None:
        """Do the one thing that is due now."""
        course = self._course
        phase = course.phase
        if self._races.due <= now:
            for seat, command in self._races.decide(self._random):
                try:
                    course.apply(seat, command, now, seat in self._our_bots)
                except KempsError as error:
                    # The seat may have gone with a smaller table while its command was held.
                    for sender in self._senders.values():
                        if sender.seat == seat:
                            self._refuse(sender, command, error)
        elif self._attendance.due <= now or self._guessing_due <= now:
            self._attendance.tick(now)
            self._settle(now)
            return
        else:
            course.tick(now)
        if course.phase != phase:
            self._settle(now)
        else:
            self._find_due()

    def _charge(self, command: do.Command, sender: Person | SeatedBot, now: float) -> None:
        """Those with no seat share one allowance, so a crowd cannot use up a player's."""
        if isinstance(sender, SeatedBot) or isinstance(command, do.Leave | do.React):
            return
        own = sender.seat is not None or sender is self._host
        allowance = sender.presence.changes if own else self._crowd_changes
        if not allowance.take(now, len(self._senders)):
            raise IllegalMove("too_many_changes")

    def _obey(self, command: do.Command, sender: Person | SeatedBot | None, now: float) -> None:
        check_phase(command, self.phase, self._state.progress.hand)
        if isinstance(command, do.MatchCommand):
            self._course.obey(command)
        elif isinstance(command, do.PeopleCommand):
            self._attendance.obey(command)
        elif isinstance(command, do.TeamCommand) and sender and sender.seat is not None:
            self._obey_team(command, sender, sender.seat)
        elif isinstance(command, do.SeatCommand | do.OwnCommand) and isinstance(sender, Person):
            self._obey_person(command, sender, now)

    def _obey_team(self, command: do.TeamCommand, sender: Person | SeatedBot, seat: int) -> None:
        faces, players = self._state.faces, self._state.roster.size
        team = team_of(seat, players)
        match command:
            case do.NameSignal(gesture=gesture):
                self._course.guessing.guess(seat, gesture)
            case do.ChooseSignal() if self._course.guessing.open:
                raise IllegalMove("guessing")
            case do.ChooseSignal(gesture) if (
                TeamSignal(team, gesture) == self._state.progress.match.named
            ):
                raise IllegalMove("signal_named")
            case do.ChooseSignal(gesture, moment):
                faces.choose(team, gesture, moment)
            case do.Rehearse() | do.Mark() if faces.real:
                raise IllegalMove("real_has_no_gestures")
            case do.Rehearse():
                self.mail.append(Envelope(self._keys_of(team), Rehearsed(seat)))
            case do.Mark():
                self._state.cracking.mark(command, seat, players)
            case do.LastGuess():
                self._unmasking.guess(command, sender, seat)
            case do.DrawSignal(own):
                faces.draw(team, own, self._random)
            case do.SuggestNewSignal():
                faces.mark_read(team)

    def _obey_person(
        self, command: do.SeatCommand | do.OwnCommand, person: Person, now: float
    ) -> None:
        roster = self._state.roster
        match command:
            case do.Ready(hand):
                person.presence.ready_for = hand
            case do.Sit(seat):
                if isinstance(there := roster.at(seat), Person) and there is not person:
                    raise IllegalMove("seat_taken")
                roster.seat(person, seat)
            case do.ChooseCharacter(character):
                roster.choose_character(person, character)
            case do.React(reaction):
                crowd = [self._crowd_reactions] if person.seat is None else []
                if not all(bucket.take(now) for bucket in (person.presence.reactions, *crowd)):
                    raise IllegalMove("too_many_reactions")
                self._announce(Reacted(person.name or None, reaction, person.id))
            case do.HandOver(token):
                if self._state.policy.party or person.reserved_seat is not None:
                    raise IllegalMove("seats_reserved")  # It is the party that moves its members.
                roster.offer(person, Offer(key_of(token), now + OFFER_MS))
            case do.Leave():
                self._attendance.leave(person)

    def _settle(self, now: float) -> None:
        self._state.policy.review(self._state.roster)
        self._attendance.replace_the_idle()
        self._course.settle(now)
        self._attendance.settle()
        self._unmasking.settle(now)
        self._guessing_due = min(self._course.guessing.due, self._unmasking.due)
        self._measure_races()
        self._find_roles()
        self._send_views(now)
        self._save_if_changed()
        self._find_due()

    def _find_due(self) -> None:
        self.due = min(self._races.due, self._course.due, self._attendance.due, self._guessing_due)

    def _find_roles(self) -> None:
        """Work out who hosts, who is connected and where bots play. Only a settle changes these."""
        state, roster = self._state, self._state.roster
        bots_play = state.progress.stage == "match" and state.faces.has_bots
        bots_attend = bots_play or self._unmasking.guessing
        bots = [who for who in roster.fillers if bots_attend and isinstance(who, SeatedBot)]
        stand_ins = [p for p in roster.having("seated") if bots_play and p.presence.gone]
        self.bot_seats = {bot.key: (bot.seat, bot.level) for bot in bots}
        self.bot_seats |= {p.key: (p.seat, "normal") for p in stand_ins if p.seat is not None}
        self._our_bots = {seat for seat, level in self.bot_seats.values() if level != "program"}
        self._senders = {p.key: p for p in roster.people if p.presence.here or p in stand_ins}
        self._senders |= {bot.key: bot for bot in bots}
        outside = {person.key for person in roster.having("asking")}
        self._audience = tuple(key for key in self._senders if key not in outside)
        self._host, self._stand_ins, self._company = state.policy.host(roster), stand_ins, None

    def _send_views(self, now: float) -> None:
        course, host, stand_ins = self._course, self._host, self._stand_ins
        rest_until = min(course.deal_at, self._guessing_due)
        at = Snapshot(
            now,
            course.phase,
            course.paused,
            course.hand,
            rest_until,
            host,
            stand_ins,
            course.guessing.guessers,
        )
        self.mail += self._views.changed(self._senders.values(), at)

    def _save_if_changed(self) -> None:
        state, progress = self._state, self._state.progress
        encoded = msgspec.json.encode(state)
        if encoded != self._saved:
            self._saved = encoded
            in_play = progress.stage == "match" or self._unmasking.guessing
            unsaved = self._course.book.take_unsaved()
            save = Save(write_state(state, encoded), progress.matches, in_play, *unsaved)
            self._save = save.after(self._save) if self._save else save

    def _measure_races(self) -> None:
        here = (person for person in self._state.roster.people if person.presence.here)
        self._races.measure({p.seat: p.presence.round_trip for p in here if p.seat is not None})

    def _connected(self, key: str) -> Person | None:
        who = self._senders.get(key)
        return who if isinstance(who, Person) and who.presence.here else None

    def _announce(self, event: Event) -> None:
        if isinstance(event, Veiled):
            team = self._keys_of(event.team)
            others = tuple(key for key in self._audience if key not in team)
            self.mail += Envelope(others, event.to_others), Envelope(team, event.to_team)
        elif isinstance(event, Armed):
            seat = tuple(who.key for who in self._senders.values() if who.seat == event.seat)
            self.mail.append(Envelope(seat, event))
        else:
            self.mail.append(Envelope(self._audience, event))

    def _keys_of(self, team: int) -> tuple[str, ...]:
        return tuple(who.key for who in self._senders.values() if self._team_of(who) == team)

    def _team_of(self, who: Person | SeatedBot) -> int | None:
        return None if who.seat is None else team_of(who.seat, self._state.roster.size)

    def _refuse(self, sender: Person | SeatedBot, command: do.Command, error: KempsError) -> None:
        self.mail.append(Envelope((sender.key,), Refused(command.id, error.text)))
