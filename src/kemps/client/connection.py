"""The socket to a live table, which reconnects by itself."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Self

import aiohttp
import msgspec
from msgspec.structs import replace
from yarl import URL

from kemps.game.errors import InvalidInput, KempsError, quoted
from kemps.server.tables.codes import read_code
from kemps.table.commands import PROTOCOL, Command, Hello, Incoming, Leave, Pong
from kemps.table.messages import Goodbye, Message, Ping, View
from kemps.table.names import read_own_name
from kemps.words import Text, text

LATE_SECONDS = 1.3
"""The server sends something every second. Once that is late, a second socket is opened."""
SILENCE_SECONDS = 3.5
"""A socket that is silent for this long is dead, and the second takes its place."""
CONNECT_SECONDS = 10
LONGEST_RETRY_SECONDS = 4

_decode = msgspec.json.Decoder(Message).decode


class Unreachable(KempsError):
    """There is no answer from the table's server."""


class SentAway(KempsError):
    """The table has said goodbye, or refused to let us in. `why` is its reason."""

    @property
    def why(self) -> Text:
        why = self.text.params["why"]
        return why if isinstance(why, Text) else self.text


class Connection:
    """One seat, kept across dropped connections. It answers pings and numbers commands.

    async with Connection(link, "Robo") as table:
        async for message in table: ...
    """

    _session: aiohttp.ClientSession

    def __init__(
        self,
        link: str,
        name: str,
        *,
        bot: bool = True,
        patience: float = 600,
        on_drop: Callable[[], object] = lambda: None,
    ) -> None:
        """`patience` is how many seconds it keeps trying to get back after a drop."""
        self._link = _table_link(link)
        self._hello = Hello(PROTOCOL, secrets.token_urlsafe(24), read_own_name(name), bot=bot)
        self._patience, self._on_drop = patience, on_drop
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._spare: asyncio.Task[aiohttp.ClientWebSocketResponse] | None = None
        self._last_id = 0
        self._inbox: asyncio.Queue[Message | Exception] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession()
        self._reader = asyncio.create_task(self._stay_connected())
        return self

    async def __aexit__(self, *error: object) -> None:
        """Give up the seat, so that the table does not wait for us."""
        try:
            if await self.send(Leave()):
                await asyncio.wait([self._reader], timeout=1)
        finally:
            self._reader.cancel()
            await asyncio.wait([self._reader])
            await self._drop_spare()
            await self._session.close()

    def __aiter__(self) -> AsyncIterator[Message]:
        return self

    async def __anext__(self) -> Message:
        """Every connection starts with a view. Raises `SentAway` or `Unreachable` at the end."""
        message = await self._inbox.get()
        if isinstance(message, Exception):
            self._inbox.put_nowait(message)
            raise message
        return message

    async def send(self, command: Command) -> int | None:
        """Returns the command's id, or None if the connection is down. Nothing is sent later."""
        self._last_id = number = self._last_id + 1
        return number if await self._write(replace(command, id=number)) else None

    async def _write(self, said: Incoming) -> bool:
        with suppress(aiohttp.ClientError, OSError):
            if self._socket:
                await self._socket.send_str(msgspec.json.encode(said).decode())
                return True
        return False

    async def _stay_connected(self) -> None:
        try:
            await self._reconnect_for_ever()
        except Exception as error:
            self._inbox.put_nowait(error)

    async def _reconnect_for_ever(self) -> None:
        dropped_at = -inf  # A first try that fails is most likely a wrong link.
        while True:
            seated, cause = await self._listen()
            if seated:
                dropped_at = monotonic()
                self._on_drop()
            if (away := monotonic() - dropped_at) >= self._patience:
                raise Unreachable("unreachable", link=str(self._link), cause=cause.rstrip("."))
            # Often at first: within seconds, another process can take over from one that died.
            wait = min(0.1 + away / 10, LONGEST_RETRY_SECONDS)
            # Uneven waits keep a restarted server from being met by every client at once.
            await asyncio.sleep(wait * (0.5 + secrets.randbelow(100) / 200))

    async def _listen(self) -> tuple[bool, str]:
        """One socket, to its end: whether it got us in, and why it ended."""
        seated, socket = False, None
        try:
            spare, self._spare = self._spare, None
            socket = await (spare or self._open())
            await socket.send_str(msgspec.json.encode(self._hello).decode())
            while isinstance(data := await self._receive(socket), str):
                message = _read_message(data)
                if isinstance(message, Goodbye):
                    if message.retry:
                        return seated, str(readable(message.why))
                    raise SentAway("sent_away", why=readable(message.why))
                if message is not None:
                    self._socket = socket
                if isinstance(message, Ping):
                    await self._write(Pong(message.nonce))
                elif message is not None:
                    seated = True
                    self._inbox.put_nowait(message)
                if isinstance(message, View) and message.you:
                    # A hello with no name gets our old seat or none, and never a new one.
                    self._hello = replace(self._hello, name=None)
            return seated, str(text("client.closed"))
        except (aiohttp.ClientError, OSError) as error:
            return seated, str(error) or str(text("client.silent"))
        finally:
            self._socket = None
            if socket:
                with suppress(TimeoutError):
                    await asyncio.wait_for(socket.close(), 0.5)

    async def _open(self) -> aiohttp.ClientWebSocketResponse:
        async with asyncio.timeout(CONNECT_SECONDS):
            return await self._session.ws_connect(self._link / "socket")

    async def _receive(self, socket: aiohttp.ClientWebSocketResponse) -> object:
        """Opens a spare socket early, since a proxy takes seconds to get past a frozen server."""
        with suppress(TimeoutError):
            return (await socket.receive(LATE_SECONDS)).data
        self._spare = asyncio.create_task(self._open())
        data = (await socket.receive(SILENCE_SECONDS - LATE_SECONDS)).data
        if isinstance(data, str):
            await self._drop_spare()
        return data

    async def _drop_spare(self) -> None:
        spare, self._spare = self._spare, None
        if spare and not spare.cancel():
            with suppress(aiohttp.ClientError, OSError):
                await asyncio.wait_for(spare.result().close(), 0.5)


def _table_link(typed: str) -> URL:
    """A table's page, however it was copied: with no scheme, a fragment, or a lower-case code."""
    typed = typed.strip()
    try:
        link = URL(typed if "://" in typed else f"http://{typed}")
        *prefix, folder, code = link.path.rstrip("/").removesuffix("/socket").split("/")
        if folder == "t" and link.host and link.scheme in ("http", "https", "ws", "wss"):
            return link.with_path("/".join([*prefix, folder, read_code(code)]))
    except ValueError:
        pass
    raise InvalidInput("bad_table_link", link=quoted(typed))


def _read_message(data: str) -> Message | None:
    """None for a kind that a newer server has added."""
    try:
        message: Message = _decode(data)
    except msgspec.DecodeError as error:
        if isinstance(error, msgspec.ValidationError) and str(error).endswith("`$.is`"):
            return None
        raise Unreachable("not_understood", cause=str(error)[:200]) from None
    return message


def readable(sentence: Text) -> Text:
    """A newer server may use words that we lack."""
    try:
        str(sentence)
    except KeyError:
        return text("client.unknown_words", name=quoted(sentence.key))
    return sentence
