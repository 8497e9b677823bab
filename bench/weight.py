"""What a first visit is sent until its first hand is in play: files, headers and sockets."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, expect

from bench.meter import Meter, metered
from bench.phone import PHONE, button
from kemps.words import read_words

MOST_KB = 200
HOSTS = {"brotli": "127.0.0.1", "gzip": "kemps.test"}
"""Browsers ask for brotli only in a secure context. The browser must map the name to loopback."""
LANGUAGE = "fr"
"""Its words are the longest."""

_WORDS = read_words(LANGUAGE)
_IN_PLAY = b'"phase":"playing"'
# A browser with no window does not fetch it by itself.
_FETCH_ICON = "fetch(document.querySelector('link[rel=icon]').href).then((icon) => icon.text())"


class Weight(NamedTuple):
    path: str
    kilobytes: float
    to_other_hosts: int


class _Visitor:
    def __init__(self, browser: Browser, meter: Meter, host: str) -> None:
        # The offline copy has a row of its own.
        self.page = browser.new_page(viewport=PHONE, locale=LANGUAGE, service_workers="block")
        self._meter, self._site = meter, meter.url.replace("127.0.0.1", host)
        self._asked: list[str] = []
        self.page.on("request", lambda request: self._asked.append(request.url))
        self.page.on("websocket", lambda socket: self._asked.append(socket.url))

    def arrive(self, path: str, name: str, key: str) -> None:
        self.page.goto(self._site + path)
        self.page.evaluate(_FETCH_ICON)
        self.page.get_by_role("textbox", name=_WORDS["home.name"]).fill(name)
        self.press(key)

    def press(self, key: str) -> None:
        button(self.page, _WORDS[key]).click()

    def wait_for(self, key: str) -> None:
        expect(button(self.page, _WORDS[key])).to_be_enabled(timeout=30_000)

    def weigh(self, path: str) -> Weight:
        self.wait_for("hand.pass")
        assert self._meter.stopped
        others = sum(urlsplit(url).netloc != urlsplit(self._site).netloc for url in self._asked)
        return Weight(path, sum(self._meter.down) / 1000, others)


@contextmanager
def _visitor(browser: Browser, port: int, encoding: str) -> Iterator[_Visitor]:
    with metered(port, until=_IN_PLAY) as meter:
        visitor = _Visitor(browser, meter, HOSTS[encoding])
        with visitor.page:
            yield visitor


def first_hands(browser: Browser, port: int, encoding: str, friends: int = 4) -> list[Weight]:
    with _visitor(browser, port, encoding) as alone:
        alone.arrive("", "Ann", "home.bots")
        alone.press("between.ready")
        against_bots = alone.weigh("against bots")
    with ExitStack() as stack:
        host, *guests = (
            stack.enter_context(_visitor(browser, port, encoding)) for _ in range(friends)
        )
        host.arrive("", "Ann", "home.start")
        host.wait_for("talk.join")
        for number, guest in enumerate(guests, 2):
            guest.arrive(urlsplit(host.page.url).path[1:], f"Friend {number}", "join.join")
            guest.wait_for("talk.join")
        host.press("lobby.start")
        for friend in (host, *guests):
            friend.press("between.ready")
        return [against_bots, host.weigh("starting a table"), guests[0].weigh("invited")]
