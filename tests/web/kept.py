"""What a browser has kept, seen and changed through the page "Your matches"."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.web.players import button

FIRST_VERSION = Path(__file__).parent / "saved" / "history-1.json"


def your_matches(page, site):
    page.goto(f"{site}matches/")
    expect(page.locator("h1")).to_be_visible()
    return page


def results(page):
    """Newest first."""
    return page.locator(".match strong > :first-child")


def replays(page):
    return page.get_by_role("link", name="Watch the replay")


def saved(page):
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    return download.value.path().read_bytes()


def add(page, content, name="matches.json"):
    """Returns what the page says of the file."""
    if isinstance(content, Path):
        file = content
    else:
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    said = page.locator(".news:not(:empty), .keeping .warning:not(:empty)")
    expect(said).not_to_contain_text("…")
    return said.text_content()


def delete_everything(page):
    button(page, "Delete everything").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete everything").click()
    expect(page.get_by_text("Everything has been deleted.")).to_be_visible()
