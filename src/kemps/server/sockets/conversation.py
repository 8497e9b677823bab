"""What one socket says: counted as it arrives, then decoded and given to the table on the beat."""

import asyncio

from kemps.game.errors import InvalidInput, KempsError
from kemps.server import metrics
from kemps.server.http.refusals import Refusal
from kemps.server.limits import COMMAND_BURST, COMMANDS_A_SECOND, HELLO_SECONDS, LONGEST_MESSAGE
from kemps.server.sockets.frames import NORMAL, PING, TEXT, TOO_LARGE, frame, pong_frame
from kemps.server.sockets.guest import Guest
from kemps.server.sockets.link import SocketLink
from kemps.server.tables.beat import Beat, clock
from kemps.server.tables.live import LiveTable
from kemps.table.commands import Hello, Incoming, Pong, read_command
from kemps.table.messages import Goodbye, Refused
from kemps.words import Text, text

_TOO_LARGE = text("error.message_too_large", limit=LONGEST_MESSAGE // 1024)
_TOO_FAST = text("error.too_fast", burst=COMMAND_BURST, rate=COMMANDS_A_SECOND)
_NO_HELLO = text("error.no_hello", seconds=HELLO_SECONDS)


class Conversation:
    __slots__ = ("_beat", "_counted_at", "_credit", "_guest", "_link", "_over", "_table")

    def __init__(self, link: SocketLink, beat: Beat, table: LiveTable | Refusal) -> None:
        self._link, self._beat = link, beat
        self._guest: Guest | None = None
        self._over = False
        self._credit, self._counted_at = COMMAND_BURST + 1.0, clock()
        """How many frames may come now. The hello and each answer to a ping are free."""
        if isinstance(table, Refusal):
            self._see_off(table.text, clock(), retry=table.passing)
        else:
            self._table = table
            asyncio.get_running_loop().call_later(HELLO_SECONDS, beat.soon, self._expect_hello)

    def take(self, kind: int, payload: bytes, now: float) -> bool:
        """Count a frame, and return whether to read on.

        Past the limit commands are refused. One more burst, and the socket is sent away.
        """
        credit = self._credit
        if credit < COMMAND_BURST:
            credit += (now - self._counted_at) * (COMMANDS_A_SECOND / 1000)
            credit = credit if credit < COMMAND_BURST else COMMAND_BURST
        self._credit = credit = credit - 1
        self._counted_at = now
        if credit < -COMMAND_BURST:
            self._beat.soon(self._see_off, _TOO_FAST, now)
            return False
        if kind == TEXT:
            self._beat.soon(self._hear, payload, now, credit < 0)
        elif kind == PING:  # The WebSocket protocol's own, which some clients and proxies send.
            self._beat.soon(self._link.write, pong_frame(payload))
        return True

    def break_off(self, code: int) -> None:
        """Nothing more can be read."""
        if code == TOO_LARGE:
            metrics.LIMITED.labels("message").inc()
            self._beat.soon(self._link.write, frame(Goodbye(_TOO_LARGE)))
        self._beat.soon(self._leave, clock(), code)

    def end(self) -> None:
        """The far end has gone. What it said before that still counts."""
        self._link.close()
        self._beat.soon(self._leave, clock())

    def _hear(self, data: bytes, now: float, too_fast: bool) -> None:
        if self._over:
            return
        guest = self._guest
        try:
            if len(data) > LONGEST_MESSAGE:
                metrics.LIMITED.labels("message").inc()
                raise InvalidInput("message_too_large", limit=LONGEST_MESSAGE // 1024)
            said = read_command(data)
            if guest is None:
                self._greet(said, now)
            elif isinstance(said, Pong):
                if self._table.pong(guest, said.nonce, now):
                    self._credit = min(self._credit + 1, COMMAND_BURST)
            elif isinstance(said, Hello):
                raise InvalidInput("hello_twice")
            elif too_fast:
                metrics.LIMITED.labels("commands").inc()
                self._link.write(frame(Refused(said.id, _TOO_FAST)))
            else:
                metrics.COMMANDS.count += 1
                self._table.command(guest, said, now)
        except KempsError as error:
            if guest is None:
                self._see_off(error.text, now)
            else:
                self._link.write(frame(Refused(0, error.text)))

    def _greet(self, said: Incoming, now: float) -> None:
        if not isinstance(said, Hello):
            raise InvalidInput("hello_first")
        self._guest = self._table.join(said, self._link, now)

    def _expect_hello(self) -> None:
        if self._guest is None:
            self._see_off(_NO_HELLO, clock(), retry=True)

    def _see_off(self, why: Text, now: float, retry: bool = False) -> None:
        self._link.write(frame(Goodbye(why, retry)))
        self._leave(now)

    def _leave(self, now: float, code: int = NORMAL) -> None:
        self._over = True
        self._link.close(code)
        if self._guest:
            self._table.drop(self._guest, now)
