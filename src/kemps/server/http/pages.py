"""Serves the pages from memory."""

import re
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import PurePosixPath

import brotli
import deflate
import msgspec
from aiohttp import web
from yarl import URL

from kemps.server.http.headers import accepted_encodings
from kemps.web import page_files

# Our own table: `mimetypes` reads the Windows registry, where .js can be text/plain.
# Scripts and stylesheets are read as UTF-8 because their page is.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_RELEASE = re.compile(r"^v/\w+/")
_PICTURE = re.compile(rb'(?<="og:image" content=")[./]+')


class Pages:
    def __init__(self) -> None:
        self._files = page_files()
        self._prefix = f"v/{msgspec.json.decode(self._files['release.json'])['id']}/"

    def __contains__(self, path: str) -> bool:
        return self._body(path) is not None

    def _body(self, path: str) -> bytes | None:
        """A file also answers to its path with no release in it, such as `words/en.json`."""
        return self._files.get(path, self._files.get(self._prefix + _RELEASE.sub("", path)))

    def respond(
        self, request: web.Request, path: str, status: int = 200, home: URL | None = None
    ) -> web.Response:
        """`home` is for an invitation: chat apps want the whole address of its picture."""
        body, versioned = self._body(path), path.startswith(self._prefix)
        if body is None or (_RELEASE.match(path) and not versioned):
            # While processes are upgraded one by one, a 503 sends nginx on to one that has it.
            return web.Response(status=503, headers={"Cache-Control": "no-store"})
        if home:
            whole = escape(f"{str(home).rstrip('/')}/").encode()
            body = _PICTURE.sub(lambda _: whole, body)
        # These go out a hundred times for a first visit, so they are kept short.
        headers = {"Vary": "Accept-Encoding"}
        if versioned:
            headers["Cache-Control"] = "max-age=31536000, immutable"
        else:
            tag = sha256(body).hexdigest()[:16]
            headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{tag}"'}
            if status == 200 and any(had.value == tag for had in request.if_none_match or ()):
                return web.Response(status=304, headers=headers)
        headers["Content-Type"] = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        accepted = accepted_encodings(request)
        if home:
            # A visitor can choose the address, so this body must stay out of the cache.
            if "gzip" in accepted:
                headers["Content-Encoding"], body = "gzip", bytes(deflate.gzip_compress(body))
        elif encoding := next((name for name in ("br", "gzip") if name in accepted), None):
            headers["Content-Encoding"] = encoding
            body = _compressed(body, encoding)
            if versioned and encoding == "gzip":
                del headers["Vary"]  # Every browser reads gzip, so a cache may give it to any.
        return web.Response(status=status, body=body, headers=headers)


@cache
def _compressed(body: bytes, encoding: str) -> bytes:
    # At its highest level, libdeflate's gzip is 2% smaller than zlib's.
    return bytes(brotli.compress(body) if encoding == "br" else deflate.gzip_compress(body, 12))
