"""Drawing signals and handing them out, on plain http."""

import json
import re
from base64 import urlsafe_b64decode

from playwright.sync_api import expect

from kemps.signals.picker import CATALOGUE
from kemps.words import ENGLISH
from tests.web.kit.test_taps import double_tap, one_moment, spot
from tests.web.kitchen import (
    ODD_NAMES,
    REFUSE_TO_STORE,
    SAVED,
    button,
    name_teams,
    start_sheet,
    tap,
    translated,
)

KIND_OF = {name: kind for kind, names in CATALOGUE.items() for name in names}
DECOYS = "A decoy for each team"


def draw(page, lan, teams=("Reds", "Blues"), options=()):
    page.goto(f"{lan}picker/")
    name_teams(page, teams)
    for option in options:
        page.get_by_label(option).check()
    tap(page, "Draw signals")
    return picks(page)


def picks(page):
    return page.evaluate("JSON.parse(localStorage['kemps.draw']).picks")


def in_page(page):
    """Every signal that the page holds, shown or not."""
    text = page.locator("html").text_content()
    return {name for name in KIND_OF if ENGLISH[f"signal.{name}"] in text}


def held(page):
    button(page, "Hold to reveal").hover()
    page.mouse.down()
    shown = in_page(page)
    page.mouse.up()
    return shown


def test_a_signal_is_in_the_page_only_while_its_team_holds_the_button(page, lan):
    _, blues = draw(page, lan, options=[DECOYS])
    page.reload()
    page.get_by_role("button", name="Blues").click()
    assert in_page(page) == set()
    assert held(page) == {blues["signal"], blues["decoy"]}
    assert in_page(page) == set()
    tap(page, "Close")
    expect(page.locator(".looks")).to_have_text(["Not seen yet", "Seen once"])


