"""One table's talk: who is connected, who is in the call, and what may pass between them."""

from dataclasses import dataclass
from typing import TypeAlias

import msgspec

from kemps.bucket import TokenBucket
from kemps.game.errors import IllegalMove, InvalidInput, KempsError
from kemps.game.names import tidied
from kemps.table.messages import Goodbye
from kemps.table.people import PLAYING
from kemps.table.talk import Companion, Company
from kemps.talk.messages import (
    Call,
    Command,
    Message,
    Negotiate,
    Negotiated,
    Player,
    Players,
    Report,
    Write,
    Written,
)
from kemps.words import text

MOST_VOICES = 12
MOST_CAMERAS = 6
LONGEST_LINE = 280
LINE_BURST = 5
LINE_EVERY_MS = 2000
COPIES_BURST, COPIES_A_SECOND = 1000, 50
"""A line costs one copy for each reader. Players share one allowance, and watchers another."""
PAIR_BURST, PAIR_A_SECOND = 96 * 1024, 4 * 1024
"""Bytes from one caller to another. Far too few to get the other dropped as a slow reader."""
LEAST_DESCRIPTION, LEAST_CANDIDATES = 8 * 1024, 512
"""The fewest bytes that each is charged, since even a short offer makes its reader answer."""

Mail: TypeAlias = list[tuple[str, Message]]
"""Each message with the key of the person that it is for."""


@dataclass
class _Member:
    call: Call | None = None
    told: Players | None = None


