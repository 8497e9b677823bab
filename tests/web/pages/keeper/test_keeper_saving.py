"""Sheets in the browser's storage and in links."""

import json
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kemps.words import ENGLISH
from tests.web.kept import add, saved, your_matches
from tests.web.kitchen import (
    REDS_SCORE,
    REFUSE_TO_STORE,
    SAVED,
    expect_scores,
    link_of,
    open_sheet,
    sheet_link,
    start_sheet,
    tap,
)

SHEET = json.loads((SAVED / "sheet-1.json").read_text(encoding="utf-8"))
SHEET_SCORES = ("1 letter: P", "2 letters: P-I", "3 letters: P-I-G")


def test_a_sheet_outlives_its_tab_and_earlier_ones_are_listed(page, lan):
    start_sheet(page, lan, ["Old", "Older"])
    tap(start_sheet(page, lan), *REDS_SCORE)
    later = page.context.new_page()
    page.close()
    later.goto(f"{lan}keeper/")
    expect_scores(later, 1, 0)
    tap(later, "Menu")
    later.get_by_role("link", name="Your sheets").click()
    listed = later.locator(".rows strong")
    expect(listed).to_have_text(["Reds and Blues", "Old and Older"])
    later.get_by_role("button", name="Delete the sheet").last.click()
    tap(later, "Delete sheet")
    expect(listed).to_have_text(["Reds and Blues"])


def test_two_tabs_add_to_one_sheet(page, lan):
    other = start_sheet(page, lan).context.new_page()
    other.goto(page.url)
    tap(other, "Blues", "Kemps!")
    tap(page, *REDS_SCORE)
    expect(other.locator(".history li")).to_have_count(1)
    tap(other, "Right")
    expect_scores(page, 1, 1)


def test_two_tabs_that_save_in_the_same_instant_lose_no_hand(page, lan):
    other = start_sheet(page, lan).context.new_page()
    other.goto(page.url)
    expect_scores(other, 0, 0)
    # Each tab is too busy to hear of the other's saves until it has made its own.
    burst = """(at) => void setTimeout(() => {
      const stockOut = document.querySelector(".steps > :nth-child(2)");
      while (Date.now() < at);
      for (let hand = 0; hand < 10; hand++) stockOut.click();
    })"""
    at = page.evaluate("Date.now() + 500")
    for tab in (page, other):
        tab.evaluate(burst, at)
    for tab in (page, other):
        expect(tab.locator(".history li")).to_have_count(20)


def test_a_correction_is_not_applied_to_a_sheet_that_changed_under_it(page, lan):
    tap(start_sheet(page, lan), "Stock ran out", *REDS_SCORE, "Correct hand 1")
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Correct hand 1", "Delete this hand")
    expect(page.locator(".history li")).to_have_count(1)
    tap(page, "Delete this hand")
    expect(page.get_by_text("Another tab has just changed this sheet.")).to_be_visible()
    expect_scores(page, 1, 0)


@pytest.mark.parametrize(
    "refusal",
    [
        REFUSE_TO_STORE,
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })",
    ],
)
def test_a_browser_that_will_not_store_is_reported_and_scoring_goes_on(page, lan, refusal):
    page.add_init_script(refusal)
    tap(start_sheet(page, lan), *REDS_SCORE, *REDS_SCORE)
    expect_scores(page, 2, 0)
    expect(page.get_by_role("alert")).to_contain_text("This browser is not saving.")


def test_the_browser_asks_before_a_sheet_that_is_not_saved_is_left(page, lan):
    page.add_init_script(REFUSE_TO_STORE)
    tap(start_sheet(page, lan), *REDS_SCORE, "Menu")
    page.once("dialog", lambda question: question.dismiss())
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Signal picker").click(no_wait_after=True)
    expect_scores(page, 1, 0)


def test_a_sheet_that_another_tab_deletes_goes_on_as_a_copy(page, lan):
    tap(start_sheet(page, lan), *REDS_SCORE)
    first, other = page.url, page.context.new_page()
    other.goto(f"{lan}keeper/#sheets")
    other.get_by_role("button", name="Delete the sheet").click()
    tap(other, "Delete sheet")
    expect(page).not_to_have_url(first)
    tap(page, *REDS_SCORE)
    page.reload()
    expect_scores(page, 2, 0)


def test_a_link_hands_the_sheet_to_another_phone(page, new_page, lan):
    start_sheet(page, lan, house={"Points to win": "2"})
    tap(page, *REDS_SCORE, *REDS_SCORE, "New match", *REDS_SCORE)
    other = new_page()
    other.goto(link_of(page))
    expect_scores(other, 1, 0)
    expect(other.locator(".tally")).to_have_text(["1", "0"])
    tap(other, "Undo")
    other.reload()
    expect_scores(other, 0, 0)


