"""A table's talk channel, with its connections."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from kemps.server.sockets.connection import Connection, encode
from kemps.table.messages import Goodbye
from kemps.table.talk import Company
from kemps.talk.channel import Channel, Mail
from kemps.talk.messages import Call, Command, Ice, Players
from kemps.words import text

_REPLACED = Goodbye(text("goodbye.replaced"))


@dataclass(eq=False)
class Talker:
    key: str
    connection: Connection
    ice: Callable[[], Ice]
    """Makes fresh credentials."""

    def dismiss(self, goodbye: Goodbye) -> None:
        self.connection.send(encode(goodbye))
        self.connection.close()


class LiveTalk:
    def __init__(self, company: Company) -> None:
        self._channel = Channel(company)
        self._talkers: dict[str, Talker] = {}

    def follow(self, company: Company) -> None:
        if company is not self._channel.company:
            self._post(self._channel.follow(company))

    def connect(self, talker: Talker, call: Call | None) -> None:
        mail = self._channel.connect(talker.key, call)
        self._post([(talker.key, _REPLACED)] if talker.key in self._talkers else [])
        self._talkers[talker.key] = talker
        self._post(mail)

    def command(self, talker: Talker, command: Command, now: float) -> None:
        if self._talkers.get(talker.key) is talker:
            self._post(self._channel.command(talker.key, command, now))

    def renew(self, talker: Talker) -> None:
        """Send fresh credentials."""
        if self._talkers.get(talker.key) is talker:
            self._post(self._channel.repeat(talker.key))

    def disconnect(self, talker: Talker) -> None:
        if self._talkers.get(talker.key) is talker:
            del self._talkers[talker.key]
            self._post(self._channel.disconnect(talker.key))

    def close(self, goodbye: Goodbye) -> None:
        self._post([(key, goodbye) for key in self._talkers])

    def _post(self, mail: Mail) -> None:
        for key, message in mail:
            talker = self._talkers[key]
            if isinstance(message, Goodbye):
                self._talkers.pop(key).dismiss(message)
            elif isinstance(message, Players) and self._channel.in_call(key):
                talker.connection.send(encode(replace(message, ice=talker.ice())))
            else:
                talker.connection.send(encode(message))
