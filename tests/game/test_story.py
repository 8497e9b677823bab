import json
from pathlib import Path

import pytest

from kemps import read_record
from kemps.game.story import Tally, tell_story

CASES = Path(__file__).parent / "cases"
FOUR = {"ms": 1000, "do": "swap", "seat": 0, "give": "2C", "take": "9C"}


def gesture(ms, name="ear", seat=0):
    return {"ms": ms, "do": "gesture", "seat": seat, "gesture": name}


def kemps(ms):
    return {"ms": ms, "do": "kemps", "seat": 2}


def record(*moves, late=()):
    """Ann is one swap from four nines, and her signal to Cy is the ear."""
    match = json.loads((CASES / "right-kemps.json").read_bytes())
    match["hands"][0] |= {"moves": moves, "late": late, "signals": ["ear", "wink"]}
    return json.dumps(match).encode()


ARGUED = record(
    FOUR,
    gesture(2000),
    gesture(3100, "yawn"),
    gesture(5000),
    gesture(8000),
    gesture(11_000),
    {"ms": 12_000, "do": "cut", "seat": 1, "at": 0},
    late=[kemps(12_200)],
)


def crowd(seats, hands=1, **rules):
    """In each hand seat 0 calls Kemps, wrongly."""
    names = "Ann Bo Cy Di Eve Flo Gus Hal Ida Jo Kim Lu".split()  # noqa: SIM905
    deck = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * (1 + seats // 10)
    hand = {
        "dealt": [" ".join(deck[4 * seat : 4 * seat + 4]) for seat in range(seats)],
        "stock": " ".join(deck[4 * seats :]),
        "moves": [{"ms": 9000, "do": "kemps", "seat": 0}],
        "signals": ["ear"] * (seats // 2),
    }
    match = {"rules": rules, "players": names[:seats], "hands": [hand] * hands}
    return json.dumps({"format": "kemps-match", "version": 1} | match).encode()


def told(data):
    story = tell_story(read_record(data))
    return story, [str(remark.text) for remark in story.hands[0].remarks]


def test_it_settles_who_missed_what_and_who_called_first():
    story, remarks = told(ARGUED)
    assert remarks == [
        "Ann held four of a kind for 11 s.",
        "Cy missed Ann’s first 3 signals.",
        "Cy called 1.2 s after Ann’s signal.",
        "Bo’s “Cut!” came 0.2 s before Cy’s “Kemps!”",
    ]
    assert story.tallies[1:3] == (
        Tally("Bo", cuts=1, right_cuts=1),
        Tally("Cy", spotted=1, missed=3, quickest_ms=1200),
    )
    assert [moment.kind for moment in story.hands[0].moments] == [
        "swap", "four", "signal", "noise", "signal", "signal", "signal", "cut", "kemps",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("moves", "remark"),
    [
        (
            [
                FOUR,
                gesture(2000),
                gesture(5000),
                gesture(8000),
                {"ms": 8500, "do": "cut", "seat": 1, "at": 0},
            ],
            "Ann signalled 2 times, and Cy missed it.",
        ),
        ([FOUR, kemps(9000)], "Ann held four of a kind for 8 s, and never signalled."),
        ([gesture(500), kemps(1500)], "Ann signalled without four of a kind."),
        ([gesture(500, "nose"), kemps(1500)], "The gesture that Cy saw from Ann was only noise."),
        ([FOUR, gesture(2000), gesture(3100), kemps(3200)], "Cy called 1.2 s after Ann’s signal."),
    ],
)
def test_a_remark(moves, remark):
    assert remark in told(record(*moves))[1]


def test_a_record_with_no_signals_or_times_is_told_without_guessing():
    match = json.loads(
        record({**FOUR, "ms": None}, gesture(float("nan")), gesture(-5), kemps(None))
    )
    del match["hands"][0]["signals"]
    story, remarks = told(json.dumps(match).encode())
    assert [moment.ms for moment in story.hands[0].moments] == [1000, 1000, 2000, 2000, 3000]
    assert remarks == ["Ann held four of a kind for 2 s."]


def test_with_no_signals_a_wrong_call_is_not_blamed_on_noise():
    match = json.loads(record(gesture(500), kemps(1500)))
    del match["hands"][0]["signals"]
    assert told(json.dumps(match).encode())[1] == []


def test_a_second_press_just_before_the_call_is_neither_missed_nor_answered():
    story, _ = told(record(FOUR, gesture(2000), gesture(3050), kemps(3370)))
    assert story.tallies[2] == Tally("Cy", spotted=1, calls=1, right_calls=1, quickest_ms=1370)


def test_two_players_with_one_name_get_a_row_each():
    story, _ = told(ARGUED.replace(b'"Bo"', b'"Ann"'))
    assert [tally.name for tally in story.tallies] == ["Ann", "Ann (2)", "Cy", "Di"]


def callers(*seatings, ids=(1, 2, 3, 4)):
    """Each row's name and calls, when seat 0 calls in every hand under this name and id."""
    match = json.loads(crowd(4, hands=len(seatings))) | {"ids": ids}
    for hand, (name, who) in zip(match["hands"], seatings, strict=True):
        hand |= {"players": [name, "Bo", "Cy", "Di"], "ids": [who, 2, 3, 4] if who else []}
    story = tell_story(read_record(json.dumps(match).encode()))
    assert [hand.players[0] for hand in story.hands] == [name for name, _ in seatings]
    assert [tally.name for tally in story.tallies[1:4]] == ["Bo", "Cy", "Di"]
    if seatings[-1][1]:
        assert [tally.id for tally in story.tallies[1:4]] == [2, 3, 4]
    return [(tally.name, tally.calls) for tally in (story.tallies[0], *story.tallies[4:])]


def test_someone_who_is_renamed_keeps_one_row():
    assert callers(("Ann", 1), ("Annie", 1)) == [("Annie", 2)]


def test_a_newcomer_with_a_leavers_name_gets_a_row_of_their_own():
    assert callers(("Ann", 1), ("Ann", 9), ("Ann", 9)) == [("Ann", 1), ("Ann (2)", 2)]


@pytest.mark.parametrize("ids", [(), (1, 2), (7, 7, 7, 7)])
def test_without_sound_ids_people_go_by_name(ids):
    seatings = ("Ann", None), ("Annie", None), ("Ann", None)
    assert callers(*seatings, ids=ids) == [("Ann", 2), ("Annie", 1)]


def test_a_match_that_began_before_ids_is_still_one_row_each():
    assert callers(("Ann", None), ("Ann", 1), ("Annie", 1)) == [("Annie", 3)]


def test_only_a_finished_match_has_winners():
    assert tell_story(read_record(crowd(6))).winners == ()
    assert tell_story(read_record(crowd(6, scoring="letters", word="K"))).winners == (1, 2)


@pytest.mark.parametrize(
    ("case", "winners", "verdict", "remarks"),
    [
        ("floor", (1, 2), "Ann and Di lose a point and, at −2, the match.", []),
        ("wrong-call-pays", (2,), "so Cy and Flo gain a point.", []),
        ("signal-too-early", (), "had not signalled", ["Ann signalled without four of a kind."]),
    ],
)
def test_a_story_under_a_house_rule(case, winners, verdict, remarks):
    story = tell_story(read_record((CASES / f"{case}.json").read_bytes()))
    assert story.winners == winners
    assert verdict in str(story.hands[-1].verdict)
    assert [str(remark.text) for remark in story.hands[-1].remarks] == remarks
