"""Serves the pages from memory."""

import gzip
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec
from aiohttp import web

from kemps.web import page_files

# Our own table: `mimetypes` reads the Windows registry, where .js can be text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
_POLICIES = _NO_SNIFFING | {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; manifest-src 'self'; worker-src 'self';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}


def security_headers(path: str, content_type: str) -> dict[str, str]:
    """A module or a stylesheet runs under its page's policies, so it need not carry them."""
    included = content_type in ("text/css", "text/javascript") and path != "/service-worker.js"
    return _NO_SNIFFING if included else _POLICIES


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    type: str
    tag: str


class Pages:
    def __init__(self) -> None:
        self._files = {
            path: _File(
                body,
                gzip.compress(body),
                _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
                sha256(body).hexdigest()[:16],
            )
            for path, body in page_files().items()
        }
        self._release = msgspec.json.decode(self._files["release.json"].plain)["id"]

    def __contains__(self, path: str) -> bool:
        return path in self._files

    def respond(self, request: web.Request, path: str, status: int = 200) -> web.Response:
        file = self._files[path]
        # Only an address that names this release can be kept, so no page mixes two releases.
        lasting = request.query.get("v") == self._release and not path.endswith(".html")
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": f'W/"{file.tag}"',
            "Vary": "Accept-Encoding",
        }
        if status == 200 and any(tag.value == file.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = file.type
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(status=status, body=file.plain, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return web.Response(status=status, body=file.zipped, headers=headers)
