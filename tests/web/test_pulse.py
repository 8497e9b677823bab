"""When a call's route counts as dead. The channel is a stand-in, so no call is made."""

# Each beat's echo comes so many beats later, or never. Returns the beats that raise an alarm.
ALARMS = """async (delays) => {
  const { Pulse } = await import("./talk/pulse.js");
  const channel = { readyState: "open", send() {} };
  const pulse = new Pulse({ createDataChannel: () => channel }, true);
  return delays.flatMap((_, now) => {
    if (delays.some((delay, sent) => delay !== null && sent + delay === now)) channel.onmessage();
    return pulse.beat() ? [now] : [];
  });
}"""


def test_only_a_dead_route_raises_an_alarm_and_only_one(page, site):
    page.goto(site)
    three_seconds_late, most_are_lost = [15] * 60, [1, None, None, None] * 15
    assert page.evaluate(ALARMS, three_seconds_late) == []
    assert page.evaluate(ALARMS, most_are_lost) == []
    assert page.evaluate(ALARMS, [1] * 10 + [None] * 50) == [18]
    assert page.evaluate(ALARMS, ([1] * 10 + [None] * 20) * 2) == [18, 48]
