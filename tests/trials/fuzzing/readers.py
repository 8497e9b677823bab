"""Each reader takes a seed's inputs, and yields what came of each. An exception is a fault."""

import json
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from kemps import BadRecord, KempsError, read_record, replay
from kemps.game.errors import as_answer
from kemps.game.story import tell_story
from kemps.party import commands as party
from kemps.table.commands import read_with
from kemps.talk import messages as talk
from tests.pages_build import deno
from tests.party.club import BOARD, OLGA, Club
from tests.talk.test_channel import Talking, key
from tests.trials.fuzzing.spoiling import plausible, spoiled

ROOT = Path(__file__).parents[3]
MOST_MIB = 512
HISTORY, SHEET = (
    json.loads((ROOT / f"tests/web/saved/{name}-1.json").read_bytes())
    for name in ("history", "sheet")
)
RECORDS = [
    *(json.loads(file.read_bytes()) for file in sorted(ROOT.glob("tests/game/cases/*.json"))),
    *(match["record"] for match in HISTORY["matches"] if match["record"]),
]
SERIES = SHEET | {"series": "a", "number": 1, "ancestry": "b.1 c.2", "basis": "d.1"}
SERIES |= {"others": [SERIES | {"number": 3, "gap": {"back": 2, "wins": [0, 1, 0]}}]}
PARTY_COMMANDS, TALK_COMMANDS = map(msgspec.inspect.type_info, (party.Command, talk.Command))


@contextmanager
def _reading(data):
    try:
        yield
    except Exception as error:
        error.add_note(f"The input began {data[:2000]!r}")
        raise


def records(random):
    for _ in range(200):
        data = spoiled(random, random.choice(RECORDS), random.randint(1, 3))
        with _reading(data):
            try:
                record = read_record(data)
                story = tell_story(record)
            except BadRecord as error:
                assert str(error).encode() and msgspec.json.encode(as_answer(error))
                yield "refused"
            else:
                assert msgspec.json.encode(story)
                assert replay(read_record(record.to_json())).match == replay(record).match
                yield "taken"


def party_commands(random):
    names = [f"P{n}" for n in range(random.randint(3, 11))]
    club = Club.of(names, random.random(), real_decks=random.random() < 0.5)
    for _ in range(200):
        if not (here := [name for name in club.connected.values() if name != BOARD]):
            return
        name = OLGA if OLGA in here and random.random() < 0.7 else random.choice(here)
        data = spoiled(random, plausible(random, PARTY_COMMANDS), random.choice([0, 0, 1]))
        with _reading(data):
            refused, before = True, club.saved
            with suppress(KempsError):
                said = read_with(party.DECODER, data)
                refused = not isinstance(said, party.Command) or club.say(name, said)
            assert not refused or club.saved == before
            club.wait(random.choice([0] * 20 + [1, 1, 40]))
            if random.random() < 0.02:
                club.restart()
            for heard in club.heard.values():
                assert msgspec.json.encode(heard[-3:])
        yield "refused" if refused else "taken"


def talk_commands(random):
    table = Talking(real=random.random() < 0.5)
    table.arrive("Watcher", watch=True)
    for now in range(0, 200_000, 200):
        name = random.choice(list(table.names.values()))
        data = spoiled(random, plausible(random, TALK_COMMANDS), random.choice([0, 1]))
        with _reading(data):
            try:
                said = read_with(talk.DECODER, data)
                if not isinstance(said, talk.Command):
                    continue
                mail = table.channel.command(key(name), said, now)
            except KempsError as error:
                assert msgspec.json.encode(error.text) and table.channel.news() == []
                yield "refused"
                continue
            if not isinstance(said, talk.Report) and said.to is not None:
                assert {table.id(table.names[to]) for to, _ in mail} <= {table.id(name), said.to}
            assert msgspec.json.encode(table.note(mail))
        yield "taken"


def _in_deno(reader, samples, random):
    inputs = [spoiled(random, random.choice(samples), random.randint(1, 3)) for _ in range(1000)]
    with TemporaryDirectory() as folder:
        file = Path(folder, "inputs.json")
        file.write_text(json.dumps([data.decode(errors="replace") for data in inputs]))
        options = (
            "--no-check",
            "--frozen",
            "--allow-read",
            f"--v8-flags=--max-old-space-size={MOST_MIB}",
        )
        script = str(Path(__file__).with_name("pages.js"))
        done = deno(
            "run",
            "--config=deno.json",
            *options,
            "--preload=./build/before-tests.ts",
            script,
            reader,
            str(file),
        )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


IN_PYTHON = {"records": records, "party": party_commands, "talk": talk_commands}
READERS = IN_PYTHON | {
    "sheets": partial(_in_deno, "sheets", [SHEET, SERIES]),
    "histories": partial(_in_deno, "histories", [HISTORY]),
}
