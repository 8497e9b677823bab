"""The protocol's document and schema say what the code does."""

import json
import re
from pathlib import Path
from typing import get_args

import msgspec
from jsonschema import Draft202012Validator

from kemps import Rules
from kemps.client.schema import schema
from kemps.simulate import Lineup, play_match
from kemps.table.commands import PROTOCOL, Incoming, read_command
from kemps.table.messages import Message, View

DOCS = Path(__file__).parents[1] / "docs"
SCHEMA = json.loads((DOCS / "protocol.schema.json").read_bytes())
PAGE = (DOCS / "protocol.md").read_text(encoding="utf-8")


def validator(side):
    return Draft202012Validator({"$ref": f"#/$defs/{side}", "$defs": SCHEMA["$defs"]})


def test_the_schema_file_is_up_to_date():
    rewrite = "scripts/protocol"
    same = json.loads(msgspec.json.encode(schema())) == SCHEMA
    assert same, f"The schema is out of date. Rewrite it with: {rewrite}"


def test_the_schema_fits_a_real_match_and_refuses_what_the_server_refuses():
    Draft202012Validator.check_schema(SCHEMA)
    lines, sides = [], {"saw": validator("FromServer"), "sent": validator("FromClient")}
    play_match(Lineup.of("hard", "hard", rules=Rules(target=2)), 1, trace=lines.append)
    assert len(lines) > 50
    for line in lines:
        verb, frame = line.split(maxsplit=4)[3:]
        sides[verb].validate(json.loads(frame))
    for bad in ({"do": "swap", "hand": 1}, {"do": "cut", "hand": 1, "at": -1}, {"is": "ping"}):
        assert not sides["sent"].is_valid(bad)


def test_the_page_names_the_version_and_every_kind_and_field():
    assert f"version {PROTOCOL}" in PAGE
    for kind in (*get_args(Incoming), *get_args(Message)):
        row = re.search(rf"^\| `{kind.__struct_config__.tag}` .*", PAGE, re.MULTILINE)
        assert row, kind
        for field in set(kind.__struct_fields__) - {"id"}:
            assert re.search(rf"`{field}\??`", PAGE if kind is View else row[0]), (kind, field)


def test_the_pages_example_frames_are_valid():
    frames = re.findall(r"^([→←]) (\{.*\})$", PAGE.replace(", …}", "…"), re.MULTILINE)
    assert len(frames) > 5
    for arrow, frame in frames:
        validator("FromClient" if arrow == "→" else "FromServer").validate(json.loads(frame))
        if arrow == "→":
            read_command(frame)