def test_the_floor_and_paid_wrong_calls_are_scored_told_saved_and_sent(page, new_page, lan):
    def set_rule(label):
        page.goto(sheet.replace("#sheet", "#edit"))
        page.get_by_text("House rules").click()
        page.get_by_label(label).check()
        tap(page, "Save", "Score this match again")

    # As saved before there were such settings: neither is on.
    sheet = open_sheet(page, lan, ["Reds", "Blues", "Greens"], "0c1w 0kw s", target=2).url
    expect_scores(page, -2, 0, 0)
    set_rule(ENGLISH["rules.floor"])
    page.reload()
    news = page.locator(".news")
    expect(news).to_contain_text("Blues and Greens win!Reds sank to −2, which ends the match.")
    set_rule(ENGLISH["rules.wrong_call.pay"])
    other = new_page()
    other.goto(link_of(page))
    expect_scores(other, 0, 2, 1)
    expect(other.locator(".news")).to_contain_text("Every other team gains a point.Blues win!")


def test_a_link_that_is_tapped_again_opens_the_sheet_as_it_has_become(page, lan):
    link = sheet_link(lan, entries="1kr")
    page.goto(link)
    tap(page, *REDS_SCORE, "Stock ran out")
    for _ in range(2):
        page.goto(link)
        expect(page.get_by_text("This sheet has changed since the link was made.")).to_be_visible()
        expect_scores(page, 1, 1)
        page.goto(f"{lan}keeper/#sheets")
        expect(page.locator(".rows li")).to_have_count(1)


def keeper_as_left_by(release, page, lan):
    stored = json.loads(
        (Path(__file__).parents[3] / f"releases/{release}/browser.json").read_bytes()
    )
    page.goto(lan)
    page.evaluate("items => Object.assign(localStorage, items) && null", stored["local"])
    page.goto(f"{lan}keeper/")
    return stored


def test_what_the_first_release_left_in_a_browser_opens_whole(page, lan):
    keeper_as_left_by("0.1", page, lan)
    expect(page.locator(".plate")).to_have_text(["Reds", "Blues"])
    expect_scores(page, 1, 0)
    tap(page, "Undo", "Redo", "Menu")
    expect_scores(page, 1, 0)
    page.get_by_role("link", name="Signal picker").click()
    for team, signal in (("Reds", "thumb-rub"), ("Blues", "puff")):
        page.get_by_role("button", name=f"{team} Not seen yet").click()
        tap(page, "Show without holding")
        expect(page.locator(".deed")).to_have_text(ENGLISH[f"signal.{signal}"])
        tap(page, "Close")


def test_a_sheet_from_the_second_release_goes_to_another_phone_and_back(page, new_page, lan):
    keeper_as_left_by("0.2", page, lan)
    expect_scores(page, 1, 0)
    other = new_page(reduced_motion="reduce")
    other.goto(link_of(page))
    tap(other, "Undo")
    page.goto(link_of(other))
    expect_scores(page, 0, 0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_what_the_third_release_left_in_a_browser_opens_whole(page, new_page, lan):
    stored = keeper_as_left_by("0.3", page, lan)
    expect_scores(page, 1, 0)
    page.goto(f"{lan}picker/")
    expect(page.get_by_role("button", name="Not seen yet")).to_have_count(2)
    other = new_page(reduced_motion="reduce")
    other.goto(lan + stored["sheet_link"])
    expect_scores(other, 1, 0)
    assert add(your_matches(other, lan), stored["history"]).startswith("Added 1 match")
    assert json.loads(saved(other)) == stored["history"]


def test_a_sheet_saved_in_version_1_opens(page, lan):
    page.goto(f"{lan}keeper/")
    page.evaluate("s => localStorage.setItem(`kemps.sheet.${s.id}`, JSON.stringify(s))", SHEET)
    page.reload()
    expect_scores(page, *SHEET_SCORES)
    tap(page, "Undo", "Redo")
    expect(page.locator(".result")).to_have_text("Reds win!")


def test_a_link_made_in_version_1_opens(page, lan):
    page.goto(lan + (SAVED / "sheet-link-1.txt").read_text().strip())
    expect_scores(page, *SHEET_SCORES)
    expect(page.locator(".plate")).to_have_text(["Reds", "青 🦊", "Diamonds"])


def test_a_link_that_cannot_be_used_says_why_and_saves_nothing(page, lan):
    links = [(json.dumps(SHEET | {"entries": "0c0r"}), "damaged or cut short")]
    links += [(json.dumps(SHEET)[:99], "cut short"), (json.dumps(SHEET | {"version": 2}), "newer")]
    links += [
        (json.dumps(SHEET | {"rules": SHEET["rules"] | {"flor": True}}), "no rule called flor")
    ]
    for text, why in links:
        page.goto(f"{lan}keeper/#new")
        expect(page.get_by_label("Preset")).to_be_visible()
        page.goto(f"{lan}keeper/#open={urlsafe_b64encode(text.encode()).decode()}")
        expect(page.get_by_role("alert")).to_contain_text(why)
    assert page.evaluate("localStorage.length") == 0


def test_a_sheet_from_a_newer_version_is_left_alone(page, lan):
    newer = json.dumps(SHEET | {"version": 2})
    page.goto(f"{lan}keeper/")
    page.evaluate("text => localStorage.setItem('kemps.sheet.new', text)", newer)
    page.goto(f"{lan}keeper/#sheet=new")
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    tap(start_sheet(page, lan), *REDS_SCORE)
    assert page.evaluate("localStorage['kemps.sheet.new']") == newer


def test_the_browser_is_asked_to_keep_a_saved_sheet(page, site):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tap(start_sheet(page, site), *REDS_SCORE)
    assert page.evaluate("window.asked") is True
