"""The course of a table: lobby, deal, hand, reveal, and the end of the match.

Nothing here sends or stores. A change leaves letters in `mail`, names in `outdated` those who
need a new view, and sets `unsaved`; the room collects all three.
"""

from collections.abc import Iterable
from math import inf
from random import Random

import msgspec
from msgspec.structs import replace

from kemps.game.errors import IllegalMove, KempsError
from kemps.game.match import Match
from kemps.game.record import HandRecord, Record
from kemps.game.rules import MOST_HANDS
from kemps.game.verdict import verdict
from kemps.signals.gestures import GESTURES
from kemps.table import bench
from kemps.table.commands import HandCommand
from kemps.table.messages import Envelope, Message, PauseReason, Phase, Refused, Reveal
from kemps.table.pace import BOTS_REST_MS, PACES
from kemps.table.play import Play
from kemps.table.presence import Presence
from kemps.table.races import TIE_MS, Races
from kemps.table.seats import Player
from kemps.table.state import Save, Secret, State
from kemps.table.stopwatch import Stopwatch

MOST_MOVES = 200_000
"""A match stops here, so that its record always fits the size that `read_record` accepts."""


class Table:
    def __init__(self, state: State, hands: Iterable[HandRecord], random: Random) -> None:
        self.state, self.random = state, random
        self.hands = list(hands)
        """The hands of the latest match."""
        self.play: Play | None = None
        self.presence = Presence()
        self.races = Races()
        self.ready: set[str] = set()
        self.stalled = False
        """Whether the table waits for its storage."""

        self.mail: list[Envelope] = []
        self.outdated: set[str] = set()
        self.unsaved = False
        self._unsaved_hands: list[tuple[int, int, HandRecord]] = []
        self._unsaved_endings: list[tuple[int, Record]] = []

        self._watch = Stopwatch()
        self._deal_at = inf
        self._moves = sum(len(hand.moves) for hand in self.hands)

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "between" if self.state.stage == "match" else self.state.stage
        if self.play.hand.over:
            return "called"
        return "playing" if self._watch.running else "countdown"

    @property
    def paused(self) -> PauseReason | None:
        if self.state.stage != "match":
            return None
        if self.stalled:
            return "storage"
        if self.state.paused:
            return "host"
        seats, presence = self.state.seats, self.presence
        if self.state.real_faces:
            return None if all(p.key in presence.round_trips for p in seats) else "dropped"
        playing = (*seats, *seats.waiting, *seats.bench)
        here = any(player.key in presence.round_trips for player in playing)
        return "deserted" if presence.left_at and not here else None

    @property
    def present(self) -> list[Player]:
        """The seated people for whom the table waits."""
        return [p for p in self.state.seats.remote if p.key not in self.presence.gone]

    @property
    def host(self) -> Player | None:
        """The first person to arrive, of those present. Programs host only if no person can."""
        return min(self.present, key=lambda p: (p.bot is not None, p.arrival), default=None)

    def has_stand_in(self, player: Player) -> bool:
        state = self.state
        return state.stage == "match" and not state.real_faces and player.key in self.presence.gone

    def time_left(self, now: float) -> int | None:
        """On the clock that matters in this phase."""
        if self.play and self._watch.running:
            return self.play.time_left(self._watch.read(now))
        until = self._watch.starts_at if self.play else self._deal_at
        return None if until == inf else max(0, round(until - now))

    def record(self) -> Record:
        if self.state.stage != "over":
            raise IllegalMove("record_not_yet")
        return Record(rules=self.state.rules, players=self.state.players, hands=tuple(self.hands))

    def announce(self, message: Message) -> None:
        self.mail.append(Envelope(None, message))

    def changed(self, now: float, *, save: bool = True) -> None:
        """Follow any change that is not a move: seat newcomers, set the clocks, tell everyone."""
        for player in self.state.seats.bench:
            if player.key in self.presence.left_at:  # Only a seat waits for its player.
                self.presence.forget(player.key)
        if self.play is None:
            self._seat_newcomers()
            self._time_the_deal(now)
        elif self.paused and not self.play.hand.over:
            self._watch.stop(now)
        else:
            self._watch.count_down(now)
        self.measure_links()
        self.outdated = {*self.presence.round_trips, *(player.key for player in self.state.seats)}
        self.unsaved |= save

    def measure_links(self) -> None:
        trips = self.presence.round_trips
        chairs = enumerate(self.state.seats.chairs)
        self.races.measure({seat: trips[p.key] for seat, p in chairs if p and p.key in trips})

    def start_match(self) -> None:
        """Begin a match with the seats as they are. Every team gets a fresh signal."""
        state, teams = self.state, len(self.state.seats) // 2
        if len(state.signals) != teams:
            state.signals = [Secret(self.random.choice(GESTURES)) for _ in range(teams)]
        for team in range(teams):
            state.new_signal(team, self.random)
        state.stage, state.match = "match", Match.start(len(state.seats), state.rules)
        state.matches += 1
        state.hand += 1
        state.reveal, state.paused = None, False
        self.hands, self._moves = [], 0
        for player in state.seats.everyone:
            player.sat_out_from = None
        self.ready.clear()

    def deal(self) -> None:
        signals = [] if self.state.real_faces else [secret.gesture for secret in self.state.signals]
        hand, pace = self.state.match.deal(self.random), PACES[self.state.pace]
        self.play = Play(hand, signals, pace, self.random, self.announce)
        self._watch, self._deal_at = Stopwatch(), inf
        self.ready.clear()

    def give_up_hand(self) -> None:
        """Have the hand dealt again. One that has been called still counts."""
        if self.play and self.play.hand.over:
            self._conclude(self.play)
        elif self.play:
            self.play, self.state.reveal = None, None
            self.state.hand += 1

    def end_match(self) -> None:
        """Stop where the match stands. A hand that has been called still counts."""
        if self.play:
            self._finish_hand(self.play)
        self.state.stage, self.state.players = "over", self.state.seats.names
        self.state.paused = False
        ending = Record(rules=self.state.rules, players=self.state.players)
        self._unsaved_endings.append((self.state.matches, ending))

    def take_save(self) -> Save:
        """The state, with the hands and matches that have ended since the last save."""
        hands, endings = tuple(self._unsaved_hands), tuple(self._unsaved_endings)
        self.unsaved, self._unsaved_hands, self._unsaved_endings = False, [], []
        return Save(msgspec.json.encode(self.state), self.state.matches, hands, endings)

    def next_due(self) -> float:
        """When `tick` next has something to do."""
        play, zero, races = self.play, self._watch.zero, self.races
        if play is None:
            due = self._deal_at
        elif zero == inf:
            due = self._watch.starts_at
        elif play.ends_at != inf:
            due = zero + play.ends_at
        else:
            sweep_due = self._sweep_due(play)
            due = zero + (sweep_due if sweep_due < play.gesture_due else play.gesture_due)
        return due if due < races.due else races.due

    def tick(self, now: float) -> None:
        """Do the one thing that is due now."""
        play = self.play
        if self.races.due <= now:
            for seat, command in self.races.decide(self.random):
                self._apply(seat, command, now)
        elif play is None:
            self.deal()
            self.changed(now, save=False)
        elif not self._watch.running:
            self._watch.start(now)
            play.go()
            self.changed(now, save=False)
        elif self._moves + len(play.moves) >= MOST_MOVES:
            self.end_match()
            self.changed(now)
        elif play.hand.over:
            self._conclude(play)
            if self.state.stage == "match":
                bench.rotate_in(self.state, self.presence.round_trips)
            self.changed(now)
        elif play.gesture_due <= self._sweep_due(play):
            play.gesture()
        else:
            play.sweep(self._watch.read(now))
            if play.ends_at != inf:
                self.changed(now, save=False)

    def _sweep_due(self, play: Play) -> float:
        # The sweep is held like any command, so a touch made in time beats it on every link.
        return play.clock.due + self.races.slowest + TIE_MS

    def _apply(self, seat: int, command: HandCommand, now: float) -> None:
        play = self.play
        try:
            if play is None or command.hand != self.state.hand:
                raise IllegalMove("stale")
            if self._watch.zero == inf:
                raise IllegalMove("paused" if self.paused else "before_go")
            ends_at = play.ends_at
            play.apply(seat, command, now - self._watch.zero)
            if play.ends_at != ends_at:
                self.changed(now, save=False)
        except KempsError as error:
            # The seat may have gone with a smaller table while its command was held.
            for player in filter(None, self.state.seats.chairs[seat : seat + 1]):
                self.mail.append(Envelope(player.key, Refused(command.id, error.text)))

    def _conclude(self, play: Play) -> None:
        self._finish_hand(play)
        if self.state.match.over or len(self.hands) == MOST_HANDS:
            self.end_match()

    def _finish_hand(self, play: Play) -> None:
        state, hand = self.state, play.hand
        self.play, state.reveal = None, None
        state.hand += 1
        if not (hand.middle or hand.over):
            return
        record = replace(
            play.record(),
            players=state.seats.names,
            characters=tuple(player.character for player in state.seats),
            real_signals=tuple(secret.real for secret in state.signals if secret.real),
        )
        self._unsaved_hands.append((state.matches, len(self.hands), record))
        self.hands.append(record)
        self._moves += len(record.moves)
        if hand.over:
            before, state.match = state.match.scores, state.match.score(hand)
            after = state.match.scores
            changes = tuple(new - old for new, old in zip(after, before, strict=True))
            told = verdict(hand, state.seats.names, before, after)
            state.reveal = Reveal(
                hand.held, hand.called, hand.right, record.late, changes, told, record.players
            )

    def _seat_newcomers(self) -> None:
        state = self.state
        bench.call_up(state, self.presence.round_trips)
        for seat in state.seats.seat_waiting() if state.seats.waiting else ():
            state.took_seat(seat)
            self.unsaved = True
        if state.stage == "match":
            state.replace_spoiled_signals(self.random)

    def _time_the_deal(self, now: float) -> None:
        present = self.present
        ready = sum(player.key in self.ready for player in present)
        if self.state.stage != "match" or self.paused:
            self._deal_at = inf
        elif not present:
            self._deal_at = min(self._deal_at, now + BOTS_REST_MS)
        elif ready == len(present):
            self._deal_at = now
        elif 2 * ready > len(present):
            self._deal_at = min(self._deal_at, now + PACES[self.state.pace].ready_ms)
        else:
            self._deal_at = inf
