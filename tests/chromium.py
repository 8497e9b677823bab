"""Which Chromium the tests, trials and benchmarks drive."""

import shutil


def chromium_path():
    """Debian's headless shell if it is there. None leaves the choice to Playwright.

    The whole browser draws a toolbar for every profile, which costs three times as much CPU.
    """
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)
