"""The protocol as a JSON Schema, made from the types that the server reads and writes."""

import sys
from typing import Any

import msgspec

from kemps.table.commands import PROTOCOL, Incoming
from kemps.table.messages import Message


def definitions(from_client: Any, from_server: Any) -> dict[str, Any]:
    (command, message), parts = msgspec.json.schema_components([from_client, from_server])
    return {"FromClient": command, "FromServer": message, **parts}


def schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The Kemps socket protocol, version {PROTOCOL}",
        "description": "One frame. A client sends FromClient, and receives FromServer.",
        "anyOf": [{"$ref": "#/$defs/FromClient"}, {"$ref": "#/$defs/FromServer"}],
        "$defs": definitions(Incoming, Message),
    }


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(schema())) + b"\n")
