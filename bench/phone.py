"""Chromium as a slow phone."""

from playwright.sync_api import Locator, Page, ViewportSize

PHONE = ViewportSize(width=390, height=844)
SLOWED = 4


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)
