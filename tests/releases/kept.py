"""Opening what `keep.py` has kept of a release."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from tests.server.caller import Caller
from tests.serving import serving

SINCE_0_2 = [Path(__file__).with_name(release) for release in ("0.2", "0.3")]
"""Their folders have the same files."""
# Or the lobby would expire, as any does in the end.
USED_TODAY = "UPDATE tables SET touched = 1e12"


@contextmanager
def serving_kept(kept, request, tmp_path):
    """A server on the release's database, and what each person there was last shown."""
    if request.param == "sqlite":
        database = shutil.copy(kept / "sqlite.db", tmp_path)
        with closing(sqlite3.connect(database)) as file, file:
            file.execute(USED_TODAY)
    else:
        running = request.getfixturevalue("postgres")
        database, dump = running.new_database(), (kept / "postgres.sql").read_bytes()
        running.run("psql", "-v", "ON_ERROR_STOP=1", database, input=dump)
        running.run("psql", database, "-c", USED_TODAY)
    with serving(tmp_path, "--database", database) as url:
        yield url, json.loads((kept / f"{request.param}.json").read_bytes())


def holds(new, old):
    """Whether all that the release had is still there. There may be more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def lasting(view):
    """A hand in play was never stored."""
    kept = "rules pace host match played scores dealer ending real_faces locked awaiting_seat"
    you = view["you"] and {key: view["you"][key] for key in view["you"] if key != "cards"}
    seats = [seat and [seat["name"], seat["character"], seat["bot"]] for seat in view["seats"]]
    reveal = {"reveal": view["reveal"]} if view["reveal"] else {}
    return {key: view[key] for key in kept.split()} | {"you": you, "seats": seats} | reveal


async def come_back(http, url, table):
    callers = [Caller(http, f"{url}t/{table['code']}", None) for _ in table["people"]]
    for caller, person in zip(callers, table["people"], strict=True):
        caller.token = person["token"]
        await caller.join()
    return callers
