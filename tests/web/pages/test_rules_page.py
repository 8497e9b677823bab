"""The rules for a real deck."""

import re

import pytest
from playwright.sync_api import expect

from kemps.words import LANGUAGES, read_words
from tests.web.kitchen import button, expect_scores, open_sheet, tap
from tests.web.test_access import audit  # noqa: F401 - a fixture
from tests.web.workers.test_offline import static_site  # noqa: F401 - a fixture


def link(page):
    return page.get_by_role("link", name="Rules for a real deck")


def expect_rules(page):
    expect(page.get_by_role("heading", level=1)).to_have_text("Rules of Kemps")


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_of_it_is_shown_and_prints_on_one_page(new_page, site, language):
    page = new_page((320, 568), locale=language)
    page.goto(f"{site}rules/")
    expect(page.locator("section")).to_have_count(9)
    for font in ("200%", ""):
        page.evaluate("size => { document.documentElement.style.fontSize = size }", font)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.emulate_media(media="print")
    printed = page.locator("main").inner_text()
    guide = {key: words for key, words in read_words(language).items() if key.startswith("guide.")}
    guide = {key: words.format(kemps="Kemps!", cut="Cut!") for key, words in guide.items()}
    assert {key for key in guide if guide[key] not in printed} == {"guide.print", "guide.contents"}
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_it_says_who_deals_first_and_what_a_letter_is(page, site):
    page.goto(f"{site}rules/")
    expect(page.locator("#deal")).to_contain_text("Anyone may deal first.")
    expect(page.locator("#score")).to_contain_text("A letter is a mark against a team: first K")


def test_it_is_one_tap_away_and_back_loses_nothing(page, site, audit):  # noqa: F811
    def there_and_back():
        link(page).click()
        expect_rules(page)
        page.get_by_role("link", name="Back").click()

    open_sheet(page, site, ["Reds", "Blues"], "0kr")
    there_and_back()
    expect_scores(page, 1, 0)
    page.goto(f"{site}picker/")
    page.get_by_label("Team 1", exact=True).fill("Rubies")
    there_and_back()
    expect(page.get_by_label("Team 1", exact=True)).to_have_value("Rubies")
    page.goto(site)
    tap(page, "How to play")
    with page.expect_popup() as opened:
        link(page).click()
    rules = opened.value
    expect_rules(rules)
    audit(rules, "rules")
    button(rules, "The usual questions").click()
    expect(rules.get_by_text("The stock ran out.")).to_be_in_viewport()


def test_it_opens_from_the_tools_folder_with_no_network(static_site):  # noqa: F811
    page, *_ = static_site
    link(page).click()
    expect_rules(page)
    tap(page, "Language, English", "Español")
    expect(page.get_by_role("heading", name="Buenas señas")).to_be_visible()
