"""What holds for every command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kemps.cli import app
from tests.serving import KEMPS

RECORD = Path(__file__).parents[1] / "game" / "cases" / "right-kemps.json"


def through_a_windows_pipe(*arguments):
    variables = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.check_output([*KEMPS, *arguments], env=variables)


def test_a_name_that_the_output_cannot_spell_does_not_stop_it(tmp_path):
    (tmp_path / "match.json").write_bytes(RECORD.read_bytes().replace(b"Ann", "青".encode()))
    assert b"? held four 9s" in through_a_windows_pipe("replay", tmp_path / "match.json")
    assert through_a_windows_pipe("signals", "青", "Blues").startswith(b"?: ")


def test_json_is_always_utf_8():
    printed = through_a_windows_pipe("simulate", "--matches=1", "--rule=word=É青", "--json")
    assert json.loads(printed.decode())["rules"]["word"] == "É青"


def test_only_a_command_that_uses_the_network_loads_aiohttp():
    code = "import sys, kemps.cli; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize("command", ["", "serve", "replay", "signals", "tools", "simulate", "bot"])
def test_help_shows_no_value_after_a_flag(command):
    said = CliRunner().invoke(app, [*command.split(), "--help"]).output
    assert "--help" in said
    assert "bool" not in said.lower()


@pytest.mark.parametrize("command", ["replay", "tools", "bot"])
def test_a_missing_argument_is_named(command):
    done = CliRunner().invoke(app, [command])
    assert (done.exit_code, "Missing argument" in done.output) == (2, True)
