"""Rounds, results, standings and the final, as moments in a club."""

from random import Random

import msgspec
import pytest

from kemps.party import commands as do
from kemps.party.rounds import LAST_HAND_MS, STOPPING_MS
from kemps.party.settings import MOST_ROUNDS
from kemps.table import commands as play
from kemps.table.commands import Leave, Pause
from kemps.table.orders import Report
from tests.party.club import BOARD, OLGA, Club
from tests.table.scene import ANN, BO, CY, DI, NAMES


@pytest.fixture
def club():
    """Eight people, whose first round has just begun."""
    club = Club.of(NAMES[:8], minutes=1)
    club.start()
    return club


def rows(club, name=OLGA):
    return {row.name: (row.rounds, row.points) for row in club.view(name).standings}


def teams(club):
    return {frozenset(team) for table in club.view().tables for team in club.names_at(table)}


def first_at(club, table):
    return club.names_at(club.view().tables[table])[0][0]


def test_each_person_banks_their_teams_points(club):
    banked = dict.fromkeys(NAMES[:8], 0)
    for _ in range(2):
        club.play_out()
        for table in club.view().tables:
            assert table.scores == club.tables[table.code].state.progress.result.scores
            for team, score in zip(club.names_at(table), table.scores, strict=True):
                banked |= {name: banked[name] + score for name in team}
        assert club.view().round.stage == "done"
        club.start()
    assert rows(club) == {name: (2, points) for name, points in banked.items()}
    assert sum(banked.values()) >= 16


def test_each_member_keeps_one_character_from_round_to_round():
    club = Club.of(NAMES[:7])

    def characters(names):
        views = {name: club.sit(name).view(name) for name in names}
        return {name: view.seats[view.you.seat].character for name, view in views.items()}

    club.start()
    club.join("Late")
    club.say("Late", do.TakeSeat())
    first = characters([*NAMES[:7], "Late"])
    club.play_out()
    club.start()
    assert characters(first) == first
    assert len({*first.values()}) == 8
    assert {name: club.view(name).me.character for name in first} == first
    teams = (team for table in club.view().tables for team in table.teams)
    assert {member.name: member.character for team in teams for member in team} == first


def test_partners_in_the_draw_are_partners_at_a_table_of_six_with_one_bot():
    club = Club.of(NAMES[:5])
    club.start()
    (table,) = club.view().tables
    seats = [seat.bot or seat.name for seat in club.sit(ANN).view(ANN).seats]
    assert [seats[team::3] for team in range(3)] == [
        [*team, "normal"][:2] for team in club.names_at(table)
    ]


def test_a_second_press_starts_nothing(club):
    assert club.say(OLGA, do.StartRound(1)) == "round_running"
    club.enter((1, 0), (1, 0))
    assert club.say(OLGA, do.StartRound(1)) == "other_round"
    club.start()
    assert club.say(OLGA, do.EndRound(1)) == "other_round"


def test_a_round_needs_three_who_are_present_and_a_drop_counts_for_twenty_seconds():
    club = Club.of([ANN, BO, CY])
    club.drop(CY)
    club.wait(19)
    assert club.view().present == 3
    club.wait(2)
    assert (club.view().present, club.start()) == (2, "too_few_members")


def test_scores_are_live_and_whoever_finishes_early_can_watch_another_table(club):
    first, second = club.view().tables
    club.play_hand(second)
    club.play_out(first)
    assert [(sum(t.scores), t.done) for t in club.view(BOARD).tables] == [(2, True), (1, False)]
    early = first_at(club, 0)
    assert [table.code for table in club.view(early).tables] == [second.code]
    club.table(second.code).watch(early)
    assert club.tables[second.code].view(early).me.standing == "watching"
    assert len(rows(club)) == 4


def test_when_time_is_up_the_hand_in_play_is_finished_and_an_empty_table_holds_nobody_up(club):
    club.wait(20)  # So that the second hand is still being played when the minute is up.
    name, table = first_at(club, 0), club.play_hand(club.view().tables[0])
    club.wait(47)
    assert (club.view().round.stage, table.view(name).last_hand) == ("last_hand", True)
    assert (table.view(name).phase, club.view().tables[1].done) == ("playing", True)
    table.call(name)
    club.wait(1)
    assert club.view().round.stage == "done"
    assert [t.scores and sum(t.scores) for t in club.view().tables] == [2, None]
    assert len(rows(club)) == 4


