"""The interface for a bot of one's own."""

import sys

import pytest

from kemps import InvalidInput
from kemps.bots import Bot, BotFailed, Gestured, Swapped
from kemps.bots.loading import load_bot
from kemps.table import commands as do
from tests.bots.alone import LEFT, ME, PARTNER, Alone


class Eager(Bot):
    def choose(self, table):
        return (table.cards[0], "3D") if "3D" in table.middle else None

    def react(self, table, message):
        return table.kemps() if isinstance(message, Gestured) else None


def test_it_gets_a_persons_delay_unless_that_is_switched_off():
    slow, instant = Alone(kind=Eager), Alone(kind=Eager, instant=True)
    for bot in (slow, instant):
        bot.gesture(PARTNER, "wink")
        bot.wait(4000)
    assert 700 < slow.times(do.Kemps)[0] < 1400
    assert slow.times(do.Swap)[0] > 1800
    assert max(instant.times(do.Kemps)[0], instant.times(do.Swap)[0]) < 100


def test_even_an_instant_bot_stays_inside_the_rate_limit():
    assert 100 < len(Alone(kind=Eager, instant=True).wait(10_000).sent) < 200


def test_a_bot_that_does_nothing_still_passes_after_every_change():
    bot = Alone(kind=Bot).wait(4000)
    bot.swap(LEFT, "3C", "3D")
    bot.wait(4000).sweep("2D 7H 8H JH")
    assert [p.cards[0] for p in bot.wait(4000).all(do.Pass)] == ["3D", "3C", "2D"]


def test_the_table_already_reflects_the_message():
    seen = []

    class Looker(Bot):
        def react(self, table, message):
            if isinstance(message, Swapped):
                seen.append((table.cards, table.middle, table.now))

    Alone(kind=Looker).wait(50).swap(ME, "5H", "4H", slot=1)
    assert seen == [(("2S", "4H", "8D", "JC"), ("3D", "5H", "6C", "7S"), 50)]


@pytest.mark.parametrize(
    ("method", "answer", "told"),
    [
        ("react", lambda table: 1 / 0, "ZeroDivisionError"),
        ("choose", lambda table: sys.exit(3), "SystemExit"),
        ("choose", lambda table: "9S 3D", "TypeError"),
        ("choose", lambda table: (0, 1), "give"),
        ("react", lambda table: "kemps", "'kemps' is not a command"),
        ("react", lambda table: do.End(), "is not a command"),
        ("react", lambda table: table.decoy("sneeze"), "sneeze"),
        ("react", lambda table: table.cut(-1), "at"),
    ],
)
def test_a_bot_that_fails_is_reported_by_name(method, answer, told):
    broken = type("Broken", (Bot,), {method: lambda self, table, *_: answer(table)})
    with pytest.raises(BotFailed, match=rf"(?s):Broken failed.*{told}"):
        Alone(kind=broken).wait(4000)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    return tmp_path


def test_a_bot_is_found_by_level_module_or_file(folder):
    (folder / "found_bot.py").write_text("from kemps.bots import Bot\nclass Mine(Bot): ...")
    assert load_bot(" HARD ") == "hard"
    assert load_bot("found_bot:Mine") is load_bot(f"{folder / 'found_bot.py'} : Mine")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("genius", "not a bot"),
        ("nowhere.at_all:Mine", "Cannot find nowhere.at_all"),
        ("nowhere.py:Mine", "Cannot find nowhere.py"),
        ("./nowhere:Mine", "Cannot find ./nowhere"),
        ("json:JSONDecoder", "no subclass"),
        ("random.py:Mine", "Rename the file"),
        ("mine.v2.py:Mine", "a dot in its name"),
    ],
)
def test_a_bot_that_cannot_be_found_says_why(folder, typed, told):
    (folder / "random.py").touch()
    (folder / "mine.v2.py").touch()
    with pytest.raises(InvalidInput, match=told):
        load_bot(typed)


def test_a_missing_import_inside_the_bot_is_not_taken_for_a_missing_bot(folder):
    (folder / "needy_bot.py").write_text("import no_such_library")
    with pytest.raises(BotFailed, match=r"(?s)needy_bot:Mine failed.*no_such_library"):
        load_bot("needy_bot:Mine")


def test_a_bot_that_exits_as_it_is_imported_is_reported(folder):
    (folder / "quitting_bot.py").write_text("raise SystemExit")
    with pytest.raises(BotFailed, match=r"(?s)quitting_bot:Mine failed.*SystemExit"):
        load_bot("quitting_bot:Mine")
