"""How a way in stands, as the operator's page is told."""

from typing import Literal

import msgspec


class Status(msgspec.Struct, frozen=True):
    state: Literal[
        "closed", "missing", "opening", "open", "no_network", "closing", "failed", "dead"
    ]
    """`closing` lets nobody in, and lasts until those who came that way have gone."""
    detail: str = ""
    """The line that installs cloudflared, or its last error."""
