"""Firefox over WebDriver BiDi, with as much of a Playwright page as `players` uses."""

import asyncio
import base64
import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import aiohttp

from tests.serving import free_port

# Firefox would otherwise call home as it starts. Everything but loopback goes to a dead proxy.
PREFERENCES = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", %d);
user_pref("network.proxy.socks5_remote_dns", true);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
"""


class FirefoxPage:
    def __init__(self, run, socket):
        self._run, self._socket, self._ids = run, socket, count(1)
        self._errors = []
        self.mouse = self
        self._command("session.new", capabilities={})
        self._command("session.subscribe", events=["log.entryAdded"])
        self._context = self._command("browsingContext.create", type="tab")["context"]

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors

    def _command(self, method, **params):
        number = next(self._ids)
        self._run(self._socket.send_json({"id": number, "method": method, "params": params}))
        while (answer := self._run(self._socket.receive_json(timeout=60))).get("id") != number:
            if answer["params"].get("type") == "javascript":
                self._errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def _input(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._command("input.performActions", context=self._context, actions=[source])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._command("browsingContext.setViewport", context=self._context, viewport=viewport)

    def goto(self, url):
        self._command("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        script = (
            f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        )
        target = {"context": self._context}
        done = self._command("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def click(self, x, y):
        there = {"type": "pointerMove", "x": round(x), "y": round(y)}
        self._input(
            "pointer", [there, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))]
        )

    def type(self, text):
        self._input(
            "key", [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        )

    def screenshot(self, path):
        shot = self._command("browsingContext.captureScreenshot", context=self._context)
        path.write_bytes(base64.b64decode(shot["data"]))

    def wait_for_timeout(self, ms):
        time.sleep(ms / 1000)


@contextmanager
def firefox(program, profile, preferences=None):
    port = free_port()
    profile.mkdir()
    more = (f'user_pref("{name}", {value});\n' for name, value in (preferences or {}).items())
    (profile / "user.js").write_text(PREFERENCES % free_port() + "".join(more))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", str(port)]

    async def connect():
        session = aiohttp.ClientSession()
        for _ in range(600):
            try:
                return session, await session.ws_connect(
                    f"ws://127.0.0.1:{port}/session", max_msg_size=0
                )
            except aiohttp.ClientError:
                await asyncio.sleep(0.1)
        raise AssertionError("Firefox did not start")

    with subprocess.Popen(command) as process, asyncio.Runner() as runner:
        try:
            session, socket = runner.run(connect())
            yield FirefoxPage(runner.run, socket)
            runner.run(session.close())
        finally:
            process.terminate()
