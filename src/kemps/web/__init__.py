"""The pages: ES modules and CSS with no build step, and the data that they share with Python.

A release's files are served under `v/RELEASE/`. They name one another by relative paths, so all
that a page loads is of its own release, and a browser may keep it for good.
"""

import tomllib
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace
from rjsmin import jsmin

from kemps.web.links import named
from kemps.web.pages import SITE_ONLY, Page, Plan, Serverless
from kemps.web.runtime import integrity, lay_out
from kemps.words import LANGUAGES, word_parts

_HERE = Path(__file__).parent
_SHARED = ("game/rules.json", "signals/catalogue.json", "table/cast.json", "table/rivals.json")
_WORKER = "service-worker.js"
_PREVIEW = "preview.png"
# A home screen remembers these addresses, so they name no release.
_APP = ("app.webmanifest", "icon-192.png", "icon-512.png")
_SOURCES = ("page.html", _WORKER, *_APP)
"""Files that are not served under a release."""
_NOT_SERVED = {".py", ".pyc", ".toml", ".ts"}


def page_files() -> dict[str, bytes]:
    """Every file that a browser may ask for, by its path under the site's root."""
    plan = _plan()
    files = _files(plan, plan.pages.values())
    return _for_network(plan, plan.pages, files, files.keys() - _SOURCES)


def tool_files() -> dict[str, bytes]:
    """A site of only the tools for a real deck, with a home page of its own."""
    plan = _plan()
    pages = {path: page for path, page in plan.pages.items() if page.tool}
    pages["index.html"] = plan.tools_home
    files = _files(plan, pages.values())
    return _for_network(plan, pages, files, _used(plan, pages.values(), files))


def site_files(runtime: Mapping[str, bytes], friends: str = "") -> dict[str, bytes]:
    """The game with no server, given its Python runtime. All of it is kept offline."""
    plan = _plan()
    plan = replace(
        plan, styles=(*plan.styles, f"{SITE_ONLY}local.css"), serverless=Serverless(friends)
    )
    pages = {path: page for path, page in plan.pages.items() if not page.server_only}
    # A static host cannot give one page for every `t/CODE`.
    pages["t/index.html"] = pages.pop("table.html")
    for path, page in pages.items():
        pages[path] = replace(page, invitation=path != "t/index.html")
    pieces, listed = lay_out(runtime)
    files = _files(plan, pages.values()) | {f"{SITE_ONLY}runtime.json": listed}
    worker = f"{SITE_ONLY}{_WORKER}"
    release, site = _release(plan, pages, files, files.keys() - {*_SOURCES, worker, _PREVIEW})
    site |= pieces
    return site | {_PREVIEW: files[_PREVIEW], _WORKER: _worker(files[worker], release, site)}


def _plan() -> Plan:
    return msgspec.convert(tomllib.loads((_HERE / "pages.toml").read_text("utf-8")), Plan)


def _files(plan: Plan, pages: Iterable[Page]) -> dict[str, bytes]:
    files = {
        path.relative_to(_HERE).as_posix(): path.read_bytes()
        for path in sorted(_HERE.rglob("*.*"))
        if path.suffix not in _NOT_SERVED
    }
    data = {
        f"data/{Path(name).name}.js": b"export default " + (_HERE.parent / name).read_bytes()
        for name in _SHARED
    }
    return files | data | plan.word_files(pages, files) | plan.style_files(pages, files)


def _used(plan: Plan, pages: Iterable[Page], files: dict[str, bytes]) -> set[str]:
    """Every versioned file that these pages may load, in any language."""
    start = ["start.js", "icon.svg", *(f"words/{tag}.json" for tag in LANGUAGES)]
    for page in pages:
        start += plan.needs(page, files)
        start += (f"words/{tag}/{part}.json" for part in page.parts(files) for tag in LANGUAGES)
    with_server = {path: body for path, body in files.items() if not path.startswith(SITE_ONLY)}
    return set(named(with_server, start)) - {*_SOURCES}


def _for_network(
    plan: Plan, pages: dict[str, Page], files: dict[str, bytes], versioned: set[str]
) -> dict[str, bytes]:
    """A site that keeps only some of its pages offline."""
    release, site = _release(plan, pages, files, versioned)
    offline = {path: page for path, page in pages.items() if page.offline}
    used = (f"v/{release}/{path}" for path in sorted(_used(plan, offline.values(), files)))
    kept = {path: site[path] for path in (*offline, *_APP, *used)}
    return site | {
        _WORKER: _worker(files[_WORKER], release, kept),
        "release.json": msgspec.json.encode({"id": release}),
    }


def _release(
    plan: Plan, pages: dict[str, Page], files: dict[str, bytes], versioned: set[str]
) -> tuple[str, dict[str, bytes]]:
    """Its id, and its files as served. Any change to what it is made from makes a new release."""
    # Comments and indents are a third of a compressed script.
    served = {path: jsmin(body) if path.endswith(".js") else body for path, body in files.items()}
    digests = {path: sha256(body).digest() for path, body in served.items()}
    made_from = (plan, digests, [word_parts(tag) for tag in LANGUAGES])
    release = sha256(msgspec.msgpack.encode(made_from, order="sorted")).hexdigest()[:10]
    return release, (
        {path: plan.html(path, page, files, release) for path, page in pages.items()}
        | {path: files[path] for path in _APP}
        | {f"v/{release}/{path}": served[path] for path in sorted(versioned)}
    )


def _worker(source: bytes, release: str, kept: dict[str, bytes]) -> bytes:
    hashes = {path: integrity(body) for path, body in kept.items()}
    return b"self.RELEASE = %s;\n%s" % (
        msgspec.json.encode({"id": release, "files": hashes}),
        source,
    )
