import random

import pytest

from kemps import InvalidInput, Rules, read_record, replay
from kemps.bots import Bot, BotFailed, Gestured
from kemps.simulate import Lineup, Played, play_match, play_matches, summarise
from kemps.simulate.summary import wilson
from kemps.table.names import CAST

SHORT = Lineup.of("hard", "easy", rules=Rules(target=2))


def test_a_seed_gives_the_same_matches_on_any_number_of_cores():
    one, three = (list(play_matches(SHORT, 12, 7, cores=cores, records=True)) for cores in (1, 3))
    assert one == three
    assert len({played.record.to_json() for played in one}) == 12
    assert play_match(SHORT, 8) != one[0] == play_match(SHORT, 7)


def test_a_bot_that_uses_the_random_module_follows_the_seed_and_leaves_the_module_alone():
    class Whimsical(Bot):
        def choose(self, table):
            return random.choice([None, (table.cards[0], random.choice(table.middle))])

    lineup, before = Lineup.of(Whimsical, "normal", rules=Rules(target=1)), random.getstate()
    first = play_match(lineup, 1)
    assert random.getstate() == before
    random.random()
    assert play_match(lineup, 1) == first


def test_a_record_replays_to_the_same_result():
    played = play_match(SHORT, 1)
    again = replay(read_record(played.record.to_json()))
    assert (again.match.winners, len(again.hands)) == (played.winners, len(played.hands))


def test_the_length_of_a_match_is_the_tables_own_clock():
    lines = []
    played = play_match(SHORT, 1, trace=lines.append)
    assert played.ms / 1000 == pytest.approx(float(lines[-1].split()[0]) + 1.2, abs=0.05)


def test_matches_that_nobody_can_win_are_counted_as_unfinished():
    lineup = Lineup((Bot,) * 4, most_minutes=2)
    summary = summarise(lineup, play_matches(lineup, 3, 1))
    assert (summary.unfinished, summary.wins, summary.table_seconds) == (3, (0, 0), 360)
    assert summary.endings["stock_out"] == summary.hands > 0


def test_a_bot_that_raises_is_named_with_its_match_and_seed():
    class Clumsy(Bot):
        def choose(self, table):
            raise RuntimeError("dropped the cards")

    with pytest.raises(BotFailed, match=r"(?s)Match 1 of seed 5.*Clumsy.*dropped the cards"):
        play_match(Lineup.of("easy", Clumsy), 5)


def test_the_summary_adds_up():
    matches = [
        Played((0,), (("right_kemps", 10_000), ("wrong_cut", 20_000)), 40_000, None),
        Played((), (("right_kemps", 60_000),), 80_000, None),
    ]
    summary = summarise(Lineup(("hard", "easy", "normal", "easy")), matches)
    assert summary.teams == ("hard+normal", "easy")
    assert (summary.wins, summary.win_rates, summary.unfinished) == ((1, 0), (0.5, 0), 1)
    assert (summary.endings["right_kemps"], summary.hands, summary.table_seconds) == (2, 3, 120)
    seconds = summary.hand_seconds
    assert (seconds.mean, seconds.median, seconds.p90) == (30, 20, 60)


def test_each_teams_calls_are_counted_and_those_that_followed_a_signal():
    class Boaster(Bot):
        def react(self, table, message):
            if message == Gestured(table.partner, table.signal):
                return table.kemps()
            return table.send_signal() if table.playing else None

    class Hasty(Bot):
        def react(self, table, message):
            return table.cut(table.opponents[0]) if table.playing else None

    for kind, ending, after_signal in ((Boaster, "wrong_kemps", 5), (Hasty, "wrong_cut", 0)):
        lineup = Lineup.of(Bot, kind)
        summary = summarise(lineup, [play_match(lineup, 1)])
        assert summary.wins == (1, 0), "the floor ends it"
        assert [calls[ending] for calls in summary.team_endings] == [0, 5]
        assert summary.after_signal[ending] == after_signal


def test_the_floor_is_on_unless_the_rules_say_no():
    assert Lineup.of("easy", "easy", rules=Rules(target=2)).rules.floor
    assert not Lineup.of("easy", "easy", rules=Rules(floor=False)).rules.floor


def test_characters_are_drawn_for_each_match_unless_they_are_chosen():
    lineup = Lineup(("easy",) * 4, most_minutes=0.1, characters=(None, 7))
    casts = [play_match(lineup, 1, n).record.players for n in range(100)]
    assert {cast[1] for cast in casts} == {"Ruth"}
    assert {cast[0] for cast in casts} == {cast[3] for cast in casts} == {*CAST} - {"Ruth"}
    assert all(len(set(cast)) == 4 for cast in casts)


@pytest.mark.parametrize("characters", [(1, 1), (12,), ("Max",), (0, 1, 2, 3, 4)])
def test_characters_that_cannot_be_seated_are_refused(characters):
    with pytest.raises(InvalidInput, match="0 to 11"):
        Lineup(("easy",) * 4, characters=characters)


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == (0.4038, 0.5962)
    assert wilson(0, 20) == (0, 0.1611)


@pytest.mark.parametrize("seats", [("easy",) * 5, ("easy", "easy", "easy", "genius"), (dict,) * 4])
def test_a_lineup_that_cannot_play_is_refused(seats):
    with pytest.raises(InvalidInput):
        Lineup(seats)


def test_a_lineup_reads_its_rules_and_pace_before_any_match():
    assert Lineup.of("easy", "hard", rules="letters").rules == Rules.preset("letters", floor=True)
    with pytest.raises(InvalidInput, match="normal, relaxed, untimed"):
        Lineup(("easy",) * 4, pace="fast")
