"""Lays out the static site's Python runtime for `web/net/local/download.ts`."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

import msgspec

PIECE = 192 * 1024
"""Files are cut to this size, so that a broken download loses little and progress can be shown."""


def integrity(body: bytes) -> str:
    return f"sha256-{b64encode(sha256(body).digest()).decode()}"


def lay_out(runtime: Mapping[str, bytes]) -> tuple[dict[str, bytes], bytes]:
    """The files by their paths, and their list. A path has its file's hash and not the release,
    so an update downloads only what has changed.
    """
    files: dict[str, bytes] = {}
    listed = {}
    for name, body in runtime.items():
        stem, _, kind = name.partition(".")
        folder = f"v/{sha256(body).hexdigest()[:10]}"
        # Hosts know a script by its ending, and leave a ".bin" as it is.
        pieces = {f"{folder}/{name}": body} if kind == "js" else _cut(f"{folder}/{stem}", body)
        files |= pieces
        listed[stem] = [
            {"path": path, "size": len(piece), "integrity": integrity(piece)}
            for path, piece in pieces.items()
        ]
    return files, msgspec.json.encode(listed)


def _cut(path: str, body: bytes) -> dict[str, bytes]:
    starts = range(0, len(body), PIECE)
    return {f"{path}.{n}.bin": body[start : start + PIECE] for n, start in enumerate(starts)}
