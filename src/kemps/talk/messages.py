"""What a page and the server say on a talk socket. Only our own pages speak it."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

from kemps.table.commands import Numbered, Pong, Said, Token
from kemps.table.messages import Goodbye, Ping, Refused, Told

Number = Annotated[int, Meta(ge=0, lt=2**53)]


class Huddle(msgspec.Struct, frozen=True):
    """Partners each keep the higher count of the two, so they agree without the server."""

    partner: Number
    count: Number
    """Of its starts and ends: it is on while this is odd."""


class Call(msgspec.Struct, frozen=True):
    """A page's part in the call. The page owns it, and says it again after a server's restart."""

    session: Number
    """New each time that the page joins."""
    dial: Number = 0
    """It rises when the page may have changed networks."""
    microphone: bool = False
    camera: bool = False
    huddle: Huddle | None = None


class Description(msgspec.Struct, frozen=True):
    type: Literal["offer", "answer"]
    sdp: str


class Candidate(msgspec.Struct, frozen=True, rename="camel"):
    candidate: str
    sdp_mid: str | None = None
    username_fragment: str | None = None


class Negotiation(msgspec.Struct, frozen=True):
    connection: Number
    offer: Number
    """Counts the offers made for this connection."""
    description: Description | None = None
    candidates: Annotated[tuple[Candidate, ...], Meta(max_length=100)] = ()


class Hello(Said, frozen=True):
    token: Token
    call: Call | None = None


class Report(Numbered, frozen=True):
    call: Call | None
    """None leaves the call."""


class Negotiate(Numbered, frozen=True):
    to: Number
    negotiation: Negotiation


class Write(Numbered, frozen=True):
    text: str
    to: Number | None = None
    """The partner, for a note. Naming them means that a change of seats cannot misdirect it."""


Command: TypeAlias = Report | Negotiate | Write


class IceServer(msgspec.Struct, frozen=True, omit_defaults=True):
    urls: tuple[str, ...]
    username: str | None = None
    credential: str | None = None


class Ice(msgspec.Struct, frozen=True, rename="camel"):
    """Part of a browser's RTCConfiguration."""

    ice_servers: tuple[IceServer, ...] = ()
    ice_transport_policy: Literal["all", "relay"] = "all"


class Player(msgspec.Struct, frozen=True):
    id: int
    name: str
    seat: int | None
    team: int | None
    partner: int | None
    connected: bool
    """If not, the server does not know whether they are in the call, and pages do not hang up."""
    call: Call | None


class Players(Told, frozen=True):
    """Everyone who may be in the call. A page hangs up on anyone else."""

    players: tuple[Player, ...]
    in_hand: bool
    cameras: Literal["characters", "too_many", "seated", "all"]
    """Who gets the seated players' pictures, or why nobody does."""
    ice: Ice | None = None
    """For someone in the call."""


class Negotiated(Told, frozen=True):
    by: int
    negotiation: Negotiation


class Written(Told, frozen=True):
    by: int
    name: str
    text: str
    private: bool


Message: TypeAlias = Players | Negotiated | Written | Ping | Refused | Goodbye

Incoming: TypeAlias = Hello | Pong | Command
DECODER: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
