"""The service worker. Loopback is a secure context, as HTTPS is."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from kemps.cli.tools import tools
from kemps.web.page_words import word_scripts
from kemps.words import word_parts
from tests.serving import Server, free_port, serving
from tests.web.kitchen import button, expect_scores, on_lan, start_sheet, tap

CACHED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


class StaticHost(SimpleHTTPRequestHandler):
    """Lets browsers reuse files for a day, as many hosts do."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def log_message(self, *_):
        pass

    def send_head(self):
        # Two releases written within a second have one date.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class ProxyWithNoServer(StaticHost):
    def send_head(self):
        self.send_error(502)


class AnotherProgram(StaticHost):
    """Its first page works, and the others have a bug."""

    def send_head(self):
        self.send_error(200 if self.path.endswith("kemps/") else 500, "Another program")


class Host(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosting(folder, port, handler=StaticHost):
    with Host(("127.0.0.1", port), partial(handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,)).start()
        try:
            yield
        finally:
            host.shutdown()


def installed(page):
    page.evaluate("""new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      if (navigator.serviceWorker.controller) resolve();
      setTimeout(resolve, 30000);
    })""")
    assert page.evaluate("navigator.serviceWorker.controller !== null")


def delete_all_caches(page):
    page.evaluate("async () => { for (const one of await caches.keys()) await caches.delete(one) }")


def expect_another_program(page, url):
    page.goto(url)
    expect(page.get_by_text("Another program")).to_be_visible()
    assert page.url == url
    left = "async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]"
    assert page.evaluate(left) == [[], []]


def use_both_tools(page):
    page.get_by_role("link", name="Score keeper").click()
    tap(page, "Start scoring", "Circles", "Kemps!", "Right")
    page.reload()
    expect_scores(page, 1, 0)
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Signal picker").click()
    tap(page, "Draw signals")
    expect(page.locator(".looks")).to_have_count(2)


@pytest.fixture
def static_site(new_page, tmp_path):
    """A page that has visited the tools' folder once, under a sub-path. The host is stopped."""
    port, page = free_port(), new_page(reduced_motion="reduce")
    tools(tmp_path / "games" / "kemps")
    url = f"http://127.0.0.1:{port}/games/kemps/"
    with hosting(tmp_path, port):
        page.goto(url)
        installed(page)
    return page, url, partial(hosting, tmp_path, port)


@contextmanager
def newer_words():
    """Meanwhile, a site that is put together is of another release."""
    (part,) = (part for part in word_parts("en").values() if "keeper.title" in part)
    word_scripts.cache_clear()
    with patch.dict(part, {"keeper.title": "Newer keeper"}):
        yield
    word_scripts.cache_clear()


@pytest.fixture
def next_release(tmp_path):
    def publish():
        with newer_words():
            tools(tmp_path / "games" / "kemps")

    return publish


def test_on_plain_http_a_loaded_page_goes_on_when_the_server_stops(new_page, tmp_path):
    page = new_page(reduced_motion="reduce")
    with serving(tmp_path) as url:
        start_sheet(page, on_lan(url))
        assert not page.evaluate("isSecureContext")
    tap(page, "Reds", "Kemps!", "Right", "Menu")
    expect_scores(page, 1, 0)
    with page.expect_download():
        tap(page, "Export as CSV")
    tap(page, "Menu")
    page.get_by_role("link", name="New sheet").click()
    tap(page, "Start scoring")
    expect_scores(page, 0, 0)


def test_one_visit_keeps_the_home_page_and_both_tools_and_nothing_of_a_table(new_page, tmp_path):
    page = new_page(reduced_motion="reduce")
    with serving(tmp_path) as url:
        page.goto(f"{url}picker/")
        installed(page)
        before = page.evaluate(CACHED)
        code = page.evaluate(
            "fetch('../tables', {method: 'POST', headers: {'Content-Type': 'application/json'},"
            " body: '{}'}).then((made) => made.json())"
        )["code"]
        page.evaluate("fetch('../healthz')")
        assert page.goto(f"{url}t/{code}").ok
        expect(page.get_by_role("button", name="Join", exact=True)).to_be_visible()
        assert page.evaluate(CACHED) == before
        assert not [path for path in before if re.search("/t/|/table|/healthz", path)]
    page.goto(f"{url}daily/")
    expect(page.locator(".toasts")).to_contain_text("The server cannot be reached")
    assert page.url == url
    use_both_tools(page)


def test_the_home_page_makes_the_copy_once_it_is_left_alone_and_says_so(new_page, tmp_path):
    page = new_page(reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    with serving(tmp_path) as url:
        page.goto(url)
        for typed in ("A", "An", "Ann"):
            page.get_by_label("Your name").fill(typed)
            page.clock.run_for(2000)
        expect(page.locator("link[rel=manifest]")).to_have_count(0)
        expect(page.get_by_text("work offline")).to_be_hidden()
        page.clock.run_for(1000)
        expect(page.get_by_text("work offline")).to_be_visible()
    page.goto(f"{url}keeper")
    expect(button(page, "Start scoring")).to_be_visible()


def test_a_kept_home_page_starts_a_table_once_the_server_is_back(new_page, tmp_path):
    page, server = new_page(reduced_motion="reduce"), Server(tmp_path)
    with server:
        page.goto(f"{server.url}keeper/")
        installed(page)
        server.freeze()
        page.goto(server.url)
        page.get_by_label("Your name").fill("Ann")
        server.wake()
        tap(page, "Start a table")
        expect(button(page, "Start")).to_be_visible()


def test_the_folder_works_with_its_host_gone(static_site):
    page, url, _ = static_site
    page.goto(f"{url}index.html?from=home-screen")
    use_both_tools(page)


def test_a_tool_opens_offline_without_its_slash(static_site):
    page, url, _ = static_site
    page.goto(f"{url}keeper?from=a-friend#new")
    expect(button(page, "Start scoring")).to_be_visible()
    assert page.url == f"{url}keeper/?from=a-friend#new"


def test_a_proxys_error_page_does_not_replace_the_tools(static_site):
    page, url, host = static_site
    with host(ProxyWithNoServer):
        page.goto(url)
        use_both_tools(page)


def test_a_copy_that_a_neighbour_deletes_is_made_again(static_site):
    page, url, host = static_site
    delete_all_caches(page)
    with host():
        page.reload()
        expect(page.get_by_text("work offline")).to_be_visible()
    page.goto(url)
    use_both_tools(page)


@pytest.mark.parametrize("path", ["keeper/", "rules"])
def test_the_next_program_on_the_port_answers_for_itself(static_site, path):
    page, url, host = static_site
    with host(AnotherProgram):
        expect_another_program(page, url + path)


def test_the_browser_finds_a_manifest_for_the_whole_site(static_site):
    page, url, host = static_site
    with host():
        page.goto(f"{url}keeper/")
        expect(page.locator("link[rel=manifest]")).to_be_attached()
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["startUrl"], manifest["scope"]) == (url, url)
    assert {"/games/kemps/icon-192.png", "/games/kemps/icon-512.png"} <= set(page.evaluate(CACHED))


def test_a_new_release_shows_at_once_and_replaces_the_copy(static_site, next_release):
    page, url, host = static_site
    next_release()
    with host():
        page.goto(f"{url}keeper/")
        expect(page.get_by_role("heading", level=1)).to_have_text("Newer keeper")
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          for (let tries = 0; tries < 600 && worker.state !== "activated"; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
        }""")
    page.goto(url)
    expect(page.get_by_role("link", name="Newer keeper")).to_be_visible()
    assert sum("/v/keeper.en-" in path for path in page.evaluate(CACHED)) == 1


def test_a_kept_page_reloads_rather_than_talk_to_a_newer_server(static_site, next_release):
    page, url, host = static_site
    page.goto(f"{url}keeper/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Score keeper")
    next_release()
    asked = []

    class Listening(StaticHost):
        def do_POST(self):
            asked.append(self.path)
            self.send_error(400)

    with host(Listening):
        page.evaluate("void fetch('../tables', { method: 'POST' }).catch(() => {})")
        expect(page.get_by_role("heading", level=1)).to_have_text("Newer keeper")
    assert asked == []
