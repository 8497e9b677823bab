"""The page's code against Python's, with no browser."""

import json
from random import Random

import msgspec
import pytest

from kemps import PRESETS, InvalidInput, Rules, ScoreSheet
from kemps.game.names import read_name
from kemps.game.scoring import Outcome
from tests.pages_build import deno
from tests.web.kitchen import ODD_NAMES

ADD_UP = """async (sheets) => {
  const { addUp, dealerAfter } = await import("./saved/sheets/scoring.ts");
  const { newSheet } = await import("./saved/sheets/sheet.ts");
  const { SAVED_SHEET, toSave } = await import("./saved/sheets/format.ts");
  const { readSaved } = await import("./kit/formats.ts");
  return sheets.map(({ teams, rules, entries }) => {
    const sheet = newSheet(teams.map((name) => ({ name, players: ["", ""] })), rules);
    const now = addUp(readSaved(SAVED_SHEET, JSON.stringify(toSave({ ...sheet, entries }))));
    const { team, player } = dealerAfter(now.running.length, teams.length);
    const named = (some) => some.map((number) => teams[number]);
    const dealer = team + player * teams.length;
    return [now.scores, named(now.winners), named(now.losers), now.running.length, dealer];
  });
}"""


@pytest.fixture
def in_deno(tmp_path):
    """Gives what a function of the pages' modules makes of a value."""

    def call(function, value):
        file = tmp_path / "value.json"
        file.write_bytes(msgspec.json.encode(value))
        script = f"""await import("./build/before-tests.ts");
          const value = JSON.parse(Deno.readTextFileSync(Deno.args[0]));
          console.log(JSON.stringify(await ({function})(value)));"""
        done = deno("eval", script, str(file))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return call


def random_sheet(random):
    teams = random.randint(2, 6)
    house = {
        "scoring": random.choice(["points", "letters"]),
        "target": random.randint(1, 9),
        "word": random.choice(["A", "PIG", "Carré", "किताब", "𠮷野家", "ABCDEFGHIJKL"]),
        "doubles": random.random() < 0.5,
    }
    chosen = dict(random.sample(sorted(house.items()), random.randint(0, 4)))
    chosen |= {"floor": random.random() < 0.5, "wrong_call": random.choice(["lose", "pay"])}
    accuracy = random.choice([0.2, 0.7])
    rules = Rules.preset(random.choice(PRESETS), name_signal=False, **chosen)

    def entry():
        team, other = random.sample(range(teams), 2)
        right, double = random.random() < accuracy, rules.doubles and random.random() < 0.3
        kemps = Outcome(team, "kemps", right, None, double)
        return random.choice([kemps, kemps, Outcome(team, "cut", right, other, double), None])

    return ScoreSheet(list("ABCDEF"[:teams]), rules, [entry() for _ in range(random.randrange(30))])


def test_the_page_and_python_agree_on_random_sheets(in_deno):
    random = Random(3)
    sheets = [random_sheet(random) for _ in range(600)]
    assert 100 < sum(sheet.counted < len(sheet.entries) for sheet in sheets) < 500
    by_points = [sheet for sheet in sheets if sheet.over and sheet.rules.scoring == "points"]
    assert sum(max(sheet.scores) < sheet.rules.target for sheet in by_points) > 10
    assert sum(len(sheet.winners) > 1 for sheet in by_points) > 10
    assert in_deno(ADD_UP, sheets) == [
        [list(sheet.scores), list(sheet.winners), list(sheet.losers), sheet.counted, sheet.dealer]
        for sheet in sheets
    ]


def test_the_page_and_python_tidy_names_alike(in_deno):
    def tidy(typed):
        try:
            return read_name(typed)
        except InvalidInput as error:
            return "" if error.text.key == "error.name_empty" else None

    typed = [*ODD_NAMES, " a \t b\n", "e\u0301", "\u202eab", "\u200b", "x" + "\u0301" * 30]
    typed += ["👨‍👩‍👧" * 24, "👨‍👩‍👧" * 25, "می\u200cروم"]
    read = "async (names) => names.map((await import('./game/names.ts')).readName)"
    assert in_deno(read, typed) == list(map(tidy, typed))


def test_the_page_and_python_shout_alike(in_deno):
    tables = [*map(Rules.preset, PRESETS), Rules(kemps_call="OK", cut_call="constructor")]
    shout = """async (tables) => {
      const { spoken } = await import("./game/rules.ts");
      return tables.map((rules) => ["kemps", "cut"].map((call) => spoken(rules, call, true)));
    }"""
    assert in_deno(shout, tables) == [
        [str(rules.spoken(call, double=True)) for call in ("kemps", "cut")] for rules in tables
    ]
