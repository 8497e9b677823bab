"""What one socket says, decoded and given to its room: a hello, then commands and pongs."""

from kemps.bucket import TokenBucket
from kemps.game.errors import InvalidInput, KempsError
from kemps.server import metrics
from kemps.server.limits import GAME, HELLO_SECONDS
from kemps.server.sockets.connection import Connection, encode
from kemps.server.sockets.peer import Peer
from kemps.server.tables.live import Live
from kemps.table.commands import Greeting, Pong, read_with
from kemps.table.messages import Goodbye, Refused
from kemps.words import text

_NO_HELLO = Goodbye(text("error.no_hello", seconds=HELLO_SECONDS), retry=True)


class Session:
    """Every method runs in a tick, and takes the time at which its cause arrived."""

    __slots__ = ("_commands", "_connection", "_over", "_peer", "_table")

    def __init__(self, connection: Connection, table: Live) -> None:
        self._connection, self._table = connection, table
        self._commands = TokenBucket(GAME.burst, 1000 / GAME.a_second)
        self._peer: Peer | None = None
        self._over = False

    def hear(self, data: bytes, now: float) -> None:
        if self._over:
            return
        peer = self._peer
        try:
            if len(data) > GAME.longest:
                metrics.LIMITED.labels("message").inc()
                raise InvalidInput("message_too_large", limit=GAME.longest // 1024)
            said = read_with(self._table.decoder, data)
            if peer is None:
                if not isinstance(said, Greeting):
                    raise InvalidInput("hello_first")
                self._peer = self._table.join(said, self._connection, now)
            elif isinstance(said, Pong):
                self._table.pong(peer, said.nonce, now)
            elif isinstance(said, Greeting):
                raise InvalidInput("hello_twice")
            elif self._commands.take(now):
                metrics.COMMANDS.inc()
                self._table.command(peer, said, now)
            else:
                metrics.LIMITED.labels("commands").inc()
                self._connection.send(encode(Refused(said.id, GAME.too_fast)))
        except KempsError as error:
            if peer is None:
                self.end(now, Goodbye(error.text))
            else:
                self._connection.send(encode(Refused(0, error.text)))

    def expect_hello(self, now: float) -> None:
        if self._peer is None:
            self.end(now, _NO_HELLO)

    def end(self, now: float, goodbye: Goodbye | None = None) -> None:
        self._over = True
        if goodbye:
            self._connection.send(encode(goodbye))
        self._connection.close()
        if self._peer:
            self._table.drop(self._peer, now)
