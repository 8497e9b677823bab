"""How long a player waits for each page on a slow link, beside the last release."""

import asyncio
import json
import threading
import urllib.request
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import Browser, Page, sync_playwright

from bench.pages import frames_at_table
from bench.phone import PHONE, SLOWED
from bench.release import RELEASE, ROOT, released, run_script
from bench.report import Row
from bench.run import Run
from bench.servers import KEMPS, RELEASED, serving
from tests.chromium import chromium_path
from tests.serving import free_port
from tests.trials.proxy import Proxy
from tests.trials.site import as_sent, link
from tests.web.workers.test_offline import hosting

ROUND_TRIP_MS, MEGABITS = 150, 1.6
MOST_REQUESTS = 12
# Playwright's own waits look only twice a second.
_USABLE = """(name) => [...document.querySelectorAll("button:enabled")]
  .some((button) => button.textContent.trim() === name || button.ariaLabel === name)"""


def _wait_for(page: Page, button: str) -> None:
    page.wait_for_function(_USABLE, arg=button, polling="raf", timeout=120_000)


def _press(page: Page, button: str) -> None:
    _wait_for(page, button)
    page.get_by_role("button", name=button, exact=True).click()


def _at_home(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")
    _wait_for(page, "Play against bots")
    page.get_by_role("textbox", name="Your name").fill("Ann")


def _play(page: Page) -> None:
    _press(page, "Play against bots")
    _press(page, "Ready")
    _wait_for(page, "Pass")


def _opens(path: Callable[[int], str], button: str) -> Callable[[Page, str, int], float]:
    def visit(page: Page, site: str, port: int) -> float:
        url, began = site + path(port), monotonic()
        page.goto(url, wait_until="commit")
        _wait_for(page, button)
        return monotonic() - began

    return visit


def _new(kind: str, folder: str) -> Callable[[int], str]:
    def path(port: int) -> str:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/{kind}", data=b"") as made:
            return f"{folder}/{json.load(made)['code']}"

    return path


def _first_hand(page: Page, site: str, port: int) -> float:
    began = monotonic()
    _at_home(page, site)
    _play(page)
    return monotonic() - began


WAYS = {
    "invitation": ("An invitation, until usable", _opens(_new("tables", "t"), "Join"), 0.5),
    "party": ("A party's link, until usable", _opens(_new("parties", "p"), "Join"), 0.5),
    "keeper": ("The keeper, until usable", _opens(lambda _: "keeper/", "Start scoring"), 0.5),
    "first_hand": ("Home to a first hand against bots", _first_hand, 0.6),
}


@contextmanager
def _slow_link(port: int) -> Iterator[str]:
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    proxy = Proxy(port, ROUND_TRIP_MS, megabits=MEGABITS)
    try:
        asyncio.run_coroutine_threadsafe(proxy.__aenter__(), loop).result()
        yield f"http://127.0.0.1:{proxy.port}/"
    finally:
        asyncio.run_coroutine_threadsafe(proxy.__aexit__(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


def waits(run: Run) -> Iterator[Row]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        yield from _with_server(browser, run.rounds)
        yield _static_site(browser, run.rounds)


def _with_server(browser: Browser, rounds: int) -> Iterator[Row]:
    seconds, requests, frames = defaultdict(list), defaultdict(list), defaultdict(list)
    with ExitStack() as stack:
        ports = {name: stack.enter_context(serving(name)).port for name in (KEMPS, RELEASED)}
        for _ in range(rounds):
            for name, port in ports.items():
                for way, (_, visit, _) in WAYS.items():
                    with browser.new_context(viewport=PHONE) as context, _slow_link(port) as site:
                        for state in ("cold", "warm"):
                            with context.new_page() as page:
                                asked: list[object] = []
                                page.on("request", lambda one, asked=asked: asked.append(one))
                                page.on("websocket", lambda one, asked=asked: asked.append(one))
                                seconds[way, state, name].append(visit(page, site, port))
                                requests[way, state, name].append(len(asked))
                                page.wait_for_timeout(3000)  # What it fetches later is kept too.
                frames[name].append(frames_at_table(browser, port, released=name == RELEASED))
    for way, (title, _, target) in WAYS.items():
        for state in ("cold", "warm"):
            ours, theirs = (seconds[way, state, name] for name in ports)
            at_most = target if state == "cold" or way == "first_hand" else None
            yield Row(f"{way}_{state}", f"{title}, {state}, s", ours, RELEASE, theirs, at_most)
        if way != "first_hand":
            ours, theirs = (requests[way, "cold", name] for name in ports)
            note = f"{RELEASE} made {max(theirs)}."
            yield Row(
                f"{way}_requests", f"{title}, requests", ours, at_most=MOST_REQUESTS, note=note
            )
    measure = f"Frames a second, 12 seats, CPU slowed {SLOWED} x"
    yield Row(
        "frames_beside_release", measure, frames[KEMPS], RELEASE, frames[RELEASED], at_least=1
    )


def _static_site(browser: Browser, rounds: int) -> Row:
    """For a regular who takes two seconds over the home page."""
    seconds = defaultdict(list)
    with TemporaryDirectory() as root:
        for name, checkout in (("ours", ROOT), ("released", released())):
            run_script(checkout, "site", Path(root, name))
        port = free_port()
        with hosting(root, port, link(as_sent(Path(root)), megabits=1000)):
            for name in ("ours", "released"):
                with browser.new_context(viewport=PHONE) as context:
                    url = f"http://127.0.0.1:{port}/{name}/"
                    with context.new_page() as page:
                        page.goto(url)
                        page.get_by_text("Ready to play offline.").wait_for(timeout=120_000)
                    for _ in range(rounds):
                        with context.new_page() as page:
                            _at_home(page, url)
                            page.wait_for_timeout(2000)
                            began = monotonic()
                            _play(page)
                            seconds[name].append(monotonic() - began)
    measure = "The static site, warm, from Play to go, s"
    return Row("site_warm", measure, seconds["ours"], RELEASE, seconds["released"], at_most=0.5)