def test_a_finger_a_key_or_a_plain_tap_reveals_too(new_page, lan):
    page = new_page(has_touch=True, reduced_motion="reduce")
    reds, _ = draw(page, lan)
    page.get_by_role("button", name="Reds").tap()
    deed, hold = page.locator(".deed"), button(page, "Hold to reveal")
    box, finger = hold.bounding_box(), page.context.new_cdp_session(page)
    point = {"x": box["x"] + 30, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(deed).to_have_text(ENGLISH[f"signal.{reds['signal']}"])
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(deed).to_have_count(0)
    hold.focus()
    page.keyboard.down("Space")
    expect(deed).to_have_count(1)
    page.keyboard.up("Space")
    expect(deed).to_have_count(0)
    tap(page, "Show without holding")
    expect(deed).to_have_count(1)
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(deed).to_have_count(0)


def test_a_double_tap_on_hide_or_a_swipe_from_the_edge_shows_nothing(new_page, lan):
    page = new_page(has_touch=True, reduced_motion="reduce")
    draw(page, lan)
    page.get_by_role("button", name="Reds").tap()
    tap(page, "Show without holding")
    double_tap(page, spot(button(page, "Hide")))
    assert in_page(page) == set()
    x, y = spot(button(page, "Hold to reveal"), 0.05)
    finger = page.context.new_cdp_session(page)
    with one_moment(page):
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", down)
        finger.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        assert in_page(page) == set()
        # Timers that were held back could not be called off, so they are dropped.
        page.evaluate("window.letGo = () => {}; null")
    expect(page.locator(".looks").first).to_have_text("Seen once")


def test_links_are_face_down_and_a_look_at_one_is_marked(page, lan):
    draw(page, lan)
    tap(page, "Send links")
    links = page.get_by_label("Link for")
    expect(links).to_have_count(0)
    tap(page, "Show the link")
    link = links.input_value()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(links).to_have_count(0)
    page.goto(link)
    held(page)
    page.go_back()
    page.reload()
    expect(page.locator(".places button")).to_have_text(
        ["RedsNot seen yet", "BluesSeen 2 timesLink shown once"]
    )


def test_printing_is_marked_by_the_button_and_by_the_browsers_own_print(page, lan):
    draw(page, lan)
    printing = "dispatchEvent(new Event('beforeprint'))"
    page.evaluate(f"window.print = () => {printing}; null")
    tap(page, "Print cards")
    page.evaluate(printing)
    assert in_page(page) == set()
    tap(page, "Print")
    page.evaluate(printing)
    page.reload()
    expect(page.locator(".places button").last).to_have_text("BluesSeen 2 timesPrinted 2 times")


def test_a_browser_that_translates_the_page_leaves_the_names(page, lan):
    draw(page, lan)
    page.get_by_role("button", name="Reds").click()
    tap(page, "New signal", "Draw a new signal")
    expect(page.get_by_text("Reds have a new signal")).to_be_visible()
    assert translated(page, "Reds|Blues") == []
    tap(page, "Close", "Send links")
    assert translated(page, "Reds|Blues") == []


def test_both_options_are_off_at_first(page, lan):
    page.goto(f"{lan}picker/")
    expect(page.get_by_label(DECOYS)).not_to_be_checked()
    expect(page.get_by_label("Allow under-the-table signals")).not_to_be_checked()


def test_one_team_redraws_and_the_others_keep_theirs(page, lan):
    before = draw(page, lan, ["Reds", "Blues", "Greens"])
    page.get_by_role("button", name="Reds").click()
    tap(page, "New signal", "Draw a new signal")
    after = picks(page)
    assert held(page) == {after[0]["signal"]} != {before[0]["signal"]}
    assert after[1:] == before[1:]
    tap(page, "New signal", "Draw a new signal", "Close")
    page.reload()
    expect(page.locator(".places button").first).to_have_text("RedsSeen onceChanged 2 times")


def test_a_teams_link_holds_its_own_secret_and_no_other(page, new_page, lan):
    _, blues = draw(page, lan, options=[DECOYS])
    tap(page, "Send links", "Show the link")
    link = page.get_by_label("Link for Blues").input_value()
    assert in_page(page) == set()
    assert json.loads(urlsafe_b64decode(link.split("=")[1] + "==")) == {
        "format": "kemps-signal",
        "version": 1,
        "number": 1,
        "team": {"name": "Blues", "players": ["", ""]},
        "pick": blues,
    }
    phone = new_page((320, 568), reduced_motion="reduce")
    phone.goto(link)
    assert held(phone) == {blues["signal"], blues["decoy"]}
    tap(phone, "New signal", "Draw a new signal")
    expect(button(phone, "Hold to reveal")).to_be_in_viewport(ratio=1)
    fresh = held(phone)
    assert blues["signal"] not in fresh
    assert phone.get_by_role("textbox").input_value() == phone.url
    phone.reload()
    assert held(phone) == fresh
    phone.goto(link[:-30])
    expect(phone.get_by_role("alert")).to_contain_text("damaged or cut short")


def test_a_damaged_link_does_not_hide_the_draw_that_is_saved(page, lan):
    drawn = draw(page, lan)
    page.goto(f"{lan}picker/#team=eyJmb3Jt")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect(page.get_by_text("This replaces the signals that are drawn now.")).to_be_visible()
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".looks")).to_have_count(2)
    assert picks(page) == drawn


def test_a_page_that_comes_back_to_life_does_not_save_its_old_draw_over_a_new_one(page, lan):
    draw(page, lan, ["Old", "Older"])
    # A page hears no storage event for its own write, as a page kept for Back hears none at all.
    newer = (SAVED / "draw-1.json").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('kemps.draw', text)", newer)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.locator(".places button").first.click()
    assert held(page) == {"ear", "flat"}
    assert picks(page) == json.loads(newer)["picks"]


def test_a_draw_and_a_link_from_version_1_open(page, lan):
    page.goto(lan + (SAVED / "signal-link-1.txt").read_text().strip())
    assert held(page) == {"ear", "flat"}
    expect(page.locator(".signal .character")).to_have_count(0)
    tap(page, "Show without holding")
    expect(page.locator(".signal .character")).to_have_attribute("data-gesture", "ear")
    saved = (SAVED / "draw-1.json").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('kemps.draw', text)", saved)
    page.goto(f"{lan}picker/")
    page.get_by_role("button", name="Reds").click()
    assert held(page) == {"ear", "flat"}


