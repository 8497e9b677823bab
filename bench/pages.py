"""The rows that need Chromium: the weight of a first visit, and frames at a full table."""

from collections.abc import Iterator

from playwright.sync_api import Browser, Page, expect, sync_playwright

from bench.meter import metered
from bench.phone import PHONE, SLOWED, button, slow_down
from bench.report import Row
from bench.run import Run
from bench.servers import KEMPS, serving
from bench.weight import HOSTS, MOST_KB, first_hands
from tests.chromium import chromium_path

WAIT_MS = 30_000
FRAMES_MS = 5000

_IN_PLAY = "document.querySelector('.pass:not(:disabled)')"
# Frames a second. The count stops early if the hand does: a reveal is not the table in play.
_COUNT_FRAMES = f"""async ([ms, table]) => {{
  const frame = () => new Promise(requestAnimationFrame);
  const began = await frame();
  let [frames, now] = [0, began];
  for (; now - began < ms && (!table || {_IN_PLAY}); frames++) now = await frame();
  return [frames, now - began];
}}"""


def pages(run: Run) -> Iterator[Row]:
    with serving(KEMPS, "--allow-host=kemps.test") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(), args=["--host-resolver-rules=MAP kemps.test 127.0.0.1"]
        )
        yield from _first_visit(browser, server.port)
        rates = [
            (frames_at_table(browser, server.port), _frames_idle(browser))
            for _ in range(run.rounds)
        ]
    table, idle = zip(*rates, strict=True)
    measure = f"Frames a second, 12 seats, CPU slowed {SLOWED} x"
    yield Row("frames_ratio", measure, table, "an idle page", idle, at_least=0.9)


def _first_visit(browser: Browser, port: int) -> Iterator[Row]:
    paths = {
        f"{way.path}, {encoding}": way
        for encoding in HOSTS
        for way in first_hands(browser, port, encoding)
    }
    note = "; ".join(f"{name}: {way.kilobytes:.1f}" for name, way in paths.items()) + "."
    worst = max(way.kilobytes for way in paths.values())
    measure = "KB from a first visit to a hand, by the heaviest way"
    yield Row("first_hand_kb", measure, [worst], at_most=MOST_KB, note=note)
    others = sum(way.to_other_hosts for way in paths.values())
    yield Row("other_host_requests", "Requests to another host", [others], at_most=0)

    with metered(port) as meter, _phone(browser) as page:
        page.goto(meter.url, wait_until="networkidle")
        home = sum(meter.down)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        copy = (sum(meter.down) - home) / 1000
        _from_home(page, None, "Play against bots")
        _deal(page)
        note = (
            f"someone who waits for it has had {sum(meter.down) / 1000:.0f} KB by the first hand."
        )
    yield Row("offline_copy_kb", "KB for the offline copy", [copy], note=note)


def _frames_idle(browser: Browser) -> float:
    with _phone(browser) as page:
        slow_down(page)
        frames, ms = page.evaluate(_COUNT_FRAMES, [FRAMES_MS / 2, False])
    return frames / ms * 1000


def frames_at_table(browser: Browser, port: int, *, released: bool = False) -> float:
    """With eleven bots. The release has its settings in the lobby itself."""
    with _phone(browser) as page:
        _from_home(page, f"http://127.0.0.1:{port}/", "Start a table")
        if not released:
            button(page, "Table settings").click()
        page.get_by_role("radio", name="12", exact=True).check()
        page.keyboard.press("Escape")
        button(page, "Start").click()
        slow_down(page)
        frames = ms = 0
        while ms < FRAMES_MS:
            _deal(page)
            more, spent = page.evaluate(_COUNT_FRAMES, [FRAMES_MS - ms, True])
            frames, ms = frames + more, ms + spent
    return frames / ms * 1000


def _phone(browser: Browser) -> Page:
    return browser.new_page(viewport=PHONE)


def _from_home(page: Page, url: str | None, action: str) -> None:
    if url:
        page.goto(url)
    page.get_by_role("textbox", name="Your name").fill("Ann")
    button(page, action).click()


def _deal(page: Page) -> None:
    button(page, "Ready").click()
    expect(button(page, "Pass")).to_be_enabled(timeout=WAIT_MS)
