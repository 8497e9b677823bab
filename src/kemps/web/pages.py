"""Reads `pages.toml`, and writes each page's HTML and the words that the pages are sent."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from itertools import groupby
from pathlib import PurePosixPath
from string import Template

import msgspec

from kemps.web.links import imported, named
from kemps.words import ENGLISH, LANGUAGES, word_parts

# Said before any module has loaded, so each page carries it in every language.
_START = "start"
SITE_ONLY = "local/"
"""The folder of what only the static site loads."""
# Only the static site gets this part. Its key `site.instead.KEY` takes the place of KEY there.
_SITE = "site"
_INSTEAD = "site.instead."
# A static host sends no headers of ours. Some browsers hold a worker to its page's policy.
_SITE_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self';"
    " connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none';"
    " form-action 'self'"
)
_LOADED_PART = re.compile(r'loadWords\("(\w+)"\)')
_QUOTED_KEY = re.compile(r'"(\w+\.[\w.-]+)"')
_START_OF_KEY = re.compile(r"`(\w+\.[\w.]*)\$\{")


class Page(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    module: str
    styles: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    offline: bool = False
    tool: bool = False
    invitation: bool = False
    server_only: bool = False
    site_modules: tuple[str, ...] = ()
    root: str | None = None

    def find(self, pattern: re.Pattern[str], files: Mapping[str, bytes]) -> set[str]:
        """In all its modules, those on demand too."""
        modules = (path for path in named(files, [self.module]) if path.endswith(".js"))
        return {found for path in modules for found in pattern.findall(files[path].decode())}

    def parts(self, files: Mapping[str, bytes]) -> set[str]:
        """The parts of the words that it loads, at the start or later."""
        return {*self.words, *self.find(_LOADED_PART, files)}


class Serverless(msgspec.Struct, frozen=True):
    friends: str
    """The address of a server for playing with friends, or nothing."""


class _Parts(msgspec.Struct, forbid_unknown_fields=True):
    on_demand: list[str]
    never: list[str]


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    """What `pages.toml` says."""

    styles: tuple[str, ...]
    words: _Parts
    pages: dict[str, Page]
    tools_home: Page
    serverless: Serverless | None = None
    """Set for the static site."""

    def needs(self, page: Page, files: Mapping[str, bytes]) -> list[str]:
        """The stylesheets and modules without which a page cannot start."""
        first = [page.module, *(page.site_modules if self.serverless else ())]
        modules = {path for module in first for path in imported(files, module)}
        return [*self._sheets(page), "run.js", *sorted(modules)]

    def style_files(self, pages: Iterable[Page], files: Mapping[str, bytes]) -> dict[str, bytes]:
        return {
            name: b"\n".join(files[path] for path in paths)
            for page in pages
            for name, paths in self._sheets(page).items()
        }

    def _sheets(self, page: Page) -> dict[str, list[str]]:
        """Neighbours in one folder travel as one file, such as `style/tokens.base.css`."""
        sheets = {}
        styles = map(PurePosixPath, (*self.styles, *page.styles))
        for folder, group in groupby(styles, key=lambda path: path.parent):
            paths = list(group)
            name = ".".join(path.stem for path in paths)
            sheets[str(folder / f"{name}.css")] = list(map(str, paths))
        return sheets

    def word_files(self, pages: Iterable[Page], files: Mapping[str, bytes]) -> dict[str, bytes]:
        """For each language, a file that every page gets and one for each part on demand."""
        lent = {key for page in pages for key in self._borrowed(page, files)}
        apart = {*self.words.on_demand, *self.words.never, _START}
        made = {}
        for tag in LANGUAGES:
            parts = self._word_parts(tag)
            made[f"words/{tag}.json"] = {
                key: sentence
                for name, part in parts.items()
                for key, sentence in part.items()
                if name not in apart or key.removesuffix(".one") in lent
            }
            for name in parts.keys() & self.words.on_demand:
                made[f"words/{tag}/{name}.json"] = parts[name]
        return {path: msgspec.json.encode(words) for path, words in made.items()}

    def _word_parts(self, tag: str) -> dict[str, dict[str, str]]:
        parts = dict(word_parts(tag))
        own = parts.pop(_SITE)
        if not self.serverless:
            return parts
        parts[_SITE] = {key: said for key, said in own.items() if not key.startswith(_INSTEAD)}
        return {
            name: {key: own.get(_INSTEAD + key, said) for key, said in part.items()}
            for name, part in parts.items()
        }

    def _borrowed(self, page: Page, files: Mapping[str, bytes]) -> set[str]:
        """The keys that a page names in parts that it does not load, such as a link's label."""
        whole, starts = page.find(_QUOTED_KEY, files), tuple(page.find(_START_OF_KEY, files))
        loaded = page.parts(files)
        parts = (part for name, part in word_parts("en").items() if name not in loaded)
        return {key for part in parts for key in part if key in whole or key.startswith(starts)}

    def html(self, path: str, page: Page, files: Mapping[str, bytes], release: str) -> bytes:
        root = page.root or "../" * path.count("/") or "./"
        sentences = {tag: dict(word_parts(tag)[_START]) for tag in LANGUAGES}
        unstarted = "".join(
            f'<p lang="{tag}">{escape(said.pop("start.no_script"))}</p>'
            for tag, said in sentences.items()
        )
        under_the_notch = ", viewport-fit=cover" if page.tool or page is self.tools_home else ""
        values = {
            "root": root,
            "release": release,
            "files": f"{root}v/{release}/",
            "viewport": f"width=device-width, initial-scale=1{under_the_notch}",
            "words": " ".join(page.words),
            "module": page.module,
            "needs": " ".join(self.needs(page, files)),
            "sentences": msgspec.json.encode(sentences).decode(),
        }
        frame = Template(files["page.html"].decode())
        escaped = {name: escape(value) for name, value in values.items()}
        preview = _preview(root) if page.invitation else ""
        marks, head = _site_tags(self.serverless, root) if self.serverless else ("", "")
        markup = {"unstarted": unstarted, "preview": preview, "marks": marks, "head": head}
        return frame.substitute(escaped | markup).encode()


def _site_tags(site: Serverless, root: str) -> tuple[str, str]:
    """The static site's attributes for <html>, and what stands there for a server's headers."""
    return f' data-serverless data-friends="{escape(site.friends)}"', (
        f'<meta http-equiv="Content-Security-Policy" content="{_SITE_POLICY}">'
        '<meta name="referrer" content="same-origin">'
        f'<link rel="license" href="{root}licences.txt">'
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
