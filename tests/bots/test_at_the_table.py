"""The built-in bots in a real room, with people and with each other."""

from random import Random

import pytest
from msgspec.structs import replace

from examples.reading import cuts_on_a_kept_signal
from kemps import GESTURES, Kemps, Rules, replay
from kemps.bots.levels import built_in
from kemps.bots.loading import load_bot
from kemps.room import Room
from kemps.simulate import Lineup, play_match, play_matches, summarise
from kemps.table import commands as do
from kemps.table.managed import managed_table
from kemps.table.messages import Gestured, Refused, Swapped, Swept
from kemps.table.pace import AWAY_MS
from tests.table.scene import ANN, BO, match

ANN_HAS_FOUR = ("9S 9H 9D 9C", "KS QS JS TS", "8S 7S 6S 5S", "4S 3S 2S AS")


class Overheard:
    def __init__(self, bot, log):
        self.bot, self.log = bot, log

    @property
    def due(self):
        return self.bot.due

    def hear(self, message, now):
        self.log.append(("heard", now, message))
        self.bot.hear(message, now)

    def act(self, now):
        commands = self.bot.act(now)
        self.log.append(("sent", now, commands))
        return commands


def bots_alone(seed, levels, recruit):
    room = Room(Random(seed), state=managed_table(levels, Rules()), recruit=recruit)
    room.order(do.Start(), 0)
    return room


def seat_0_in_one_hand(seed, level, change_secrets):
    log = []

    def recruit(seat, level, random):
        bot = built_in(level, random)
        return Overheard(bot, log) if seat == 0 else bot

    room = bots_alone(seed, [level] * 4, recruit)
    room.advance(1000)
    play, other = room._table._course.hand.play, Random(seed)
    if change_secrets:
        hand = play.hand
        hidden = [card for cards in hand.held[1:] for card in cards] + list(hand.stock[4:])
        other.shuffle(hidden)
        held = (hand.held[0], *(tuple(hidden[n : n + 4]) for n in (0, 4, 8)))
        play.hand = replace(hand, held=held, stock=hand.stock[:4] + tuple(hidden[12:]))
        faces = room._table._state.faces
        faces.choose(1, other.choice([g for g in GESTURES if g != faces.gestures[1]]))
        play.signals = faces.gestures
    room.advance(20_000)
    return log


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_hidden_cards_and_signals_change_nothing_until_something_visible_differs(level):
    acts_compared = 0
    for seed in range(100):
        one, other = (seat_0_in_one_hand(seed, level, change) for change in (False, True))
        for mine, theirs in zip(one, other, strict=False):
            if mine != theirs:
                break
            acts_compared += mine[0] == "sent"
        first = min(mine, theirs, key=lambda entry: entry[1])
        assert mine != theirs
        assert first[0] == "heard", "it acted differently before it had seen any difference"
    assert acts_compared >= 15


@pytest.mark.parametrize("pace", ["normal", "relaxed"])
def test_a_normal_bot_answers_a_persons_first_signal_within_three_seconds(pace):
    def answered(seed):
        scene = match(people=1, seed=seed, pace=pace).deal(ANN_HAS_FOUR)
        scene.wait(Random(seed).uniform(0, 6000))
        scene.send(ANN, do.Signal(scene.view().hand))
        scene.wait(3000)
        view = scene.view()
        call = view.called or (view.reveal and view.reveal.call)
        return isinstance(call, Kemps) and call.seat == 2

    assert sum(map(answered, range(100))) >= 85


def test_a_bot_repeats_its_signal_to_a_person_who_does_not_see_it():
    held = ("8S 7S 6S 5S", "KS QS JS TS", "9S 9H 9D 9C", "4S 3S 2S AS")
    scene = match(people=1, pace="untimed").deal(held)
    scene.wait(15_000)
    signal = Gestured(2, scene.view().you.signal)
    assert scene.all(ANN, Gestured).count(signal) >= 4