def test_a_hand_that_drags_on_is_stopped(club):
    name, table = first_at(club, 0), club.play_hand(club.view().tables[0])
    club.wait(22)
    club.say(OLGA, do.EndRound(1))
    for _ in range((LAST_HAND_MS + STOPPING_MS) // 1000):
        if (view := table.view(name)).phase == "playing":
            table.say(name, play.Swap(view.hand, view.middle, view.you.cards[0], view.cards[0]))
        club.wait(1)
    assert (club.view().round.stage, table.view(name).phase) == ("done", "over")


def test_a_pause_stops_the_clock_and_every_table(club):
    table = club.sit(ANN)
    club.say(OLGA, Pause(True))
    left = club.view().clock
    club.wait(90)
    assert (club.view().round.stage, table.view(ANN).paused) == ("playing", "host")
    club.say(OLGA, Pause(False))
    assert club.view().clock == pytest.approx(left, abs=200)
    club.wait(1)
    assert table.view(ANN).paused is None


def test_a_table_that_is_cut_off_gives_its_last_score_and_later_its_result_instead(club):
    first = club.view().tables[0]
    winners = club.names_at(first)[1]
    club.play_hand(first)
    club.wait(1)
    club.cut_off.add(first.code)
    club.play_out(first)
    club.say(OLGA, do.EndRound(1, at_once=True))
    club.wait(6)
    assert (club.view().round.stage, rows(club)[winners[0]]) == ("done", (1, 1))
    club.start()
    club.cut_off.clear()
    club.wait(1)
    assert rows(club)[winners[0]] == (1, 2)


def test_a_table_left_in_a_hand_is_heard_many_rounds_later_and_one_at_rest_is_not_asked(club):
    in_hand, at_rest = (table.code for table in club.view().tables)
    winner = club.names_at(club.view().tables[0])[1][0]
    club.cut_off |= {in_hand, at_rest}
    for number in (1, 2, 3):
        club.say(OLGA, do.EndRound(number, at_once=True))
        club.wait(6)
        club.start()
    last_seen = {code: Report((0, 1), 1, False, code == in_hand, ()) for code in club.cut_off}
    club._follow(club.room.hear(last_seen, club.now))
    assert club.cut_off & set(club.room.awaited) == {in_hand}
    club._follow(club.room.hear({in_hand: Report((0, 2), 2, True, False, ())}, club.now))
    club.wait(1)
    assert rows(club)[winner] == (1, 2)
    assert in_hand not in club.room.awaited


def test_a_score_outlasts_a_table_that_is_deleted(club):
    table, *_ = club.view().tables
    club.play_hand(table)
    club.wait(1)
    club.cut_off.add(table.code)
    club.say(OLGA, do.EndRound(1, at_once=True))
    club.wait(6)
    banked = club.view().standings
    del club.tables[table.code]
    club.cut_off.clear()
    club.wait(1)
    assert club.view().standings == banked != ()


def test_a_table_stops_even_if_the_next_round_starts_in_the_same_instant(club):
    table = club.sit(ANN)
    for command in (do.EnterResult(1, 1, (1, 0)), do.EnterResult(1, 2, (1, 0)), do.StartRound(2)):
        club.send(OLGA, command)
    club.wait(2)
    assert (club.view().round.number, table.view(ANN).phase) == (2, "over")


def test_the_organiser_corrects_or_strikes_out_a_result_of_any_round(club):
    name = first_at(club, 0)
    club.play_out()
    club.start()
    assert club.say(name, do.EnterResult(1, 1, (9, 0))) == "only_organiser"
    assert club.say(OLGA, do.EnterResult(1, 1, (9,))) == "scores_for_teams"
    assert club.say(OLGA, do.EnterResult(3, 1, (9, 0))) == "no_such_party_table"
    club.say(OLGA, do.EnterResult(1, 1, (9, 0), sure=True))
    club.say(OLGA, do.ShowRound(1))
    club.wait(2)
    assert (rows(club)[name], club.view().results[0].scores) == ((1, 9), (9, 0))
    club.say(OLGA, do.EnterResult(1, 1, None))
    assert name not in rows(club)


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("entered", [(9, 0), None])
def test_a_report_that_was_on_its_way_changes_no_final_result(club, entered, over):
    first, second = club.view().tables
    club.play_out(second)
    club.say(OLGA, do.EnterResult(1, 1, entered, sure=True))
    before = club.view().tables
    late = Report(scores=(0, 7), played=7, over=over, in_hand=not over, seated=())
    club._follow(club.room.hear({first.code: late, second.code: late}, club.now))
    club.wait(1)
    assert club.view().tables == before
    assert before[0].scores == entered


def test_a_latecomer_takes_the_bots_seat_or_joins_the_next_round():
    club = Club.of([ANN, BO, CY])
    club.start()
    club.sit(ANN)
    for name in (DI, "Ed"):
        club.join(name)
    assert club.view(DI).round.bots_seat
    assert [club.say(name, do.TakeSeat()) for name in (DI, "Ed")] == [None, "no_bots_seat"]
    club.play_out()
    assert sorted(rows(club)) == [ANN, BO, CY, DI]
    club.start()
    assert club.view("Ed").table


def test_a_leaver_gets_a_stand_in_and_is_left_out_of_the_next_draw(club):
    leaver, partner = club.names_at(club.view().tables[0])[0]
    table = club.sit(partner)
    club.say(leaver, Leave())
    club.wait(1)
    assert club.goodbye(leaver) == "goodbye.left_party"
    assert sum(seat.bot is not None for seat in table.view(partner).seats) == 1
    club.play_out()
    club.start()
    assert sum(len(team) for table in club.view().tables for team in table.teams) == 7


def test_standings_go_by_average_then_lead_then_rounds_played():
    club = Club.of(NAMES[:4], pairing="fixed")
    for scores in ((4, 3), (2, 3), (3, 1)):
        club.start()
        drawn = club.names_at(club.view().tables[0])
        club.enter(scores if ANN in drawn[0] else scores[::-1])
        if scores == (2, 3):
            assert {row.rank for row in club.view().standings} == {1}
            for old, new in ((CY, "Ed"), (DI, "Flo")):
                club.say(old, do.Play(False))
                club.join(new)
    ranks = [(row.rank, row.name, row.points, row.lead) for row in club.view().standings]
    assert sorted(ranks)[::2] == [(1, ANN, 9, 2), (3, CY, 6, 0), (5, "Ed", 1, -2)]


def test_fixed_pairs_stay_together_and_the_organiser_may_choose_them():
    club = Club.of(NAMES[:8], pairing="fixed")
    club.say(OLGA, do.Pair(club.id_of(ANN), club.id_of("Hal")))
    club.start()
    first = teams(club)
    club.enter((1, 0), (2, 0))
    club.start()
    assert teams(club) == first >= {frozenset((ANN, "Hal"))}


def test_by_standing_the_leaders_meet():
    club = Club.of(NAMES[:8], pairing="standing")
    club.start()
    winners = {name for table in club.view().tables for name in club.names_at(table)[0]}
    club.enter((3, 0), (2, 1))
    club.start()
    assert {name for team in club.names_at(club.view().tables[0]) for name in team} == winners


def test_the_top_four_play_a_final_on_the_board_which_decides_the_podium(club):
    assert club.say(OLGA, do.Finish()) == "round_running"
    one, other = map(club.names_at, club.view().tables)
    club.enter((4, 1), (3, 0))
    before = rows(club)
    club.start(final=True)
    (final,) = club.view().tables
    assert {name for team in club.names_at(final) for name in team} == {*one[0], *other[0]}
    assert (club.view(BOARD).tables[0].code, club.view().podium) == (final.code, None)
    club.play_out()
    places = [[who.name for who in place] for place in club.view().podium]
    assert places[:2] == club.names_at(final)[::-1]
    assert (sorted(places[2]), rows(club)) == (sorted(one[1]), before)


def test_a_party_can_end_without_a_final_and_go_on_again(club):
    club.enter(None, None)
    assert club.start(final=True) == "final_needs_results"
    club.start()
    club.enter((3, 2), (1, 0))
    club.say(OLGA, do.Finish())
    assert [len(place) for place in club.view(BOARD).podium] == [2, 2, 2]
    club.say(OLGA, do.Finish(False))
    assert club.view(BOARD).podium is None


def test_with_real_decks_each_team_has_a_signal_and_one_phone_hands_the_result_in():
    club = Club.of(NAMES[:9], real_decks=True, minutes=1)
    club.start()
    first, second = club.view().tables
    (us, them), elsewhere = club.names_at(first), first_at(club, 1)
    assert (club.orders, first.code, club.view(BOARD).signal) == ({}, None, None)
    assert club.view(us[0]).signal == club.view(us[1]).signal != club.view(them[0]).signal
    assert club.view(us[0]).signal.encode() not in msgspec.json.encode(club.heard[them[0]])
    club.wait(200)
    assert club.say(elsewhere, do.EnterResult(1, 1, (9, 0))) == "only_organiser"
    for name, scores, refusal in (
        (us[0], (2, 1), None), (them[0], (2, 1), None), (them[0], (1, 2), "result_is_in"),
    ):  # fmt: skip
        assert club.say(name, do.EnterResult(1, 1, scores)) == refusal
    assert club.view().round.stage == "last_hand"
    club.say(OLGA, do.EnterResult(1, second.number, (0, 2)))
    assert (club.view().round.stage, len(rows(club)), rows(club)[us[0]]) == ("done", 9, (1, 2))


@pytest.mark.parametrize(("seconds", "cut_short"), [(30, True), (61, False)])
def test_a_round_is_cut_short_only_if_the_organiser_ends_it_with_time_left(seconds, cut_short):
    club = Club.of(NAMES[:4], real_decks=True, minutes=1)
    club.start()
    club.wait(seconds)
    club.say(OLGA, do.EndRound(1))
    assert (club.view().round.stage, club.view().round.cut_short) == ("last_hand", cut_short)


def test_a_party_has_fifty_rounds_and_a_final_scored_in_points():
    club = Club.of(NAMES[:4])
    assert club.say(OLGA, do.Set(rules={"preset": "letters"})) == "party_needs_points"
    for _ in range(MOST_ROUNDS):
        club.start()
        club.enter((1, 0))
    assert (club.start(), club.start(final=True)) == ("too_many_rounds", None)


@pytest.mark.parametrize("seed", range(12))
def test_through_restarts_each_result_counts_once_and_no_unapproved_name_is_shown(seed):
    random = Random(seed)
    names = [f"Secret{n:02}" for n in range(random.randint(6, 12))]
    club = Club.of(names[:-2], seed, pairing=random.choice(["mixed", "standing", "fixed"]))
    late, approved, played, shown = names[-2:], set(), {}, []
    on_arrival = {}  # What the bot had won is not the latecomer's.

    def check_board():
        seen = msgspec.json.encode([club.heard.pop(BOARD, []), *shown]).decode()
        assert {name for name in names if name in seen} <= approved
        shown.clear()

    def meddle():
        here = [name for name in club.connected.values() if name in names]
        match random.choice(["restart", "restart", "approve", "come", "reload", "wait"]):
            case "restart":
                club.restart()
            case "approve":
                check_board()
                approved.add(name := random.choice(here))
                club.send(OLGA, do.Approve((club.id_of(name),)))
            case "come" if late:
                club.join(name := late.pop())
                if club.say(name, do.TakeSeat()) is None:
                    code = club.view(name).table.code
                    on_arrival[code, club.id_of(name)] = club.table(
                        code
                    ).state.progress.match.scores
            case "reload" if club.tables:
                random.choice([*club.tables.values()]).restart()
            case _:
                club.wait(random.randint(1, 3))

    for final in (False, False, False, True):
        assert club.start(final) is None
        while playing := [table for table in club.view().tables if not table.done]:
            table = random.choice(playing)
            if final:
                club.table(table.code).watch(BOARD, board=True, watch=False)
            if club.table(table.code).room.phase != "over":
                club.play_hand(table)
            shown += club.tables[table.code].heard.pop(BOARD, [])
            meddle()
        played |= {} if final else {table.code: table.teams for table in club.view().tables}
    check_board()

    expected = {}
    for code, drawn in played.items():
        (ended,) = (ended for save in club.tables[code].saves for ended in save.ended)
        for number, team in enumerate(drawn):
            for who in team:
                before = on_arrival.get((code, who.id), (0, 0, 0))
                score = ended.result.scores[number] - before[number]
                rounds, points = expected.get(who.id, (0, 0))
                expected[who.id] = rounds + 1, points + score
    assert {row.id: (row.rounds, row.points) for row in club.view().standings} == expected
