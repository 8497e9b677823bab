"""WebSocket frames (RFC 6455, section 5), with no extensions. No I/O.

aiohttp makes the handshake. Its own reader wakes a task for every frame, which would be a ninth of
the server's work, and its writer frames a message anew for each socket.
"""

from collections.abc import Iterator
from struct import pack

import msgspec

from kemps.table.messages import Message

FRAGMENT, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
NORMAL, PROTOCOL_ERROR, TOO_LARGE = 1000, 1002, 1009
"""Why a socket closes."""

_FINAL = _MASKED = 0x80
_encode = msgspec.json.Encoder().encode


def frame(message: Message) -> bytes:
    """A server's frames are not masked, so the same bytes serve every socket at a table."""
    data = _encode(message)
    size = len(data)
    if size < 126:
        return pack("!BB", _FINAL | TEXT, size) + data
    if size < 2**16:
        return pack("!BBH", _FINAL | TEXT, 126, size) + data
    return pack("!BBQ", _FINAL | TEXT, 127, size) + data


def pong_frame(payload: bytes) -> bytes:
    return pack("!BB", _FINAL | PONG, len(payload)) + payload


def close_frame(code: int) -> bytes:
    return pack("!BBH", _FINAL | CLOSE, 2, code)


class BadFrame(Exception):
    """Nothing after it can be read. The socket is to close with this code."""

    def __init__(self, code: int) -> None:
        self.code = code


class FrameReader:
    __slots__ = ("_begun", "_longest", "_unread")

    def __init__(self, longest: int) -> None:
        """A message over `longest` bytes is refused on its header alone."""
        self._longest = longest
        self._unread = b""
        self._begun: bytes | None = None
        """The fragments so far of a message that is not finished."""

    def read(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Each frame that this data completes, as its kind and payload.

        A message comes whole with its last frame, as TEXT. Each frame before that is a FRAGMENT.
        """
        data, at = self._unread + data, 0
        while at + 2 <= len(data):
            head, size, mask = data[at], data[at + 1] - _MASKED, at + 2
            if size < 0:
                raise BadFrame(PROTOCOL_ERROR)
            if size >= 126:
                mask += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : mask])  # If cut short, it is only too small.
                if size > self._longest:
                    raise BadFrame(TOO_LARGE)
            end = mask + 4 + size
            if end > len(data):
                break
            key = (data[mask : mask + 4] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[mask + 4 : end]) ^ int.from_bytes(key)).to_bytes(size)
            whole = head == _FINAL | TEXT and self._begun is None
            yield (TEXT, payload) if whole else self._read_other(head, payload)
            at = end
        self._unread = data[at:]

    def _read_other(self, head: int, payload: bytes) -> tuple[int, bytes]:
        final, kind = head & _FINAL, head & ~_FINAL  # A reserved bit makes the kind unknown.
        if kind in (CLOSE, PING, PONG) and final and len(payload) < 126:
            return kind, payload
        if kind not in ((TEXT, BINARY) if self._begun is None else (FRAGMENT,)):
            raise BadFrame(PROTOCOL_ERROR)
        message = (self._begun or b"") + payload
        if len(message) > self._longest:
            raise BadFrame(TOO_LARGE)
        self._begun = None if final else message
        return (TEXT, message) if final else (FRAGMENT, b"")
