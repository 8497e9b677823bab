"""The protocol's JSON Schema as TypeScript declarations, against which the pages are checked."""

import json
import sys
from typing import Any

from kemps.client.schema import definitions
from kemps.party import commands as party_commands
from kemps.party import messages as party_messages
from kemps.table import commands, messages
from kemps.talk import messages as talk

PROTOCOLS = {
    "table": (commands.Incoming, messages.Message),
    "party": (party_commands.Incoming, party_messages.Message),
    "talk": (talk.Incoming, talk.Message),
}
"""By the folder of the pages that speak each."""

_HEADER = "// Made from the protocol's schema by scripts/protocol. It is never sent to a browser.\n"
_SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def declarations(folder: str) -> str:
    parts = definitions(*PROTOCOLS[folder])
    return _HEADER + "".join(_declare(name, part) for name, part in parts.items())


def _declare(name: str, part: dict[str, Any]) -> str:
    if "properties" not in part:
        kinds = "".join(f"\n  | {_type(kind)}" for kind in part["anyOf"])
        return f"\nexport type {_name(name)} ={kinds};\n"
    fields = part["properties"]
    # Commands, calls and texts leave their defaults out. All else is sent whole.
    present = part["required"] if "do" in fields or name == "Text" else fields
    lines = "".join(
        f"  {field}{'' if field in present else '?'}: {_type(kind)};\n"
        for field, kind in fields.items()
    )
    return f"\nexport type {_name(name)} = {{\n{lines}}};\n"


def _name(reference: str) -> str:
    """Two types of one name go by their modules: `kemps.game.moves.Cut` is `MovesCut`."""
    words = reference.rpartition("/")[2].split(".")[-2:]
    return "".join(word[0].upper() + word[1:] for word in words)


def _type(kind: dict[str, Any]) -> str:
    match kind:
        case {"$ref": reference}:
            return _name(reference)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": kinds}:
            return " | ".join(map(_type, kinds))
        case {"type": "array", "items": item}:
            return f"Array<{_type(item)}>"
        case {"type": "object"}:
            values = kind.get("additionalProperties")
            return f"{{ [key: string]: {_type(values) if values else 'unknown'} }}"
        case {"type": "null"}:
            return "null"
    return _SCALARS[kind["type"]]


if __name__ == "__main__":
    sys.stdout.buffer.write(declarations(sys.argv[1]).encode())
