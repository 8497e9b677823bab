"""No move that nobody made, by touch or by key, and no hand that runs behind a sheet."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.extras import quiet_hand, quiet_table
from tests.web.net.test_slow_link import Link
from tests.web.players import button, cards, deal, from_home

# What the page sends in a hand is noted and goes no further, so the hand stays as it is.
NOTE_MOVES = """() => {
  const send = WebSocket.prototype.send;
  window.moves = [];
  WebSocket.prototype.send = function (data) {
    const said = JSON.parse(data);
    "hand" in said && said.do !== "ready" ? moves.push(said.do) : send.call(this, data);
  };
}"""
MOVES = """async () => {
  await new Promise((frame) => requestAnimationFrame(() => requestAnimationFrame(frame)));
  return moves.splice(0);
}"""
WARY_S = 1


class Hand:
    """Fingers on a phone's glass, timed by the test, since a busy machine stretches every tap."""

    def __init__(self, page):
        self._page, self._glass = page, page.context.new_cdp_session(page)
        self._now = page.evaluate("() => Date.now() / 1000")

    def __call__(self, kind, *fingers, after=0.02):
        self._now += after
        points = [{"id": number} | finger for number, finger in enumerate(fingers)]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self._now}
        self._glass.send("Input.dispatchTouchEvent", event)

    def land(self, *fingers):
        self("Start", *fingers, after=WARY_S)

    def moves(self):
        return self._page.evaluate(MOVES)


