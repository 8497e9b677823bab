"""The library, the keeper and a history at a usual size and at ten times that."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from statistics import median
from time import monotonic

from playwright.sync_api import Browser, sync_playwright

from bench.phone import PHONE, slow_down
from bench.release import RELEASE, ROOT, pythons
from bench.report import Row
from bench.run import Run
from bench.servers import KEMPS, RELEASED, serving
from tests.chromium import chromium_path
from tests.web.kept import FIRST_VERSION
from tests.web.kitchen import open_sheet, settle

Timed = Callable[[int], float]
"""From a size to milliseconds."""

# Each is a program, so that the release's Python can run it too.
_SHEET = """
def job():
    sheet = kemps.ScoreSheet(["Reds", "Blues"], kemps.Rules(target=99, floor=False))
    for hand in range(size):
        sheet = sheet.record("Reds", "kemps", right=hand % 2 == 0)
"""
_REPLAY = f"""
record = json.load(open({str(ROOT / "tests/game/cases/stock-runs-out.json")!r}))
data = json.dumps(record | {{"hands": record["hands"] * size}}).encode()
def job():
    kemps.replay(kemps.read_record(data))
"""
_PRESS = """async (name) => {
  const buttons = [...document.querySelectorAll("button")];
  const began = performance.now();
  buttons.find((button) => button.textContent.trim() === name).click();
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
}"""


def sizes(run: Run) -> Iterator[Row]:
    def rows(key: str, measure: str, usual: int, ours: Timed, theirs: Timed) -> Iterator[Row]:
        for size in (usual, 10 * usual):
            ms = [timed(size) for _ in range(run.rounds) for timed in (ours, theirs)]
            yield Row(f"{key}_{size}", measure.format(size), ms[::2], RELEASE, ms[1::2])

    for key, measure, usual, job in (
        ("sheet", "ms to fill a ScoreSheet with {} hands", 20, _SHEET),
        ("replay", "ms to read and replay {} hands", 20, _REPLAY),
    ):
        yield from rows(key, measure, usual, *(partial(_in, python, job) for python in pythons()))
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        ports = [stack.enter_context(serving(name)).port for name in (KEMPS, RELEASED)]
        sites = [f"http://127.0.0.1:{port}/" for port in ports]
        for key, measure, usual, visit in (
            ("keeper", "ms for a press in the keeper, after {} hands", 20, _keeper),
            ("history", "ms to open Your matches, with {}", 100, _history),
        ):
            yield from rows(key, measure, usual, *(partial(visit, browser, it) for it in sites))


def _in(python: str, job: str, size: int) -> float:
    program = f"import json, timeit, kemps\nsize = {size}{job}"
    timing = "print(1000 * min(timeit.repeat(job, number=1, repeat=9)))"
    return float(subprocess.check_output([python, "-P", "-c", program + timing]))


def _keeper(browser: Browser, site: str, size: int) -> float:
    with browser.new_context(viewport=PHONE) as context:
        entries = " ".join(["0kr 0kw"] * (size // 2))
        page = open_sheet(context.new_page(), site, ("Reds", "Blues"), entries)
        slow_down(page)
        ms = []
        for _ in range(5):
            settle(page)
            ms.append(float(page.evaluate(_PRESS, "Stock ran out")))
        return median(ms)


def _history(browser: Browser, site: str, size: int) -> float:
    history = json.loads(FIRST_VERSION.read_bytes())
    match = history["matches"][0]
    history["matches"] = [match | {"id": f"m{n}", "at": match["at"] + n} for n in range(size)]
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(f"{site}matches/")
        page.locator("input[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(history).encode()}
        )
        page.locator(".match").first.wait_for()
        slow_down(page)
        began = monotonic()
        page.reload(wait_until="commit")
        page.wait_for_function("() => document.querySelector('.match')", polling="raf")
        return 1000 * (monotonic() - began)
