"""The STUN and TURN servers that a browser is given, with credentials for the latter."""

import hmac
import re
from base64 import b64encode
from dataclasses import dataclass, field
from hashlib import sha256

from kemps.game.errors import InvalidInput, quoted
from kemps.talk.messages import Ice, IceServer

PUBLIC_STUN = "stun:stun.cloudflare.com:3478"
CREDENTIAL_SECONDS = 3600

# RFC 7064 and RFC 7065. A browser makes no connection at all if it is given one bad address.
_URL = re.compile(
    r"(?:(?P<scheme>stuns?|turns?):(?://)?)?"
    r"(?P<place>(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?)"
    r"(?P<query>\?transport=(?:udp|tcp))?"
)


@dataclass(frozen=True, kw_only=True)
class IceSettings:
    stun: tuple[str, ...] | None = None
    """By default, the public one for a server that has a public address and no TURN server."""
    turn: tuple[str, ...] = ()
    secret: str | None = field(default=None, repr=False)
    login: tuple[str, str] | None = field(default=None, repr=False)
    relay_only: bool = False

    def for_person(self, key: str, *, public: bool, now_seconds: float) -> Ice:
        default = (PUBLIC_STUN,) if public and not self.turn else ()
        stun = () if self.relay_only else default if self.stun is None else self.stun
        servers = [IceServer(stun)] if stun else []
        if self.turn:
            servers.append(IceServer(self.turn, *(self.login or self._issue(key, now_seconds))))
        return Ice(tuple(servers), "relay" if self.relay_only else "all")

    def _issue(self, key: str, now_seconds: float) -> tuple[str, str]:
        """As coturn's `use-auth-secret` wants. Its quota counts by what follows the colon."""
        user = sha256(key.encode()).hexdigest()[:16]
        name = f"{int(now_seconds) + CREDENTIAL_SECONDS}:{user}"
        digest = hmac.digest((self.secret or "").encode(), name.encode(), "sha1")
        return name, b64encode(digest).decode()


def read_ice_settings(
    stun: tuple[str, ...],
    turn: tuple[str, ...] = (),
    secret: str | None = None,
    login: str | None = None,
    relay_only: bool = False,
) -> IceSettings:
    """From the operator's options, or an error that says which is wrong."""
    user, _, password = (login or "").partition(":")
    if login and not (user and password):
        raise InvalidInput("bad_turn_login")
    if turn and bool(secret) == bool(login):
        raise InvalidInput("turn_needs_login")
    if not turn and (secret or login or relay_only):
        raise InvalidInput("needs_turn")
    none = [typed.lower() for typed in stun] == ["none"]
    return IceSettings(
        stun=() if none else tuple(_read_url(typed, "stun") for typed in stun) or None,
        turn=tuple(_read_url(typed, "turn") for typed in turn),
        secret=secret,
        login=(user, password) if login else None,
        relay_only=relay_only,
    )


def _read_url(typed: str, kind: str) -> str:
    url = _URL.fullmatch(typed.lower())
    if (
        not url
        or url["place"] == "none"
        or not (url["scheme"] or kind).startswith(kind)
        or not 0 < int(url["port"] or 1) < 2**16
        or (url["query"] and kind == "stun")
    ):
        raise InvalidInput("bad_ice_server", server=quoted(typed), option=f"--{kind}", kind=kind)
    return f"{url['scheme'] or kind}:{url['place']}{url['query'] or ''}"
