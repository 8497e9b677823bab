"""What one talk socket says, decoded and given to its table's talk."""

from collections.abc import Callable
from functools import partial

from kemps.bucket import TokenBucket
from kemps.game.errors import InvalidInput, KempsError
from kemps.server import metrics
from kemps.server.limits import HELLO_SECONDS, TALK
from kemps.server.sockets.connection import Connection, encode
from kemps.server.tables.live import RELOAD, Live, LiveTable
from kemps.server.tables.ticker import Ticker
from kemps.server.talk.live import LiveTalk, Talker
from kemps.table.messages import Goodbye, Refused
from kemps.table.people import key_of
from kemps.talk.messages import Hello, Ice, Ping, Pong, read_message
from kemps.words import text

PING_MS = 2000
"""Within the 3 s that deploy/nginx.conf lets a socket be silent."""
MOST_UNANSWERED = 5

_PING = encode(Ping())
_NO_HELLO = Goodbye(text("error.no_hello", seconds=HELLO_SECONDS), retry=True)


class TalkSession:
    """Every method runs in a tick, and takes the time at which its cause arrived."""

    def __init__(
        self, ticker: Ticker, ice: Callable[[str], Ice], connection: Connection, table: Live
    ) -> None:
        assert isinstance(table, LiveTable)  # Its route takes no party's code.
        self._ticker, self._ice, self._connection, self._table = ticker, ice, connection, table
        self._talk = table.talk = table.talk or LiveTalk(table.room.company)
        self._commands = TokenBucket(TALK.burst, 1000 / TALK.a_second)
        self._talker: Talker | None = None
        self._unanswered = 0
        self._over = False

    def hear(self, data: bytes, now: float) -> None:
        if self._over:
            return
        self._unanswered = 0
        try:
            if len(data) > TALK.longest:
                metrics.LIMITED.labels("message").inc()
                raise InvalidInput("message_too_large", limit=TALK.longest // 1024)
            said = read_message(data)
            if self._talker is None:
                if not isinstance(said, Hello):
                    raise InvalidInput("hello_first")
                self._greet(said, now)
            elif isinstance(said, Hello):
                raise InvalidInput("hello_twice")
            elif isinstance(said, Pong):
                pass
            elif self._commands.take(now):
                self._talk.command(self._talker, said, now)
            else:
                metrics.LIMITED.labels("commands").inc()
                self._connection.send(encode(Refused(0, TALK.too_fast)))
        except KempsError as error:
            if self._talker is None:
                self.end(now, Goodbye(error.text))
            else:
                self._connection.send(encode(Refused(0, error.text)))

    def expect_hello(self, now: float) -> None:
        if self._talker is None:
            self.end(now, _NO_HELLO)

    def end(self, now: float, goodbye: Goodbye | None = None) -> None:
        self._over = True
        if goodbye:
            self._connection.send(encode(goodbye))
        self._connection.close()
        if self._talker:
            self._talk.disconnect(self._talker)

    def _greet(self, hello: Hello, now: float) -> None:
        if self._table.closed:
            self.end(now, RELOAD)
            return
        key = key_of(hello.token)
        talker = Talker(key, self._connection, partial(self._ice, key))
        self._talk.connect(talker, hello.call)
        self._talker = talker
        self._ticker.at(now + PING_MS, self._ping)

    def _ping(self, now: float) -> None:
        self._unanswered += 1
        if self._over or self._unanswered > MOST_UNANSWERED:
            self.end(now)
        else:
            self._connection.send(_PING)
            self._ticker.at(now + PING_MS, self._ping)
