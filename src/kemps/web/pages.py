"""Reads `pages.toml`, and writes each page's HTML."""

from hashlib import sha256
from html import escape
from pathlib import Path, PurePosixPath
from string import Template

import msgspec

from kemps.web import built
from kemps.web.page_words import word_scripts
from kemps.words import ENGLISH, LANGUAGES, word_parts

_FRAME = Path(__file__).with_name("page.html")
# Said before the page's script has loaded, so each page carries it in every language.
_START = "start"
# A static host sends no headers of ours. Some browsers hold a worker to its page's policy.
_SITE_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self';"
    " font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self';"
    " base-uri 'none'; form-action 'self'"
)


def hashed(name: str, body: bytes) -> str:
    """The path of a file that a browser may keep for good."""
    file = PurePosixPath(name)
    return f"v/{file.stem}-{sha256(body).hexdigest()[:8]}{file.suffix}"


def stamped(html: bytes, release: str) -> bytes:
    return html.replace(b'data-release=""', f'data-release="{release}"'.encode(), 1)


class Page(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    bundle: str
    words: tuple[str, ...] = ()
    offline: bool = False
    tool: bool = False
    invitation: bool = False
    server_only: bool = False
    root: str | None = None


class Serverless(msgspec.Struct, frozen=True):
    friends: str
    """The address of a server for playing with friends, or nothing."""
    runtime: str
    """The path of the list of the Python runtime's files."""


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    """What `pages.toml` says."""

    words: tuple[str, ...]
    pages: dict[str, Page]
    tools_home: Page
    serverless: Serverless | None = None
    """Set for the static site."""

    def files(self, page: Page) -> dict[str, bytes]:
        """All that it may load, in any language."""
        paths = [built.manifest().start, *built.manifest().pages[page.bundle].files]
        return {path: built.read(path) for path in paths} | dict(self._words(page).values())

    def _words(self, page: Page) -> dict[str, tuple[str, bytes]]:
        scripts = word_scripts(page.bundle, self.words + page.words, self.serverless is not None)
        return {
            tag: (hashed(f"{page.bundle}.{tag}.js", body), body) for tag, body in scripts.items()
        }

    def html(self, path: str, page: Page) -> bytes:
        """It still needs its release: see `stamped`."""
        root = page.root or "../" * path.count("/") or "./"
        bundle = built.manifest().pages[page.bundle]
        sentences = {tag: dict(word_parts(tag)[_START]) for tag in LANGUAGES}
        unstarted = "".join(
            f'<p lang="{tag}">{escape(said.pop("start.no_script"))}</p>'
            for tag, said in sentences.items()
        )
        for tag, (words, _) in self._words(page).items():
            sentences[tag]["words"] = root + words
        under_the_notch = ", viewport-fit=cover" if page.tool or page is self.tools_home else ""
        values = {
            "root": root,
            "viewport": f"width=device-width, initial-scale=1{under_the_notch}",
            "start": root + built.manifest().start,
            "font": root + built.manifest().font,
            "style": root + bundle.style,
            "script": root + bundle.script,
            "languages": msgspec.json.encode(sentences).decode(),
        }
        escaped = {name: escape(value) for name, value in values.items()}
        preview = _preview(root) if page.invitation else ""
        marks, head = _site_tags(self.serverless) if self.serverless else ("", "")
        markup = {"unstarted": unstarted, "preview": preview, "marks": marks, "head": head}
        return Template(_FRAME.read_text("utf-8")).substitute(escaped | markup).encode()


def _site_tags(site: Serverless) -> tuple[str, str]:
    """The static site's attributes for <html>, and the tags that replace a server's headers."""
    return f' data-runtime="{site.runtime}" data-friends="{escape(site.friends)}"', (
        f'<meta http-equiv="Content-Security-Policy" content="{_SITE_POLICY}">'
        '<meta name="referrer" content="same-origin">'
    )


def _preview(root: str) -> str:
    """What a chat app shows for the link. It is the same for every table, so it names nobody."""
    tags = {
        "og:type": "website",
        "og:title": ENGLISH["preview.title"],
        "og:description": ENGLISH["home.tagline"],
        "og:image": f"{root}preview.png",
    }
    metas = (f'<meta property="{name}" content="{escape(said)}">' for name, said in tags.items())
    return "".join(metas) + '<meta name="twitter:card" content="summary_large_image">'
