import json
import subprocess
import sys
from pathlib import Path

import pytest

from kemps import read_record

ROOT = Path(__file__).parents[2]


def simulate(options, *more, folder=ROOT):
    # -P: the installed command does not have the current folder on its path either.
    command = [sys.executable, "-P", "-m", "kemps", "simulate", *options.split(), *map(str, more)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder, check=False)


def test_it_prints_win_rates_endings_and_lengths():
    printed = simulate("--teams hard,easy --matches 3 --seed 1").stdout
    for part in (
        "3 matches with seed 1. Unfinished: 0.",
        "95% interval",
        "Right cut",
        "After a signal",
        "Calls by",
        "A hand took",
    ):
        assert part in printed


def test_the_example_bot_beats_one_that_only_passes_on_one_core_or_two():
    options = "--teams my_bot:MyBot,kemps.bots:Bot --matches 6 --seed 1 --rule target=2 --json"
    one, two = (simulate(options, "--cores", n, folder=ROOT / "examples").stdout for n in (1, 2))
    assert one == two
    assert json.loads(one)["wins"] == [6, 0]


def test_seats_rules_and_pairs_are_read_as_people_type_them(tmp_path):
    options = "--matches 2 --seed 3 --seats 6 --preset Letters --pace Relaxed --json"
    more = "--teams", "Hard + easy, NORMAL,", "--rule", "word = no", "--rule", "Doubles=Yes"
    result = json.loads(simulate(options, *more, "--records", tmp_path / "new").stdout)
    assert (result["teams"], result["pace"]) == (["hard+easy", "normal", "normal"], "relaxed")
    records = [read_record(file.read_bytes()) for file in (tmp_path / "new").iterdir()]
    tables = [(len(record.players), record.rules.word, record.rules.doubles) for record in records]
    assert tables == [(6, "NO", True)] * 2


def test_records_are_never_written_over(tmp_path):
    (tmp_path / "seed-1-match-2.json").write_text("mine")
    assert "already there" in simulate("--matches 2 --seed 1 --records", tmp_path).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("folder", ["a file", "x" * 300], ids=["a file", "too long"])
def test_a_folder_that_cannot_take_records_gets_one_sentence(tmp_path, folder):
    (tmp_path / "a file").touch()
    done = simulate("--matches 1 --records", tmp_path / folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("kemps: Cannot write")


def test_trace_shows_what_an_own_bot_saw_and_sent():
    done = simulate(
        "--teams easy,easy+examples/my_bot.py:MyBot --matches 1 --seed 1 --trace --json"
    )
    lines = [line.split(maxsplit=4) for line in done.stderr.splitlines()]
    assert {(seat, verb) for _, _, seat, verb, _ in lines} == {("3", "saw"), ("3", "sent")}
    assert json.loads(lines[0][4])["is"] == "view"
    assert json.loads(done.stdout)["matches"] == 1


def test_a_bot_that_raises_in_another_process_is_reported_by_name(tmp_path):
    source = "from kemps.bots import Bot\nclass Oops(Bot):\n  def choose(self, table): 1 / 0"
    (tmp_path / "mine.py").write_text(source)
    done = simulate("--teams mine:Oops,easy --cores 2 --seed 1", folder=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("kemps: Match 1 of seed 1 stopped. The bot mine:Oops failed:")
    assert 'mine.py", line 3, in choose' in done.stderr


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--teams genius,easy", "not a bot"),
        ("--teams ,", "Name the teams"),
        ("--seats 5", "Choose 4, 6, 8, 10 or 12"),
        ("--teams easy,easy,easy --seats 4", "do not fit"),
        ("--rule speed=3", "no rule called"),
        ("--rule target", "not a house rule"),
        ("--rule target=many", "whole number"),
        ("--pace fast", "normal, relaxed, untimed"),
    ],
)
def test_a_bad_option_gets_one_sentence(options, told):
    done = simulate(options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert told in done.stderr
