"""A party with an organiser: who gets in, what each command does, and what its tables are told."""

from collections.abc import Callable, Mapping
from hmac import compare_digest
from math import inf
from random import Random

import msgspec
from msgspec.structs import replace

from kemps.game.errors import IllegalMove, InvalidInput
from kemps.party import commands as do
from kemps.party.latecomers import give_seat
from kemps.party.members import Member, Standing
from kemps.party.messages import PartyView
from kemps.party.orders import orders_of
from kemps.party.results import is_possible
from kemps.party.rounds import Round
from kemps.party.schedule import next_round
from kemps.party.settings import MOST_AWAITED, MOST_BOARDS
from kemps.party.state import PartyState
from kemps.party.view import Ranking, Views
from kemps.table.commands import HandOver, Leave, Pause
from kemps.table.faces import RealFaces
from kemps.table.names import read_own_name
from kemps.table.orders import Orders, Report
from kemps.table.pace import OFFER_MS
from kemps.table.people import Offer, key_of
from kemps.table.settings import table_rules
from kemps.words import Text, text


class Party:
    def __init__(
        self, code: str, state: PartyState, random: Random, new_code: Callable[[], str]
    ) -> None:
        self.state = state
        self._code, self._members, self._random = code, state.members, random
        self._new_code = new_code
        self._boards: set[str] = set()
        self._shown_round = 0
        self._ranking, self._stalled = Ranking(), False
        self.goodbyes: list[tuple[str, Text]] = []
        """Keys, and why each is sent away."""

    @property
    def due(self) -> float:
        return self.state.round.due if self.state.round and not self._stalled else inf

    @property
    def in_play(self) -> bool:
        return self.state.running is not None

    @property
    def played(self) -> bool:
        return bool(self.state.rounds)

    @property
    def awaited(self) -> list[str]:
        """A table left with a call open scores it when someone comes back, however late."""
        recent = self.state.recent
        codes = [
            table.code
            for round in self.state.rounds
            for table in round.unreported
            if table.code and (round in recent or not table.at_rest)
        ]
        return codes[-MOST_AWAITED:]

    def reopen(self, now: float) -> None:
        """Whoever was connected when it was last in memory has only just been cut off."""
        for member in self._members.by_id.values():
            member.drop(now)
        self.stall(False, now)

    def stall(self, stalled: bool, now: float) -> None:
        """Its tables pause while nothing can be saved, and so does the round's clock."""
        self._stalled = stalled
        if self.state.round and not stalled:
            self.state.round.make_up_for_outage(now)

    def tick(self, now: float) -> None:
        self._running().move_on(now)

    def hear(self, reports: Mapping[str, Report], now: float) -> None:
        for round in () if self._stalled else self.state.rounds:
            round.count(now)
            for table in round.tables:
                if table.code and table.code in reports:
                    round.hear(table, reports[table.code], now)

    def join(self, hello: do.Hello, now: float) -> None:
        """Let someone in, or raise and change nothing."""
        key = key_of(hello.token)
        member = self._members.find(key)
        if hello.board is not None and member is None:
            self._add_board(key, hello.board)
            return
        if member and member.standing == "removed":
            raise IllegalMove("removed_from_party")
        if hello.claim and (claimed := self._claimed(key_of(hello.claim), member, now)):
            self.goodbyes.append((claimed.key, text("goodbye.party_moved")))
            self._members.move_to_device(claimed, key, key_of(hello.claim))
            member = claimed
        elif not (member and member.attending):
            member = self._admit(key, member, hello, now)
        self._boards.discard(key)
        member.connect()

    def drop(self, key: str, now: float) -> None:
        self._boards.discard(key)
        if member := self._members.find(key):
            member.drop(now)

    def command(self, key: str, command: do.Command, now: float) -> None:
        """It raises before it changes anything."""
        member = self._members.find(key)
        if member is None or not member.attending:
            raise IllegalMove("only_members")
        if member.presence.is_repeat(command.id):
            return
        if isinstance(command, do.MemberCommand):
            self._obey_member(command, member, now)
        else:
            self._check_organiser(member)
            self._obey_organiser(command, now)

    def views(self, now: float) -> dict[str, tuple[PartyView, dict[str, object]]]:
        """By key: a view, and the fields to add to it that are not worth a view of their own."""
        ranked, round = self._ranking.of(self.state), self.state.round
        views = Views(self.state, ranked, now)
        live = {"present": views.present, "clock": round.time_left(now) if round else None}
        shown: dict[str, tuple[PartyView, dict[str, object]]] = {
            m.key: (
                views.of_member(m, self._shown_round, bool(self._boards)),
                {**live, "last_id": m.presence.last_id},
            )
            for m in self._members.attending
            if m.presence.here
        }
        if self._boards:
            board = Views(self.state, ranked, now, on_board=True).of_board()
            shown |= dict.fromkeys(self._boards, (board, {**live}))
        return shown

    def orders(self) -> dict[str, Orders]:
        return orders_of(self._code, self.state)

    def _add_board(self, key: str, board_key: str) -> None:
        if not compare_digest(board_key.encode(), self.state.board_key.encode()):
            raise IllegalMove("bad_board_link")
        if len(self._boards - {key}) >= MOST_BOARDS:
            raise IllegalMove("too_many_boards", limit=MOST_BOARDS)
        self._boards.add(key)

    def _claimed(self, claim: str, known: Member | None, now: float) -> Member | None:
        if member := self._members.offered_to(claim, now):
            if known and known is not member:
                raise IllegalMove("already_a_member")
            return None if known else member
        if known and known.attending:
            return None
        raise IllegalMove("party_claim_used")

    def _admit(self, key: str, member: Member | None, hello: do.Hello, now: float) -> Member:
        """Someone who comes back keeps their name, so that none changes as it is being approved."""
        if self.state.settings.locked:
            raise IllegalMove("party_locked")
        if hello.name is None:
            raise IllegalMove("not_a_member")
        name = read_own_name(hello.name)
        if member is None:
            member = self._members.add(key, name, self._random, self.state.drawn, now)
        else:
            self._members.stand(member, "playing")
        self._members.choose_character(member, hello.character)
        return member

    def _obey_member(self, command: do.MemberCommand, member: Member, now: float) -> None:
        match command:
            case do.Play(plays, id):
                if id not in (None, member.id):
                    self._check_organiser(member)
                whom = member if id is None else self._members.get(id)
                if whom.standing == "left":  # Only they can bring themselves back.
                    raise IllegalMove("no_such_member")
                self._members.stand(whom, "playing" if plays else "resting")
            case do.TakeSeat():
                give_seat(self._running(), self._members, member.id, now)
                self.state.drawn.add(member.id)
            case do.EnterResult():
                self._enter_result(command, member)
            case HandOver(token):
                self._members.offer(member, Offer(key_of(token), now + OFFER_MS))
            case Leave():
                self._send_away(member, "left", text("goodbye.left_party"), now)

    def _obey_organiser(self, command: do.OrganiserCommand, now: float) -> None:
        state, members = self.state, self._members
        match command:
            case do.Set():
                self._set(command)
            case do.StartRound():
                self._start_round(command, now)
            case do.Demonstrate(on):
                if on and state.running:
                    raise IllegalMove("round_running")
                state.demonstrating = on
            case do.EndRound(number, at_once):
                round = self._running()
                if number != len(state.rounds):
                    raise IllegalMove("other_round")
                for stage in ("playing", "last_hand")[: 1 + at_once]:
                    if round.stage == stage:
                        round.move_on(now)
            case Pause(paused):
                self._running().pause(paused, now)
            case do.Finish(over):
                if state.running:
                    raise IllegalMove("round_running")
                state.over, state.demonstrating = over, False
            case do.ShowRound(number):
                self._shown_round = number
            case do.Approve(ids):
                for member in members.among(ids):
                    members.approve(member)
            case do.Rename(id, name):
                members.rename(members.get(id), read_own_name(name), approved=True)
            case do.Remove(id):
                self._remove(members.get(id), now)
            case do.RemoveAll(ids):
                for member in members.among(ids):
                    if member.id != members.organiser:
                        self._remove(member, now)
            case do.GiveBack(id, to):
                self._give_back(members.get(id), members.get(to), now)
            case do.Pair(id, partner):
                pair = members.get(id), members.get(partner)
                if not all(member.attending for member in pair):
                    raise IllegalMove("no_such_member")
                members.pair(*pair)
            case do.MakeOrganiser(id):
                members.make_organiser(members.get(id))
            case do.KeepSpare(token):
                members.spare = key_of(token)

    def _start_round(self, command: do.StartRound, now: float) -> None:
        state = self.state
        if state.running or command.round != len(state.rounds) + 1:
            raise IllegalMove("round_running" if state.running else "other_round")
        round = next_round(state, command, now, self._random, self._new_code)
        state.rounds.append(round)
        state.reseated()
        round.counted_at, state.over, state.demonstrating = now, round.final, False

    def _give_back(self, member: Member, double: Member, now: float) -> None:
        """The member takes the double's seats. Where both were drawn, they change places."""
        state, old_key = self.state, member.key
        self._members.give_back(member, double, now)
        self.goodbyes.append((old_key, text("goodbye.party_moved")))
        if double.id in state.drawn:
            for round in state.rounds:
                round.give_back(member.id, double.id)
            state.reseated()
        if double.id not in state.drawn:
            self._members.forget(double)

    def _set(self, command: do.Set) -> None:
        given = {k: v for k, v in msgspec.structs.asdict(command).items() if v is not None}
        del given["id"]
        if command.rules is not None:
            given["rules"] = rules = table_rules(command.rules)
            if rules.scoring != "points":
                raise InvalidInput("party_needs_points")
        if command.real_decks or command.real_faces:
            given |= {"real_decks": bool(command.real_decks), "real_faces": not command.real_decks}
        settings = replace(self.state.settings, **given)
        if settings.real_faces:
            RealFaces().check_rules(settings.rules)
        if settings.real_decks and settings.rules.naming:
            raise InvalidInput("naming_with_real_decks")
        self.state.settings = settings

    def _enter_result(self, command: do.EnterResult, member: Member) -> None:
        rounds = self.state.rounds
        if not 1 <= command.round <= len(rounds):
            raise IllegalMove("no_such_party_table")
        round = rounds[command.round - 1]
        table = round.table(command.table)
        if table.code or table.team_of(member.id) is None or command.scores is None:
            self._check_organiser(member)
        elif table.result == "hand" and table.scores == command.scores:
            return  # Sent again, or by someone else at the table too.
        elif table.result or round.stage == "done":
            self._check_organiser(member, "result_is_in" if table.scores else "round_closed")
        scores, organises = command.scores, member.id == self._members.organiser
        if scores is not None and len(scores) != len(table.teams):
            raise IllegalMove("scores_for_teams", teams=len(table.teams))
        if scores and not (organises and command.sure) and not is_possible(scores, round.rules):
            raise IllegalMove("impossible_score", target=round.rules.target)
        round.enter(table, scores)

    def _remove(self, member: Member, now: float) -> None:
        self._send_away(member, "removed", text("error.removed_from_party"), now)

    def _send_away(self, member: Member, standing: Standing, why: Text, now: float) -> None:
        """Someone who leaves before playing is forgotten."""
        self._members.stand(member, standing)
        self.goodbyes.append((member.key, why))
        member.drop(now)
        if standing == "left" and member.id not in self.state.drawn:
            self._members.forget(member)

    def _check_organiser(self, member: Member, otherwise: str = "only_organiser") -> None:
        if member.id != self._members.organiser:
            raise IllegalMove(otherwise)

    def _running(self) -> Round:
        if self.state.running is None:
            raise IllegalMove("no_round")
        return self.state.running
