"""When a route counts as dead, and when a tap ends a huddle. No call is made."""

# Each beat's echo comes so many beats later, or never. Returns the beats that raise an alarm.
ALARMS = """async (delays) => {
  const { Pulse } = await importOwn("talk/pulse.js");
  const channel = { readyState: "open", send() {} };
  const pulse = new Pulse({ createDataChannel: () => channel }, true);
  return delays.flatMap((_, now) => {
    if (delays.some((delay, sent) => delay !== null && sent + delay === now)) channel.onmessage();
    return pulse.beat() ? [now] : [];
  });
}"""
# Each step is a tap, the partner's tap, or a wait. Returns whether the huddle is on after each.
HUDDLING = """async (steps) => {
  const { Huddle } = await importOwn("talk/huddle.js");
  const huddle = new Huddle(null);
  let [now, count] = [0, 0];
  performance.now = () => now;
  const follow = () => huddle.follow({ id: 1 }, { id: 2, call: { huddle: { partner: 1, count } } });
  follow();
  return steps.map((step) => {
    if (step === "tap") huddle.tap();
    else if (step === "partner") count = huddle.state.count + 1;
    else now += step;
    follow();
    return huddle.on;
  });
}"""


def test_only_a_dead_route_raises_an_alarm_and_only_one(page, site):
    page.goto(site)
    three_seconds_late, most_are_lost = [15] * 60, [1, None, None, None] * 15
    assert page.evaluate(ALARMS, three_seconds_late) == []
    assert page.evaluate(ALARMS, most_are_lost) == []
    assert page.evaluate(ALARMS, [1] * 10 + [None] * 50) == [18]
    assert page.evaluate(ALARMS, ([1] * 10 + [None] * 20) * 2) == [18, 48]


def test_a_second_tap_or_a_late_one_does_not_end_a_huddle(page, site):
    page.goto(site)
    for start in ("tap", "partner"):
        assert page.evaluate(HUDDLING, [start, 300, "tap", 2000, "tap"]) == [True] * 4 + [False]
