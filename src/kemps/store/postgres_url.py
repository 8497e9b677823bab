"""Reads the URLs that hosts hand out. They are written for libpq, Prisma or node-postgres.

asyncpg knows some of libpq's options, and sends any other to the server as a setting.
"""

import logging
import os
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from kemps.game.errors import InvalidInput

_HINTS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "fallback_application_name", "load_balance_hosts", "client_encoding"),
    *("sslcompression", "sslsni", "gssdelegation"),
    *("pgbouncer", "connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size"),
    *("supa", "workaround", "uselibpqcompat"),
}
"""These tune another client, and protect nothing."""
_SAFEGUARDS = {
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "channel_binding": ("disable", "prefer", "require"),
    "ssl": ("true", "1", "require", "false", "0"),
    "sslmode": ("disable", "allow", "prefer", "require", "no-verify", "verify-ca", "verify-full"),
}
"""With the values that we can honour. Any other is refused, never dropped."""
_OWN_TLS = ("sslcert", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")


class Connecting(NamedTuple):
    url: str
    tls: ssl.SSLContext | None
    """None leaves it to the URL."""
    timeout: float | None


def read_url(url: str) -> Connecting:
    """May raise `ValueError`, whose text can quote a password."""
    start, _, query = url.partition("?")
    given = parse_qsl(query, strict_parsing=True)
    options = {name: value for name, value in given if name not in _HINTS}
    for name, honoured in _SAFEGUARDS.items():
        if name in options and options[name] not in honoured:
            raise InvalidInput("postgres_option", option=name)
    options.pop("gssencmode", None)
    options.pop("sslcertmode", None)
    if (schema := options.pop("schema", "public")) != "public":
        options["search_path"] = '"' + schema.replace('"', '""') + '"'
    timeout = float(options.pop("connect_timeout", 0))
    tls = _choose_tls(options)
    return Connecting(f"{start}?{urlencode(options)}", tls, timeout if timeout > 0 else None)


def _choose_tls(options: dict[str, str]) -> ssl.SSLContext | None:
    """Rewrites the options as asyncpg takes them. A context trusts the system's authorities."""
    if options.pop("ssl", "0") not in ("false", "0"):
        options.setdefault("sslmode", "require")
    if options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"
    if options.pop("channel_binding", os.getenv("PGCHANNELBINDING")) == "require":
        # Channel binding proves that nobody is in between. asyncpg has none, so the server's
        # certificate must prove it.
        logging.getLogger("kemps").warning(
            "In place of channel_binding=require, the database's certificate and name are checked."
            " To say so yourself, write sslmode=verify-full instead."
        )
        options["sslmode"] = "verify-full"
    root = options.get("sslrootcert") or os.getenv("PGSSLROOTCERT") or _own_root()
    verifying = options.get("sslmode", os.getenv("PGSSLMODE")) == "verify-full"
    if root != "system" and (root or not verifying):
        return None
    if any(name in options for name in _OWN_TLS):
        raise InvalidInput("postgres_root")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    return context


def _own_root() -> Path | None:
    file = Path(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH111 (there may be no home)
    return file if os.access(file, os.R_OK) else None
