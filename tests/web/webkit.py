"""Safari's engine, as WebKitGTK under Xvfb, with as much of a Playwright page as `players` uses."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService

# WebDriver has no log of errors, so each page is given a listener when it is first looked at.
_RUN = """
const done = arguments[arguments.length - 1];
window.heard ??= (() => {
  const note = (event) => { sessionStorage.errors = `${event.message ?? event.reason}`; };
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, note);
  return true;
})();
(async () => JSON.stringify(await (%s)(%s) ?? null))().then(done, (error) => done([`${error}`]));
"""


class WebKitPage:
    def __init__(self, driver):
        self._driver = driver
        self.mouse = self

    def take_errors(self):
        errors = self.evaluate("() => sessionStorage.errors ? [sessionStorage.errors] : []")
        self.evaluate("() => sessionStorage.removeItem('errors')")
        return errors

    def resize(self, width, height):
        """Of the window, whose toolbar keeps it somewhat wider than a phone."""
        self._driver.set_window_size(width, height)

    def goto(self, url):
        self._driver.get(url)

    def evaluate(self, function, argument=None):
        result = self._driver.execute_async_script(_RUN % (function, json.dumps(argument)))
        assert isinstance(result, str), result
        return json.loads(result)

    def click(self, x, y):
        actions = ActionChains(self._driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def type(self, text):
        ActionChains(self._driver).send_keys(text).perform()

    def wait_for_timeout(self, ms):
        time.sleep(ms / 1000)


@contextmanager
def webkit(program, home):
    home.mkdir()
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # With no graphics card, compositing costs more than all the rest.
            ours = {"DISPLAY": display, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = WebKitGTKService(program, env=os.environ | ours)
            with WebKitGTK(WebKitGTKOptions(), service) as driver:
                yield WebKitPage(driver)
        finally:
            screen.terminate()