class Channel:
    """People go by their keys. A method that refuses raises a `KempsError`, and changes nothing.

    Changes to the players are told only by `news`, so that many can be told at once.
    """

    def __init__(self, company: Company) -> None:
        self.company = company
        self._members: dict[str, _Member] = {}
        self._lines: dict[str, TokenBucket] = {}
        """Kept apart from the members, so that reconnecting does not reset the limit."""
        self._pairs: dict[tuple[str, str], TokenBucket] = {}
        self._copies = {
            plays: TokenBucket(COPIES_BURST, 1000 / COPIES_A_SECOND) for plays in (True, False)
        }

    def follow(self, company: Company) -> Mail:
        """The table may have changed."""
        before, self.company = self.company, company
        if company == before:
            return []
        self._lines = {key: lines for key, lines in self._lines.items() if key in company.people}
        self._pairs = {
            pair: left for pair, left in self._pairs.items() if all(map(self._plays, pair))
        }
        mail: Mail = []
        for key, member in list(self._members.items()):
            try:
                self._check_admitted(key)
            except KempsError as error:
                del self._members[key]
                mail.append((key, Goodbye(error.text)))
                continue
            if company.people[key].id != before.people[key].id:  # A party can pass a key on.
                del self._members[key]
                mail.append((key, Goodbye(text("goodbye.reload"), retry=True)))
            if self._barred_from_call(key):
                member.call = None
        return mail

    def connect(self, key: str, call: Call | None) -> None:
        """A page that was in the call says so at once, or the others would hang up on it."""
        self._check_admitted(key)
        if call and not self._barred_from_call(key):
            self._check_call_not_full(key)
        self._members[key] = _Member(None if self._barred_from_call(key) else call)

    def disconnect(self, key: str) -> None:
        self._members.pop(key, None)

    def command(self, key: str, command: Command, now: float) -> Mail:
        match command:
            case Report(call):
                self._report(key, call)
                return []
            case Negotiate():
                return self._negotiate(key, command, now)
            case Write():
                return self._write(key, command, now)

    def repeat(self, key: str) -> None:
        """Have someone told of the players again."""
        self._members[key].told = None

    def news(self) -> Mail:
        """Tell each member of the players, if that has changed. A watcher is told of none."""
        players, nobody = self._players(), Players((), False, "characters")
        mail: Mail = []
        for key, member in self._members.items():
            if (news := players if self._plays(key) else nobody) != member.told:
                mail.append((key, news))
            member.told = news
        return mail

    def in_call(self, key: str) -> bool:
        return self._members[key].call is not None

    def _check_admitted(self, key: str) -> None:
        person, talk = self.company.people.get(key), self.company.talk
        if person is None or person.standing == "board":
            raise IllegalMove("talk_not_admitted")
        if not (talk.voice or talk.words):
            raise IllegalMove("talk_off")

    def _plays(self, key: str) -> bool:
        return key in self.company.people and self.company.people[key].standing in PLAYING

    def _barred_from_call(self, key: str) -> KempsError | None:
        if not self.company.talk.voice:
            return IllegalMove("voice_off")
        return None if self._plays(key) else IllegalMove("voice_for_players")

    def _callers(self) -> list[str]:
        return [key for key, member in self._members.items() if member.call]

    def _check_call_not_full(self, key: str) -> None:
        if len({*self._callers(), key}) > MOST_VOICES:
            raise IllegalMove("call_full", limit=MOST_VOICES)

    def _report(self, key: str, call: Call | None) -> None:
        if call:
            if refusal := self._barred_from_call(key):
                raise refusal
            self._check_call_not_full(key)
        self._members[key].call = call

    def _negotiate(self, key: str, said: Negotiate, now: float) -> Mail:
        callers = {self.company.people[other].id: other for other in self._callers()}
        if not self.in_call(key) or (reader := callers.get(said.to, key)) == key:
            raise IllegalMove("not_in_call")
        least = LEAST_DESCRIPTION if said.negotiation.description else LEAST_CANDIDATES
        size = max(least, len(msgspec.json.encode(said.negotiation)))
        left = self._pairs.setdefault((key, reader), TokenBucket(PAIR_BURST, 1000 / PAIR_A_SECOND))
        if not left.take(now, size):
            raise IllegalMove("negotiating_too_fast")
        return [(reader, Negotiated(self.company.people[key].id, said.negotiation))]

    def _partner_of(self, person: Companion) -> tuple[str, int] | tuple[None, None]:
        """Their key and id. Someone who is sitting out has no partner."""
        if person.seat is not None:
            for key, other in self.company.people.items():
                if other.seat is not None and other is not person and other.team == person.team:
                    return key, other.id
        return None, None

    def _write(self, key: str, line: Write, now: float) -> Mail:
        writer = self.company.people[key]
        if not self.company.talk.words:
            raise IllegalMove("words_off")
        if self.company.in_hand:
            raise IllegalMove("words_in_hand")
        if not writer.name:
            raise IllegalMove("words_need_name")
        if len(line.text) > LONGEST_LINE:
            raise InvalidInput("line_too_long", limit=LONGEST_LINE)
        if not (tidy := tidied(line.text)):
            raise InvalidInput("line_empty")
        readers = list(self._members)
        if line.to is not None:
            partner, partners_id = self._partner_of(writer)
            if line.to != partners_id:
                raise IllegalMove("note_not_partner")
            if partner is None or partner not in self._members:
                raise IllegalMove("note_partner_away")
            readers = [key, partner]
        lines = self._lines.setdefault(key, TokenBucket(LINE_BURST, LINE_EVERY_MS))
        if not lines.has_token(now):
            raise IllegalMove("lines_too_fast", burst=LINE_BURST, ms=LINE_EVERY_MS)
        if line.to is None and not self._copies[self._plays(key)].take(now, len(readers)):
            raise IllegalMove("lines_busy")
        lines.take(now)
        written = Written(writer.id, writer.name, tidy, private=line.to is not None)
        return [(reader, written) for reader in readers]

    def _players(self) -> Players:
        company, members = self.company, self._members
        players = tuple(
            Player(
                person.id,
                person.name,
                person.seat,
                person.team,
                partner=self._partner_of(person)[1],
                connected=key in members,
                call=members[key].call if key in members else None,
            )
            for key, person in company.people.items()
            if person.standing in PLAYING
        )
        if not company.real_faces:
            return Players(players, company.in_hand, "characters")
        if sum(player.seat is not None for player in players) > MOST_CAMERAS:
            return Players(players, company.in_hand, "too_many")
        # Someone who joins the queue must not cost the seated their pictures.
        crowded = len(self._callers()) > MOST_CAMERAS
        return Players(players, company.in_hand, "seated" if crowded else "all")
