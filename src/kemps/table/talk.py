"""What a table says about talk. The talk itself never passes through it."""

from urllib.parse import urlsplit

import msgspec

from kemps.game.errors import InvalidInput
from kemps.table.people import ADMITTED, Standing
from kemps.table.roster import Roster

LONGEST_CALL_LINK = 300


class Talk(msgspec.Struct, frozen=True):
    voice: bool = True
    """With cameras and the huddle."""
    words: bool = True
    call_link: str | None = None
    """Of a call elsewhere. Only players are sent it."""

    def changed(self, voice: bool | None, words: bool | None, call_link: str | None) -> "Talk":
        """None leaves a setting as it is."""
        return Talk(
            self.voice if voice is None else voice,
            self.words if words is None else words,
            self.call_link if call_link is None else _read_call_link(call_link),
        )


class Companion(msgspec.Struct, frozen=True):
    id: int
    name: str
    standing: Standing
    seat: int | None
    team: int | None
    """Someone who is sitting out has one too."""


class Company(msgspec.Struct, frozen=True):
    """All that is needed to say who may talk to whom."""

    people: dict[str, Companion]
    """Those admitted, by key."""
    in_hand: bool
    real_faces: bool
    talk: Talk


def companions(roster: Roster) -> dict[str, Companion]:
    return {
        person.key: Companion(
            person.id, person.name, person.standing, person.seat, roster.team_of(person)
        )
        for person in roster.having(*ADMITTED)
    }


def _read_call_link(typed: str) -> str | None:
    """With or without its https://. Nothing typed unpins it."""
    if not (typed := typed.strip()):
        return None
    link = typed if "://" in typed else f"https://{typed}"
    try:
        url = urlsplit(link)
        _ = url.port  # A bad one is found only when it is read.
    except ValueError:
        url = urlsplit("")
    plain = link.isprintable() and " " not in link and len(link) <= LONGEST_CALL_LINK
    if not (
        plain and url.scheme == "https" and "." in (url.hostname or "") and "@" not in url.netloc
    ):
        raise InvalidInput("bad_call_link", limit=LONGEST_CALL_LINK)
    return url.geturl()