def spot(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def moved(finger, x=0, y=0):
    return finger | {"x": finger["x"] + x, "y": finger["y"] + y}


def test_a_tap_plays_as_it_lands_and_a_swipe_a_palm_or_a_pinch_never(new_page, site):
    page = new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    quiet_hand(page, site)
    hand = Hand(page)
    page.evaluate(NOTE_MOVES)
    kemps, cut, passing = (spot(button(page, name)) for name in ("Kemps!", "Cut!", "Pass"))
    signal, decoy = spot(button(page, "Signal")), spot(button(page, "Fake"))
    middle = [spot(card) for card in cards(page, "Middle").all()]
    felt = spot(page.locator(".partner"))

    for edge, way, call in ((kemps | {"x": 378}, -1, "kemps"), (cut | {"x": 12}, 1, "cut")):
        hand.land(edge)
        assert hand.moves() == []
        hand("Move", moved(edge, 6 * way))
        hand("Cancel")
        assert hand.moves() == [], "the back swipe"
        hand.land(edge)
        hand("Move", moved(edge, 40 * way))
        hand("End")
        assert hand.moves() == [], "a swipe that the system leaves to the page"
        hand.land(edge)
        hand("End", after=2)
        assert hand.moves() == [], "a thumb that grips the phone"
        hand.land(edge)
        hand("End")
        assert hand.moves() == [call]

    for control in (kemps, passing, signal, decoy, middle[0]):
        hand.land(control | {"radiusX": 60, "radiusY": 70})
        hand("End")
        assert hand.moves() == [], "a palm"
        hand.land(felt)
        hand("Start", felt, control, after=0.2)
        assert hand.moves() == []
        hand("Cancel")
        assert hand.moves() == [], "a second finger"

    hand.land(felt)
    hand("Start", felt, signal, after=0.2)
    hand("End")
    assert hand.moves() == ["signal"], "one thumb rests and the other taps"

    plain = {"kemps": kemps, "cut": cut, "pass": passing, "signal": signal, "swap": middle[3]}
    for move, control in plain.items():
        hand.land(control)
        assert hand.moves() == [move], "before the finger lifts"
        hand("End")
        assert hand.moves() == []

    left, right = middle[:2]
    hand.land(left, right)
    for apart in range(10, 90, 10):
        hand("Move", moved(left, -apart), moved(right, apart))
    hand("End")
    page.wait_for_function("() => visualViewport.scale > 1.2")
    assert hand.moves() == [], "a pinch"

    view = page.evaluate("() => ({x: visualViewport.offsetLeft, y: visualViewport.offsetTop})")
    left = moved(left, -view["x"], -view["y"])
    hand.land(left)
    assert hand.moves() == [], "on a magnified table any touch may become a scroll"
    hand("End")
    assert hand.moves() == ["swap"]


@pytest.mark.parametrize("pinch", [True, False], ids=["a pinch", "the system"])
def test_a_swap_goes_back_when_its_touch_is_taken_over(new_page, site, pinch):
    page = new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    extras = quiet_hand(page, site)
    hand, before = Hand(page), extras.view("Bo")["cards"]
    extras.page.evaluate("() => { extras.Bo.heard = []; }")
    left, right = (spot(card) for card in cards(page, "Middle").all()[:2])
    first = cards(page, "Middle").first
    name = first.get_attribute("aria-label")
    hand.land(left)
    expect(first).not_to_have_attribute("aria-label", name)
    if pinch:
        hand("Start", left, right, after=0.1)
        for apart in range(10, 90, 10):
            hand("Move", moved(left, -apart), moved(right, apart))
    hand("End" if pinch else "Cancel")
    expect(first).to_have_attribute("aria-label", name)
    swaps = "() => extras.Bo.heard.filter((message) => message.is === 'swapped')"
    extras.page.wait_for_function(f"() => ({swaps})().length === 2", polling=50)
    there, back = extras.page.evaluate(swaps)
    assert (there["take"], back["give"], back["take"]) == (before[0], before[0], there["give"])


def test_the_rest_of_a_sentence_makes_no_move_when_the_deal_closes_chat(new_page, site):
    page = new_page((1280, 720))
    extras = quiet_table(page, site)
    page.evaluate(NOTE_MOVES)
    page.get_by_role("button", name="Chat").click()
    page.keyboard.type("good lu")
    # The page's clock stands still, or a busy machine would make a slow typist.
    page.evaluate("() => { const now = performance.now() + 500; performance.now = () => now; }")
    button(page, "Ready").dispatch_event("click")
    expect(button(page, "Pass")).to_be_enabled()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Kemps!").focus()
    page.keyboard.type("ck 1 pals\n")
    expect(page.locator(".toasts")).to_contain_text("once you stop typing")
    assert page.evaluate(MOVES) == []

    page.evaluate("() => { const now = performance.now() + 2001; performance.now = () => now; }")
    keyboard = page.context.new_cdp_session(page)
    for press in (
        {"code": "KeyK", "key": "Process", "windowsVirtualKeyCode": 229},
        {"code": "KeyK", "key": "k", "autoRepeat": True},
        {"code": "KeyC", "key": "c", "modifiers": 2},
        {"code": "Numpad4", "key": "ArrowLeft"},
        {"code": "Enter", "key": "Enter", "text": "\r", "autoRepeat": True},
    ):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown"} | press)
        assert page.evaluate(MOVES) == [], press
    page.keyboard.type("c\n")
    assert page.evaluate(MOVES) == ["cut", "kemps"]
    assert extras.view("Bo")["phase"] == "playing"


def test_a_hand_against_bots_stays_paused_from_one_sheet_to_the_next(page, site, controls):
    controls.playing = 0
    pauses = []

    def note(frame):
        if (said := json.loads(frame))["do"] == "pause":
            pauses.append(said["paused"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    deal(from_home(page, site, "Ann", "Play against bots"))
    button(page, "Menu").click()
    expect(page.locator(".paused")).to_be_attached()
    button(page, "How to play").click()
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    assert pauses == [True]
    page.keyboard.press("Escape")
    expect(button(page, "Pass")).to_be_enabled()

    button(page, "Menu").click()
    expect(page.locator(".paused")).to_be_attached()
    button(page, "Home").click()
    page.get_by_role("link", name="Back to table").click()
    expect(button(page, "Resume")).to_be_visible()
    assert pauses == [True, False, True]


def test_a_pause_or_a_resume_that_is_lost_with_the_link_is_sent_again(page, site, controls):
    controls.playing = 0
    link = Link(page, "pause")
    deal(from_home(page, site, "Ann", "Play against bots"))
    button(page, "Menu").click()
    link.lose()
    link.deliver()
    expect(page.locator(".paused")).to_be_attached()
    page.keyboard.press("Escape")
    link.lose()
    link.deliver()
    expect(button(page, "Pass")).to_be_enabled()
    expect(page.locator(".toasts")).to_be_empty()
