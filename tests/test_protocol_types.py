"""The pages are checked against the protocol as the server speaks it, at no cost to a visitor."""

from importlib.resources import files

from kemps.client.typescript import declarations
from kemps.web import page_files


def test_the_pages_types_are_up_to_date():
    same = (files("kemps.web") / "table/protocol.d.ts").read_text("utf-8") == declarations()
    assert same, "The pages' types are out of date. Rewrite them with scripts/protocol."


def test_they_are_not_served():
    assert [path for path in page_files() if "protocol" in path] == []