@pytest.mark.parametrize("seed", range(10))
def test_with_no_clock_the_bots_pass_again_after_every_swap(seed):
    scene = match(people=1, seed=seed, pace="untimed").deal()
    for _ in range(3):
        scene.wait(20_000)
        if play := scene.play:
            scene.say(ANN, scene.swap(scene.cards_of(ANN)[0], play.hand.middle[0]))
    scene.wait(60_000)
    if play := scene.play:
        assert play.passed == {1, 2, 3}
        scene.say(ANN, do.Pass(scene.view().hand, play.middle))
        assert scene.all(ANN, Swept)
    else:
        assert scene.view().reveal.call


def test_a_stand_in_takes_up_a_hand_from_one_view():
    held = ("8S 7S 6S 5S", "9S 9H 9D 2C", "KS QS JS TS", "4S 3S 2S AS")
    scene = match(people=4, pace="untimed").deal(held, "9C 2D 5H KH")
    scene.drop(BO)
    scene.wait(AWAY_MS + 20_000)
    assert [(m.seat, m.take) for m in scene.all(ANN, Swapped)] == [(1, "9C")]
    assert Gestured(1, scene.state.faces.secrets[1].signal) in scene.all(ANN, Gestured)


@pytest.mark.parametrize("players", [4, 6, 8, 10, 12])
@pytest.mark.parametrize(
    ("preset", "pace"), [("classic", "normal"), ("letters", "untimed"), ("carre-coupe", "relaxed")]
)
def test_bots_finish_a_match_at_any_table(players, preset, pace):
    seats = (("easy", "normal", "hard") * 4)[:players]
    played = play_match(Lineup(seats, Rules.preset(preset), pace), seed=1)
    assert played.winners == replay(played.record).match.winners != ()


def test_bots_break_no_rule_and_are_refused_only_when_they_lose_a_race():
    log = []
    room = bots_alone(1, ["hard"] * 4, lambda _, level, r: Overheard(built_in(level, r), log))
    room.advance(3_600_000)
    refusals = {entry[2].why.key for entry in log if isinstance(entry[2], Refused)}
    assert replay(room.record()).match.over
    assert refusals <= {"error.card_gone", "error.stale"}


def run(*teams, matches, rules=None):
    lineup = Lineup.of(*teams, rules=rules)
    return summarise(lineup, play_matches(lineup, matches, seed=1))


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_usually_beats_the_one_below(better, worse):
    assert 0.65 <= run(better, worse, matches=60).win_rates[0] <= 0.92


def test_normal_bots_make_a_lively_game():
    summary = run("normal", "normal", matches=40)
    ends = summary.endings
    assert ends["right_cut"] >= 0.15 * summary.hands
    assert ends["wrong_cut"] + ends["wrong_kemps"] < 0.2 * summary.hands
    assert 20 <= summary.hand_seconds.mean <= 60


@pytest.mark.parametrize("trick", ["CutOnTwo", "KempsOnAnything", "AlwaysSignalling"])
def test_a_trick_that_calls_blindly_loses(trick):
    # With letters, since points have no floor: a team that calls wrongly can drag a match on.
    summary = run(
        load_bot(f"examples/tricks.py:{trick}"), "normal", matches=20, rules=Rules.preset("letters")
    )
    assert summary.wins[1] >= 16


@pytest.mark.parametrize(("trick", "matches"), [("AlwaysGesturing", 20), ("AlwaysSwapping", 60)])
def test_a_trick_that_makes_noise_loses(trick, matches):
    wins = run(load_bot(f"examples/tricks.py:{trick}"), "normal", matches=matches).wins
    assert wins[1] > wins[0]


def test_hard_bots_cut_more_and_more_on_a_signal_that_never_changes():
    by_hand = cuts_on_a_kept_signal(matches=150, seed=1)
    first, last = by_hand[0], [sum(column) for column in zip(*by_hand[-4:], strict=True)]
    assert last[0] / last[1] > first[0] / first[1] + 0.15
