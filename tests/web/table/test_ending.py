"""The end of a match, beat by beat, and what a party's table says of one that was settled."""

import pytest
from playwright.sync_api import expect

from kemps.words import ENGLISH, LANGUAGES, read_words
from tests.web.extras import NAMES, Extras
from tests.web.guests import Guests
from tests.web.pages.test_party import enter_result, show, start_party
from tests.web.players import (
    button,
    deal,
    host,
    house_rule,
    join,
    set_table,
    skip_to_the_results,
)
from tests.web.test_access import audit  # noqa: F401

# What a screen reader is told at each beat, and who holds which pose meanwhile.
NOTE_BEATS = """() => {
  window.beats = {};
  new MutationObserver(() => {
    const told = [...document.querySelectorAll(".match-over [aria-live] :is(.was, h2)")];
    const posing = [...document.querySelectorAll(".seat:has([data-gesture])")];
    beats[told.map((part) => part.textContent).join(" ")] = Object.fromEntries(
      posing.map((seat) => [seat.dataset.seat, seat.querySelector(".character").dataset.gesture]));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
NOTE_SOCKETS = """WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    if (/socket$/.test(url)) this.addEventListener("message", () => (window.answering = this));
  }
};"""
OVERFLOWING = """() => [...document.querySelectorAll("html, .centre, .layer .button")]
  .filter((it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2)
  .map((it) => it.textContent)"""


def one_hand_table(page, site, seats=4):
    """A wrong call ends the match."""
    host(page, site)
    set_table(page, seats, pace="No clock")
    house_rule(page, "Points to win", "1")


def test_all_guess_before_each_team_acts_out_its_signal(page, new_page, site, audit):  # noqa: F811
    one_hand_table(page, site)
    cy = join(new_page(), page.url, "Cy")
    extras = Extras(page, ["Bo", "Di"])
    button(page, "Start").click()
    expect(page.locator(".signal-name")).to_be_visible()
    ours = page.locator(".signal-name").inner_text()
    deal(page, cy)
    signal = extras.view("Bo")["you"]["signal"]
    theirs = ENGLISH[f"gesture.{signal}"]
    wrong = "Yawn" if signal == "shrug" else "Shrug"
    extras.send("Bo", "kemps")

    def guess(player, gesture):
        button(player, "Guess").click()
        expect(button(player, "Name the signal")).to_be_disabled()
        button(player, gesture).click()
        button(player, "Name the signal").click()

    guess(page, theirs)
    expect(page.get_by_text("Still guessing: Cy.")).to_be_visible()
    expect(page.locator(".podium:not(.unseen) h2")).to_have_text("Ann and Cy win!")
    expect(page.locator(".layer, .showdown").get_by_role("button", disabled=False)).to_have_text(
        ["Rematch"]
    )
    expect(page.locator("main")).not_to_contain_text(theirs)
    expect(page.locator("[data-gesture], a[href*=replay]")).to_have_count(0)
    audit(page, "last guess")
    page.evaluate(NOTE_BEATS)
    guess(cy, wrong)

    expect(button(page, "Results")).to_be_visible(timeout=60_000)
    beats = page.evaluate("Object.entries(beats).filter(([told]) => !/guess|^$/.test(told))")
    (first, posed), (second, then_posed), (award, _) = beats
    assert (first, posed) == (f"The signal of Bo and Di was… {theirs}", {"1": signal, "3": signal})
    assert (second, set(then_posed)) == (f"The signal of Ann and Cy was… {ours}", {"0", "2"})
    assert award == "Code breaker Ann"
    button(cy, "Results").click()
    expect(cy.get_by_role("dialog")).to_contain_text(f"Cracked by Ann!You guessed: {wrong}.")

    page.reload()
    expect(page.locator(".podium")).to_be_visible()
    assert button(page, "Results").is_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(page, "Results").press("Enter")
    button(page, "Unmask them again").press("Enter")
    expect(page.locator(".unmasked")).to_contain_text("Bo and Di was")
    box = page.locator(".unmasked").bounding_box()
    page.mouse.click(box["x"] + 4, box["y"] + 4)
    expect(page.locator(".unmasked")).to_contain_text("Ann and Cy was")


def test_a_player_who_has_reconnected_still_gets_the_last_guess(page, site):
    page.add_init_script(NOTE_SOCKETS)
    one_hand_table(page, site)
    extras = Extras(page, NAMES[:3])
    button(page, "Start").click()
    expect(button(page, "Ready")).to_be_visible()
    page.evaluate("() => { window.lost = answering; lost.close(); }")
    page.wait_for_function("() => answering !== lost")
    deal(page)
    extras.send("Bo", "kemps")
    expect(button(page, "Guess")).to_be_visible()


@pytest.mark.parametrize("seats", [4, 12])
def test_no_language_makes_the_signal_or_the_ending_scroll(page, site, seats):
    def at_each_size(language):
        for width, height in ((640, 320), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("() => new Promise(requestAnimationFrame)")
            assert page.evaluate(OVERFLOWING) == [], (language, width)

    def in_each_language(shown):
        for language in [*LANGUAGES, "en"]:
            page.evaluate("it => { localStorage['kemps.language'] = `\"${it}\"` }", language)
            page.reload()
            expect(button(page, read_words(language)[shown])).to_be_visible()
            at_each_size(language)

    one_hand_table(page, site, seats)
    extras = Extras(page, NAMES[: seats - 1])
    button(page, "Start").click()
    expect(button(page, "Ready")).to_be_visible()
    in_each_language("secret.another")
    deal(page)
    extras.send("Bo", "kemps")
    # A reload would decline the guess.
    expect(button(page, "Guess")).to_be_visible()
    at_each_size("en")
    skip_to_the_results(page)
    in_each_language("ending.more")


def test_a_table_shows_the_result_that_counts_as_the_organiser_changes_it(page, new_page, site):
    code = start_party(page, site)
    ann = join(new_page(), page.url, "Ann")
    Guests(new_page(), site).arrive(code, ["Bo", "Cy", "Di"])
    button(page, "Start round").click()
    expect(button(ann, "Ready")).to_be_visible()
    show(page, "Tables")
    page.get_by_role("button", name="Enter").click()
    enter_result(page, ["5", "1"], "Save the result")
    button(ann, "Stay here").click()
    podium = ann.locator(".podium")
    expect(podium).to_contain_text("The organiser has entered this result.")
    expect(podium.locator(".score b")).to_have_text(["5", "1"])
    marks = ann.locator(".score b")
    assert sorted(marks.all_text_contents()) == ["1", "1", "5", "5"]
    page.get_by_role("button", name="Correct").click()
    button(page, "Count no result for this table").click()
    expect(podium).to_have_text("The organiser has struck out this match. It does not count.")
    expect(marks).to_have_count(0)
    expect(ann.locator(".seat.you")).to_contain_text("Ann")
