"""What the site is made of, and how its files are served. No browser."""

import gzip
import json
import re
import shutil
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import brotli
import pytest

import kemps.web
from kemps.web import page_files, tool_files
from kemps.web.links import imported, named
from kemps.web.pages import Page
from kemps.words import ENGLISH

WEB = Path(kemps.web.__file__).parent
ROOT = Path(__file__).parents[2]
FILES = page_files()
PREFIX = f"v/{json.loads(FILES['release.json'])['id']}/"

TOO_NEW = {
    "toReversed": "[1].toReversed();",
    "roundRect": 'document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);',
    "OffscreenCanvas": "new OffscreenCanvas(1, 1);",
    "AbortSignal.timeout": "AbortSignal.timeout(1);",
    "Lookbehind": "/(?<=a)b/;",
}
TOO_NEW_CSS = {
    "Range syntax": "@media (width < 3px) { a { color: red } }",
    "@container": "@container (min-width: 3px) { a { color: red } }",
    "color-mix": "a { color: color-mix(in srgb, red, blue) }",
    "nesting": "a { & b { color: red } }",
    "user-select": "a { user-select: none }",
    '"content"': 'a { content: "x" / "" }',
}


def get(site, path, **headers):
    connection = HTTPConnection(urlsplit(site).netloc)
    connection.request("GET", f"/{path}", headers=headers)
    response = connection.getresponse()
    return response, response.read()


def test_every_module_and_stylesheet_is_served_as_it_is_written():
    sources = [path for path in WEB.rglob("*") if path.suffix in (".js", ".css")]
    for path in set(sources) - {WEB / "service-worker.js"}:
        assert FILES[PREFIX + path.relative_to(WEB).as_posix()] == path.read_bytes()


@pytest.mark.parametrize("files", [FILES, tool_files()], ids=["server", "tools"])
def test_every_file_that_a_page_needs_is_there(files):
    for page in (body.decode() for path, body in files.items() if path.endswith(".html")):
        release, needs = re.findall(r'data-(?:release|needs)="(.*?)"', page)
        assert {f"v/{release}/{path}" for path in needs.split()} <= files.keys()


def test_a_module_on_demand_is_kept_offline_but_not_waited_for():
    files = dict.fromkeys(["a/now.js", "a/effect.js", "a/later.js", "a/type.js", "b.css"], b"")
    files["a/main.js"] = b"""import {\n  now,\n} from "./now.js";\nimport "./effect.js";
/** @type {import("./type.js").Type} */
const later = () => import("./later.js").then(() => loadStyle("b.css"));"""
    assert imported(files, "a/main.js") == ["a/effect.js", "a/main.js", "a/now.js"]
    assert set(named(files, ["a/main.js"])) == files.keys() - {"a/type.js"}


def test_a_page_loads_the_words_that_its_modules_on_demand_ask_for():
    files = {"main.js": b'import("./later.js");', "later.js": b'loadWords("guide");'}
    assert Page("main.js", words=("tools",)).parts(files) == {"guide", "tools"}


def test_a_page_gets_the_words_that_it_names_and_not_the_command_lines():
    words = json.loads(FILES[f"{PREFIX}words/en.json"])
    assert {"home.bots", "keeper.title", "error.no_table"} <= words.keys()
    assert {"keeper.start", "error.port_busy"} <= ENGLISH.keys() - words.keys()


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [
        ("gzip, deflate, br", "br", brotli.decompress),
        ("gzip;q=0.5, br;q=0", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_a_versioned_file_is_compressed_and_may_be_kept(site, accepted, encoding, unpack):
    response, body = get(site, f"{PREFIX}kit/dom.js", **{"Accept-Encoding": accepted})
    assert response.headers["Content-Encoding"] == encoding
    assert "immutable" in response.headers["Cache-Control"]
    assert unpack(body) == (WEB / "kit/dom.js").read_bytes()


def test_a_file_of_another_release_is_never_answered_with_this_ones(site):
    response, body = get(site, "v/0123456789/kit/dom.js")
    assert (response.status, body, response.headers["Cache-Control"]) == (503, b"", "no-store")


@pytest.mark.skipif(not (ROOT / "node_modules/eslint").exists(), reason="run `npm ci`")
@pytest.mark.parametrize(
    ("linter", "name", "faults"),
    [("eslint", "new.js", TOO_NEW), ("stylelint", "new.css", TOO_NEW_CSS)],
)
def test_the_linters_refuse_what_the_oldest_browsers_lack(tmp_path, linter, name, faults):
    file = tmp_path / "src/kemps/web" / name
    file.parent.mkdir(parents=True)
    file.write_text("\n".join(faults.values()))
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    command = [ROOT / "node_modules/.bin" / linter, "-c", ROOT / f"{linter}.config.js", file]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert [fault for fault in faults if fault not in done.stdout + done.stderr] == []