def test_the_picker_opens_from_a_sheet_and_leads_back(page, lan):
    def open_picker():
        tap(page, "Menu")
        page.get_by_role("link", name="Signal picker").click()

    draw(page, lan, ["Other", "People"])
    sheet = start_sheet(page, lan, ODD_NAMES).url
    open_picker()
    expect(page.get_by_label("Team 4", exact=True)).to_have_value(ODD_NAMES[3])
    tap(page, "Draw signals")
    drawn = picks(page)
    page.get_by_role("link", name="Back to the sheet").click()
    expect(page).to_have_url(sheet)
    page.goto(sheet.replace("#sheet", "#edit"))
    page.get_by_label("Team 1", exact=True).fill("Fixed")
    tap(page, "Save")
    open_picker()
    expect(page.locator(".places .name").first).to_have_text("Fixed")
    expect(page.locator(".looks")).to_have_count(4)
    assert picks(page) == drawn


def test_a_browser_that_will_not_store_is_reported(page, lan):
    page.add_init_script(REFUSE_TO_STORE)
    page.goto(f"{lan}picker/")
    tap(page, "Draw signals")
    expect(page.get_by_role("alert")).to_contain_text("This browser is not saving.")


def test_cards_print_whole_and_fold_over_their_secret(page, lan):
    names = [*ODD_NAMES, "W" * 24, "Reds"]
    drawn = draw(page, lan, names, [DECOYS])
    page.evaluate("window.printed = 0; window.print = () => { printed++ }; null")
    tap(page, "Print cards")
    expect(page.get_by_text("Whoever prints can see every team’s signal")).to_be_visible()
    assert in_page(page) == set()
    tap(page, "Print")
    assert page.evaluate("printed") == 1
    slips = page.locator(".slip")
    expect(slips.first).to_be_hidden()
    expect(page.locator(".tab")).to_have_text([name for name in names for _ in range(2)])
    for number, text in enumerate(slips.all_text_contents()):
        secrets = [ENGLISH[f"signal.{drawn[number // 2][role]}"] for role in ("signal", "decoy")]
        for words in [*secrets, "Means only: I have four of a kind.", "Later signal"]:
            assert words in text
    # Each group of six cards starts a page, so a group that spilled over would make a third.
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    page.emulate_media(media="print")
    assert slips.evaluate_all("""(slips) => slips.every((slip) => {
      const [tab, upper, lower] = slip.children;
      const fits = (part) => part.scrollHeight <= part.offsetHeight + 1;
      return lower.offsetHeight >= upper.offsetHeight && [tab, upper, lower].every(fits);
    })""")
    page.emulate_media(media="screen")
    tap(page, "Close")
    expect(slips).to_have_count(0)


def test_two_long_names_fit_a_printed_card(page, lan):
    page.goto(f"{lan}picker/")
    tap(page, "Add a team")
    page.get_by_label("Name the players").check()
    for team, length in enumerate((24, 12, 7), 1):
        for player in (1, 2):
            page.get_by_label(f"Team {team}, player {player}").fill("W" * length)
    page.evaluate("window.print = () => {}; null")
    tap(page, "Draw signals", "Print cards", "Print")
    page.emulate_media(media="print")
    spare = "tabs => tabs.map((tab) => tab.offsetHeight - tab.lastChild.offsetHeight)"
    assert min(page.locator(".tab").evaluate_all(spare)) >= 0


def test_a_first_score_sheet_starts_with_the_teams_of_the_draw(page, lan):
    draw(page, lan)
    page.goto(f"{lan}keeper/")
    tap(page, "Start scoring")
    expect(page.locator(".plate")).to_have_text(["Reds", "Blues"])


def test_a_link_says_when_no_other_phone_can_open_it(page, site, lan):
    for address, notes in ((site, 1), (lan, 0)):
        tap(start_sheet(page, address), "Menu", "Send or back up")
        expect(button(page, "Copy link")).to_be_visible()
        expect(page.get_by_text("This link opens only on this computer")).to_have_count(notes)
