"""Runs each of the pages' unit tests, which lie beside their modules and need no browser."""

from pathlib import Path

import pytest

from tests.pages_build import deno

WEB = Path(__file__).parents[1] / "web"
FILES = sorted(
    path.relative_to(WEB).as_posix()
    for folder in WEB.iterdir()
    if folder.name != "node_modules"
    for path in folder.glob("**/*.test.ts")
)


@pytest.mark.parametrize("file", FILES)
def test_unit(file):
    done = deno("test", "--no-check", "--allow-read", "--preload=./build/before-tests.ts", file)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ok | 0 passed" not in done.stdout
