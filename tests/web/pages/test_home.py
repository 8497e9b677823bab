"""The home page, for a newcomer and for a regular."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from kemps.table.rivals import RIVALS
from kemps.words import ENGLISH, LANGUAGES, read_words
from tests.web.drawing import hold_back
from tests.web.kitchen import REFUSE_TO_STORE, tap
from tests.web.players import button, choose, host, house_rule, join
from tests.web.test_access import audit  # noqa: F401

SMALL, TURNED = (320, 568), (568, 320)
LADDER = list(RIVALS)
LINKS = ["Score keeper", "Signal picker", "Rivals", "Daily signal", "Your matches"]

# Wins against the first rivals and then a loss, through the history's own door.
REMEMBER = """async (ids) => {
  const { keep } = await importOwn("saved/history/database.ts");
  const players = ["Ann", "<b>Bo</b>", "Cy", "Di"].map((name, id) => ({ id, name, character: id }));
  const match = (at, rival, result, scores) =>
    ["matches", `${at}`, { id: `${at}`, at, rival, result, scores, players, me: 1, team: 1 }];
  const won = ids.map((id, at) => match(at, id, "won", [0, 5]));
  await keep([...won, match(99, null, "lost", [5, -1])]);
}"""
SOLVE = """async () => {
  const { keep } = await importOwn("saved/history/database.ts");
  const found = { at: 1, guesses: ["ear", "wink"], solved: true, over: true };
  await keep([["dailies", "2027-03-04", found]]);
}"""
# Storage answers only once the test says so.
SLOW_STORAGE = """if (!sessionStorage.slowed) {
  sessionStorage.slowed = true;
  const held = [];
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...given) => {
    const request = open(...given);
    request.addEventListener("success", (event) => {
      if (!window.answer) return;
      event.stopImmediatePropagation();
      held.push(() => request.dispatchEvent(new Event("success")));
    });
    return request;
  };
  window.answer = () => (delete window.answer, held.forEach((go) => go()));
}"""
PLACES = """() => [...document.querySelectorAll("main :is(a, button, input, select, .door)")]
  .filter((control) => !control.closest(".way-chips"))
  .map((control) => JSON.stringify(control.getBoundingClientRect()))"""


def views_of(page):
    views = []

    def note(frame):
        if (message := json.loads(frame)).get("is") in ("view", "party_view"):
            views.append(message)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return views


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


@pytest.mark.parametrize("locale", LANGUAGES)
def test_a_newcomer_sees_one_first_step_and_loads_no_history(new_page, site, locale):
    page = new_page(SMALL, locale=locale, reduced_motion="reduce")
    page.goto(site)
    for width, height in (SMALL, TURNED):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".first-step")).to_have_attribute("href", f"{site}learn/")
        for control in page.locator(".first-step, .way-friends .button, .way-alone .button").all():
            expect(control).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == width
    for width, height in ((360, 640), (640, 320), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        for control in page.locator(".way :is(a, button)").all():
            expect(control).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 240, "height": 480})
    assert page.locator(".door.rivals").evaluate("door => door.scrollWidth <= door.clientWidth")
    assert page.evaluate("indexedDB.databases()") == []
    page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL[0]


def test_a_regular_sees_the_day_the_next_rivals_and_the_last_match(new_page, site, audit):  # noqa: F811
    page = new_page(SMALL, reduced_motion="reduce", service_workers="block")
    page.clock.install(time=datetime(2027, 3, 4, 23))
    page.goto(site)
    for name in LINKS:
        expect(link(page, name)).to_be_visible()
    audit(page, "a newcomer's home")
    page.evaluate(REMEMBER, LADDER[:1])
    page.evaluate("""localStorage["kemps.name"] = '"Ann"'""")

    # Nothing moves as the history and the server's features arrive.
    page.route("**/features", lambda route: route.fulfill(json={"quick_match": True}))
    page.add_init_script(SLOW_STORAGE)
    let_through = hold_back(page, "**/features")
    page.reload()
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Ann")
    expect(page.locator(".rivals .picture")).to_be_empty()
    before = page.evaluate(PLACES)
    let_through()
    page.evaluate("answer()")
    expect(button(page, "Quick match")).to_be_visible()
    expect(page.locator(".rivals .picture")).to_have_text("2 of 10")
    assert page.evaluate(PLACES) == before

    expect(page.locator(".rivals .character")).to_have_count(2)
    expect(link(page, "Your matches")).to_have_accessible_description("Lost −1 : 5 to Ann and Cy")
    daily = link(page, "Daily signal")
    expect(daily).to_have_accessible_description("Today’s puzzle is waiting")
    # They have a history, but have played no hand in this browser.
    expect(page.get_by_role("link", name="Learn in two minutes")).to_be_visible()

    # Back restores a page as it was, and a match has been played since.
    with page.expect_event("load"):
        page.evaluate(
            "localStorage['kemps.has_played'] = true; dispatchEvent(new Event('pageshow'))"
        )
    expect(button(page, "Start a table")).to_be_visible()
    expect(page.locator(".first-step")).to_have_count(0)
    for control in (daily, link(page, "Rivals"), button(page, "Play against bots")):
        expect(control).to_be_in_viewport(ratio=1)

    page.evaluate(SOLVE)
    page.evaluate(REMEMBER, LADDER)
    expect(daily).to_have_accessible_description("Found in 2 hands")
    expect(link(page, "Rivals")).to_have_accessible_description("You have beaten them all")
    audit(page, "a regular's home")
    page.clock.fast_forward("01:00:00")
    expect(daily).to_have_accessible_description("Today’s puzzle is waiting")


def test_the_chosen_character_lends_a_name_alone_and_friends_need_a_real_one(page, site):
    views = views_of(page)
    page.goto(site)
    tap(page, "Change your character", ENGLISH["character.7"])
    tap(page, "How good the bots are, Normal", "Hard", "Play against bots")
    expect(button(page, "Ready")).to_be_visible()
    own, *bots = views[-1]["seats"]
    assert (own["name"], own["character"]) == ("Ruth", 7)
    assert {bot["level"] for bot in bots} == {"hard"}

    page.goto(site)
    tap(page, "Start a table")
    expect(page.get_by_text("Type a name first.")).to_be_visible()
    page.keyboard.type("Ann\n")
    expect(button(page, "Start")).to_be_visible()
    own = views[-1]["seats"][0]
    assert (own["name"], own["character"]) == ("Ann", 7)


def test_the_games_name_is_asked_once_and_sets_each_table_in_any_mode(new_page, site):
    page = new_page(locale="es", reduced_motion="reduce")
    views, said = views_of(page), read_words("es")
    page.goto(site)
    tap(page, "¿Tú lo llamas Cuadrado?")
    page.locator(".game-names button").first.click()
    choose(page, said["preset.spies"])
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Cuadrado")
    expect(page.locator("button.home-speech")).to_have_count(0)
    tap(page, said["home.bots"])
    expect(page.locator(".table[data-phase=between]")).to_be_attached()
    rules = views[-1]["rules"]
    assert [rules[name] for name in ("kemps_call", "deck_size", "name_signal")] == [
        "¡Cuadrado!",
        40,
        True,
    ]


def test_the_games_name_sets_the_cards_and_sheets_and_a_sheets_own_call_is_kept(page, site):
    page.goto(site)
    tap(page, "What do you call it?")
    page.locator(".game-names button", has_text="Gemsch").click()
    choose(page, "Spies")
    page.goto(f"{site}rules/")
    expect(page.locator(".gist .card").first).to_have_attribute("aria-label", "7 of shields")
    expect(page.locator("#calls")).to_contain_text("Call “Gegen-Gemsch!” at an opponent")
    page.goto(f"{site}learn/")
    expect(button(page, "Gemsch!")).to_be_visible()
    page.goto(site)
    tap(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("the signal, call Gemsch!")
    expect(page.get_by_role("heading", name="Name their signal")).to_be_visible()
    tap(page, "Close")

    keeper = page.context.new_page()
    page.goto(site)
    keeper.goto(f"{site}keeper/")
    expect(keeper.get_by_text("Doubles count twice. 36 cards.")).to_be_visible()
    keeper.get_by_text("House rules").click()
    keeper.get_by_label("Call for your partner").fill("Pomme!")
    choose(keeper, "Quick")
    tap(keeper, "Start scoring", "Circles")
    expect(button(keeper, "Pomme!")).to_be_visible()
    expect(button(keeper, "Gegen-Gemsch!")).to_be_visible()
    expect(button(page, "Gemsch, with house rules")).to_be_visible()
    expect(page.get_by_role("radio", name="Quick")).to_be_checked()


def test_the_rules_that_a_host_starts_with_are_those_of_their_next_table_and_party(page, site):
    views = views_of(page)
    host(page, site)
    house_rule(page, "Points to win", "7")
    tap(page, "Start")
    expect(button(page, "Ready")).to_be_visible()
    page.goto(site)
    expect(button(page, "Classic, with house rules")).to_be_visible()
    choose(page, "Quick")
    tap(page, "Play against bots")
    expect(button(page, "Ready")).to_be_visible()
    assert (views[-1]["rules"]["target"], views[-1]["rules"]["deck_size"]) == (7, 32)

    page.goto(site)
    with page.expect_websocket() as opened:
        tap(page, "Start a party")

    def is_quick(_=None):
        return views[-1]["is"] == "party_view" and views[-1]["settings"]["rules"]["reshuffle"]

    if not is_quick():
        opened.value.wait_for_event("framereceived", is_quick)
    assert views[-1]["settings"]["rules"]["target"] == 7


@pytest.mark.parametrize("storage", ["", REFUSE_TO_STORE], ids=["stored", "blocked"])
def test_a_new_table_loads_nothing_and_back_leaves_it_until_forward(page, new_page, site, storage):
    page.add_init_script(storage)
    page.goto(site)
    tap(page, "How to play", "Close")
    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(site)))
    page.get_by_label("Your name").fill("Ann")
    page.evaluate("window.stayed = true")
    tap(page, "Start a table")
    expect(button(page, "Start")).to_be_visible()
    assert page.evaluate("stayed")
    assert [path for path in asked if re.search(r"^t/\w+(\.svg)?$", path)] == []
    table = page.url
    assert re.fullmatch(rf"{site}t/\w{{6}}", table)
    join(new_page(), table, "Bo")
    tap(page, "Menu", "Close")

    page.evaluate("history.back()")
    expect(button(page, "Start a table")).to_be_visible()
    assert page.url == site
    expect(link(page, f"Back to table {table[-6:]}")).to_have_count(0 if storage else 1)
    page.evaluate("history.forward()")
    expect(button(page, "Start")).to_be_visible()
    page.reload()
    expect(button(page, "Start")).to_be_visible()
    assert page.url == table


def test_back_hangs_up_without_waiting_for_the_home_page(new_page, site):
    page, sockets = new_page(service_workers="block"), []
    page.on("websocket", lambda socket: sockets.append(socket))
    host(page, site)
    join(new_page(), page.url, "Bo")
    expect(button(page, "Join voice")).to_be_visible()
    let_through = hold_back(page, site)
    with sockets[0].expect_event("close"):
        page.evaluate("history.back()")
    let_through()
    expect(button(page, "Start a table")).to_be_visible()


def test_a_home_page_that_is_older_than_its_server_loads_the_table_afresh(page, site):
    page.goto(site)
    page.route("**/release.json", lambda route: route.fulfill(json={"id": "0123456789"}))
    page.get_by_label("Your name").fill("Ann")
    with page.expect_event("load"):
        tap(page, "Start a table")
    expect(button(page, "Start")).to_be_visible()


@pytest.mark.parametrize("storage", ["", REFUSE_TO_STORE], ids=["stored", "blocked"])
def test_a_name_that_was_typed_goes_with_the_code(page, new_page, site, storage):
    table = host(new_page(), site).url
    page.add_init_script(storage)
    page.goto(site)
    page.get_by_label("Your name").fill("Bo & <Cy>")
    tap(page, "I have a code")
    page.get_by_label("Party or table code").fill(table[-6:].lower())
    tap(page, "Go")
    expect(button(page, "Join")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Bo & <Cy>")
    assert page.url == table
