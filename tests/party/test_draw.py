from collections import Counter
from random import Random

import pytest

from kemps.party import draw


def rounds_of(people, rounds, seed):
    random, played = Random(seed), []
    for _ in range(rounds):
        played += draw.draw_mixed(range(1, people + 1), draw.History(played), random)
    return played


@pytest.mark.parametrize("people", [*range(3, 20), 199, 200])
def test_everyone_is_seated_in_fours_with_at_most_one_six_and_one_bot(people):
    ids, history, random = list(range(1, people + 1)), draw.History([]), Random(people)
    partners = dict.fromkeys(ids) | {1: 2, 2: 1, 3: 999}
    for tables in (
        draw.draw_mixed(ids, history, random),
        draw.draw_by_standing(ids, history),
        draw.draw_fixed(ids, partners, history, random),
    ):
        teams = [team for table in tables for team in table]
        assert sorted(id for team in teams for id in team) == ids
        assert sorted(map(len, tables))[:-1] == [2] * (len(tables) - 1)
        assert Counter(map(len, teams)) == Counter({2: people // 2, 1: people % 2})
        if people > 3:
            real = [team for table in draw.without_bot(tables, random) for team in table]
            assert sorted(id for team in real for id in team) == ids
            assert min(map(len, real)) == 2
    assert (1, 2) in teams


@pytest.mark.parametrize(("people", "rounds"), [(24, 8), (9, 4), (4, 3), (200, 12)])
def test_nobody_has_the_same_partner_twice(people, rounds):
    for seed in range(2 if people > 100 else 20):
        teams = [frozenset(team) for table in rounds_of(people, rounds, seed) for team in table]
        assert len(set(teams)) == len(teams), seed


def test_by_standing_the_first_plays_with_the_fourth_unless_they_just_have():
    first = draw.draw_by_standing([5, 6, 7, 8, 1, 2, 3, 4], draw.History([]))
    assert first == [((5, 8), (6, 7)), ((1, 4), (2, 3))]
    assert draw.draw_by_standing([5, 6, 7, 8], draw.History(first)) == [((5, 7), (6, 8))]
