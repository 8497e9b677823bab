"""The pages: ES modules and CSS with no build step, and the data that they share with Python.

A release's files are served as they are written, under `v/RELEASE/`. They name one another by
relative paths, so all that a page loads is of its own release, and a browser may keep it for good.
"""

import tomllib
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import msgspec

from kemps.web.links import named
from kemps.web.pages import Page, Plan
from kemps.words import LANGUAGES, word_parts

_HERE = Path(__file__).parent
_SHARED = ("game/rules.json", "signals/catalogue.json", "table/cast.json", "table/rivals.json")
_WORKER = "service-worker.js"
# A home screen remembers these addresses, so they name no release.
_APP = ("app.webmanifest", "icon-192.png", "icon-512.png")
_NOT_SERVED = {".py", ".pyc", ".toml", ".ts"}


def page_files() -> dict[str, bytes]:
    """Every file that a browser may ask for, by its path under the site's root."""
    plan = _plan()
    files = _files(plan, plan.pages.values())
    return _release(plan, plan.pages, files, files.keys() - {"page.html", _WORKER, *_APP})


def tool_files() -> dict[str, bytes]:
    """A site of only the tools for a real deck, with a home page of its own."""
    plan = _plan()
    pages = {path: page for path, page in plan.pages.items() if page.tool}
    pages["index.html"] = plan.tools_home
    files = _files(plan, pages.values())
    return _release(plan, pages, files, _used(plan, pages.values(), files))


def _plan() -> Plan:
    return msgspec.convert(tomllib.loads((_HERE / "pages.toml").read_text("utf-8")), Plan)


def _files(plan: Plan, pages: Iterable[Page]) -> dict[str, bytes]:
    files = {
        path.relative_to(_HERE).as_posix(): path.read_bytes()
        for path in sorted(_HERE.rglob("*.*"))
        if path.suffix not in _NOT_SERVED
    }
    data = {f"data/{Path(name).name}": (_HERE.parent / name).read_bytes() for name in _SHARED}
    return files | data | plan.word_files(pages, files)


def _used(plan: Plan, pages: Iterable[Page], files: dict[str, bytes]) -> set[str]:
    """Every versioned file that these pages may load, in any language."""
    start = ["start.js", "icon.svg", *(f"words/{tag}.json" for tag in LANGUAGES)]
    for page in pages:
        start += plan.needs(page, files)
        start += (f"words/{tag}/{part}.json" for part in page.parts(files) for tag in LANGUAGES)
    return set(named(files, start)) - {_WORKER, *_APP}


def _release(
    plan: Plan, pages: dict[str, Page], files: dict[str, bytes], versioned: set[str]
) -> dict[str, bytes]:
    """The site as it is served. Any change to what it is made from makes a new release."""
    made_from = (plan, files, [word_parts(tag) for tag in LANGUAGES])
    release = sha256(msgspec.msgpack.encode(made_from, order="sorted")).hexdigest()[:10]
    site = (
        {path: plan.html(path, page, files, release) for path, page in pages.items()}
        | {path: files[path] for path in _APP}
        | {f"v/{release}/{path}": files[path] for path in sorted(versioned)}
    )
    offline = {path: page for path, page in pages.items() if page.offline}
    used = (f"v/{release}/{path}" for path in sorted(_used(plan, offline.values(), files)))
    kept = {path: _integrity(site[path]) for path in (*offline, *_APP, *used)}
    told = msgspec.json.encode({"id": release, "files": kept})
    return site | {
        _WORKER: b"self.RELEASE = %s;\n%s" % (told, files[_WORKER]),
        "release.json": msgspec.json.encode({"id": release}),
    }


def _integrity(body: bytes) -> str:
    return f"sha256-{b64encode(sha256(body).digest()).decode()}"
