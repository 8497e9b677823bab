"""How long each command takes over a small job, beside the last release."""

import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from tempfile import TemporaryDirectory
from time import monotonic

from bench.release import RELEASE, ROOT, pythons
from bench.report import Row
from bench.run import Run
from bench.servers import KEMPS, RELEASED, serving

JOBS = {
    "import kemps": ("-c", "import kemps"),
    "kemps --help": ("-m", "kemps", "--help"),
    "kemps replay": ("-m", "kemps", "replay", str(ROOT / "tests/game/cases/classic-to-five.json")),
    "kemps signals": ("-m", "kemps", "signals"),
    "kemps tools": ("-m", "kemps", "tools", "tools"),
    "kemps simulate": ("-m", "kemps", "simulate", "--matches=1", "--seed=1", "--rule=target=1"),
    "kemps bot --help": ("-m", "kemps", "bot", "--help"),
}


def starts(run: Run) -> Iterator[Row]:
    def row(job: str, ours: Callable[[], float], theirs: Callable[[], float]) -> Row:
        ms = [1000 * timed() for _ in range(3 * run.rounds) for timed in (ours, theirs)]
        key = "start_" + job.replace("-", "").replace(" ", "_")
        return Row(key, f"ms for `{job}`", ms[::2], RELEASE, ms[1::2])

    for job, arguments in JOBS.items():
        yield row(job, *(partial(_to_finish, python, *arguments) for python in pythons()))
    yield row("kemps serve", partial(_to_answer, KEMPS), partial(_to_answer, RELEASED))


def _to_finish(*command: str) -> float:
    with TemporaryDirectory() as folder:
        began = monotonic()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return monotonic() - began


def _to_answer(server: str) -> float:
    began = monotonic()
    with serving(server):
        return monotonic() - began
