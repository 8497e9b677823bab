"""A latecomer takes a leaver's seat, and each banks their own share."""

import pytest

from kemps.party import commands as do
from kemps.party.latecomers import SEAT_KEPT_MS
from kemps.table.commands import Leave
from kemps.table.orders import Report
from tests.party.club import OLGA, Club
from tests.party.test_rounds import rows
from tests.table.scene import ANN, BO, CY, DI

LEE, MO = "Lee", "Mo"


def started(**settings):
    club = Club.of([ANN, BO, CY, DI], rules={"wrong_call": "pay"}, **settings)
    club.start()
    club.join(LEE)
    return club


def report(club, scores, by_bots=(), over=False):
    """As if from the table, which is cut off so that it says nothing else."""
    code = club.view().tables[0].code
    club.cut_off.add(code)
    club._follow(club.room.hear({code: Report(scores, 1, over, False, (), by_bots)}, club.now))
    club.wait(1)


def first_team(club):
    return club.names_at(club.view().tables[0])[0]


def test_a_latecomer_is_offered_the_seat_and_sits_down_as_someone_new():
    club = started()
    leaver, partner = first_team(club)
    was = club.sit(leaver).view(leaver)
    table = club.sit(partner)
    signal = table.view(partner).you.signal
    assert (club.view(LEE).leavers_table, club.say(LEE, do.TakeSeat())) == (None, "no_bots_seat")
    club.join(MO)
    club.say(leaver, Leave())
    assert [club.view(name).leavers_table for name in (LEE, MO, partner)] == [1, 1, None]
    assert [club.say(name, do.TakeSeat()) for name in (partner, LEE, MO)] == [
        *("no_bots_seat", None, "no_bots_seat")
    ]
    # The table hears of the leaving and the coming at once.
    now = club.sit(LEE).view(LEE)
    assert (now.you.seat, now.seats[now.you.seat].name) == (was.you.seat, LEE)
    assert now.me.id != was.me.id
    assert now.you.signal == table.view(partner).you.signal != signal
    club.play_out()
    assert LEE in rows(club) and leaver not in rows(club)


def test_each_banks_what_the_team_won_while_they_were_in_the_seat():
    club = started()
    leaver, partner = first_team(club)
    club.join(MO)
    club.say(leaver, Leave())
    report(club, (2, 0), by_bots=(1, 0, 0, 0))
    club.say(LEE, do.TakeSeat())
    report(club, (4, 0), by_bots=(1, 0, 0, 0))
    club.say(LEE, Leave())
    club.say(MO, do.TakeSeat())
    club.restart()
    report(club, (6, 1), by_bots=(2, 0, 0, 0), over=True)
    assert [rows(club)[name] for name in (partner, leaver, LEE, MO)] == [
        *((1, 6), (1, 1), (1, 2), (1, 1))
    ]


@pytest.mark.parametrize(("at_the_end", "banked"), [(-3, -1), (-1, 0), (2, 2)])
@pytest.mark.parametrize("seat_of", ["a bot", "a leaver"])
def test_a_latecomer_is_not_charged_for_what_was_lost_before_they_came(seat_of, at_the_end, banked):
    club = Club.of([ANN, BO, CY] if seat_of == "a bot" else [ANN, BO, CY, DI])
    club.start()
    club.join(LEE)
    if seat_of == "a leaver":
        club.say(ANN, Leave())
    report(club, (-2, -2), by_bots=(-2,) * 4)
    assert club.say(LEE, do.TakeSeat()) is None
    club.restart()
    report(club, (at_the_end,) * 2, by_bots=(-2,) * 4, over=True)
    assert (rows(club)[LEE], rows(club)[BO]) == ((1, banked), (1, at_the_end))


def test_a_leaver_who_comes_back_has_their_seat_until_it_is_taken_and_then_no_other():
    club = started()
    club.say(ANN, Leave())
    club.join(ANN)
    assert club.view(ANN).table and club.view(LEE).leavers_table is None
    club.say(ANN, Leave())
    club.say(LEE, do.TakeSeat())
    club.say(OLGA, do.Remove(club.id_of(BO)))
    club.join(ANN)
    assert (club.view(ANN).table, club.view(ANN).leavers_table) == (None, None)
    assert club.say(ANN, do.TakeSeat()) == "no_bots_seat"


@pytest.mark.parametrize("real_decks", [False, True])
def test_a_phone_that_is_off_loses_its_seat_after_a_minute_unless_the_cards_are_real(real_decks):
    club = started(real_decks=real_decks)
    club.drop(ANN)
    club.wait(SEAT_KEPT_MS // 1000 - 1)
    assert club.view(LEE).leavers_table is None
    club.wait(2)
    assert club.view(LEE).leavers_table == (None if real_decks else 1)


def test_with_real_decks_both_bank_the_teams_score():
    club = started(real_decks=True)
    leaver, partner = first_team(club)
    club.say(leaver, Leave())
    club.say(LEE, do.TakeSeat())
    assert club.view(LEE).signal == club.view(partner).signal is not None
    assert club.say(LEE, do.EnterResult(1, 1, (5, 2))) is None
    assert {rows(club)[name] for name in (leaver, partner, LEE)} == {(1, 5)}


def test_someone_who_takes_their_own_seat_on_a_new_phone_gets_all_its_points_back():
    club = started()
    owner, _ = first_team(club)
    id = club.id_of(owner)
    report(club, (2, 0))
    club.drop(owner)
    club.wait(SEAT_KEPT_MS // 1000 + 1)
    club.say(LEE, do.TakeSeat())
    report(club, (5, 0), over=True)
    club.say(OLGA, do.GiveBack(id, to=club.id_of(LEE)))
    assert rows(club)[owner] == (1, 5) and len(rows(club)) == 4


def test_no_seat_is_offered_in_the_last_hand_or_the_final():
    club = started()
    club.say(ANN, Leave())
    club.say(OLGA, do.EndRound(1))
    assert club.view(LEE).leavers_table is None
    club.enter((5, 0))
    club.join(ANN)
    club.start(final=True)
    club.say(ANN, Leave())
    assert (club.view(LEE).leavers_table, club.say(LEE, do.TakeSeat())) == (None, "no_bots_seat")
