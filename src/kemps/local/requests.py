"""The server's routes that need Python."""

from urllib.parse import unquote

import msgspec

from kemps.daily import puzzle
from kemps.game.errors import InvalidInput, KempsError, as_answer
from kemps.game.record import read_record
from kemps.game.story import tell_story


def answer(path: str, body: bytes | memoryview = b"") -> str:
    """The JSON that the server would send, a refusal's too."""
    try:
        found = _route(path, bytes(body))
    except KempsError as error:
        found = as_answer(error)
    return msgspec.json.encode(found).decode()


def _route(path: str, body: bytes) -> object:
    match path.split("/"):
        case ["story"]:
            return tell_story(read_record(body))
        case ["daily", "puzzles", name]:
            return puzzle(unquote(name))
    raise InvalidInput("no_page")
