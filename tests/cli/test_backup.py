"""`kemps backup` and `kemps restore`, on both databases."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from kemps import KempsError
from kemps.store import backup
from kemps.store.opening import open_store
from tests.server.caller import party, play_hand, start
from tests.server.conftest import http
from tests.server.crowd import night
from tests.server.test_survival import come_back, lasting
from tests.serving import KEMPS, Server
from tests.store.postgres import database, pgbouncer, postgres

__all__ = ["database", "http", "postgres"]

RELEASES = Path(__file__).parents[1] / "releases"
PARTY = RELEASES / "0.2/party.db"


def kemps(*arguments, before=()):
    done = subprocess.run([*before, *KEMPS, *arguments], capture_output=True, text=True, timeout=60)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


def change(file, script):
    with closing(sqlite3.connect(file)) as opened:
        opened.executescript(script)


async def contents(where):
    opened = (await open_store(str(where))).database
    names = "tables", "hands", "endings", "results"
    rows = [sorted(await opened.rows(f"SELECT * FROM {name}"), key=repr) for name in names]
    await opened.close()
    return rows


@pytest.fixture
async def last(tmp_path):
    """A good backup, in a folder of its own."""
    (tmp_path / "kept").mkdir()
    live = shutil.copy(PARTY, tmp_path / "live.db")
    file = tmp_path / "kept/last"
    await backup.back_up(str(live), file)
    return file


async def test_a_table_and_a_party_come_back_from_a_backup_taken_in_play(
    http, tmp_path, database, postgres
):
    """Each kind of database is restored into the other."""
    file = tmp_path / "backup"
    other = str(tmp_path / "new/kemps.db") if "://" in database else postgres.new_database()
    with Server(tmp_path, "--database", database) as server:
        (ann,) = await start(await party(http, server.url, 1))
        await play_hand([ann])
        async with night(http, server.url, 4, Random(1)) as crowd:
            await crowd.play(1)
            before, standings = lasting(ann.view), crowd.organiser.view["standings"]
            umask = "sh", "-c", 'umask 0; exec "$@"', "sh"
            saving = "backup", file, "--database", database
            assert (await asyncio.to_thread(kemps, *saving, before=umask))[0] == 0
            await play_hand([ann])
    assert file.stat().st_mode & 0o777 == 0o600
    said = f"Restored into {other.replace('kemps@', '')}. Tables and parties: 3.\n"
    assert kemps("restore", file, "--database", other) == (0, said)
    with Server(tmp_path, "--database", other, port=server.port):
        assert lasting((await come_back(ann)).view) == before
        assert (await come_back(crowd.organiser)).view["standings"] == standings
        assert len(standings) == 4
        await play_hand([ann])


@pytest.mark.parametrize(
    "old", ["0.1/sqlite.db", "0.1/rematch.db", "0.2/party.db", "0.3/sqlite.db"]
)
async def test_every_row_of_any_release_makes_the_round_trip(tmp_path, database, old):
    source, file = shutil.copy(RELEASES / old, tmp_path / "old.db"), tmp_path / "backup"
    await backup.back_up(str(source), file)
    assert source.read_bytes() == (RELEASES / old).read_bytes()
    await backup.restore_into(database, file)
    await backup.back_up(database, file)
    await backup.restore_into(str(again := tmp_path / "again.db"), file)
    assert await contents(again) == await contents(database) == await contents(source) != [[]] * 4


async def test_both_work_through_a_pooler(postgres, tmp_path, last):
    with pgbouncer(postgres, postgres.new_database()) as pooled:
        restored = await backup.restore_into(pooled, last)
        assert [await backup.back_up(pooled, tmp_path / "b") for _ in range(4)] == [restored] * 4


async def test_what_is_saved_during_a_backup_goes_on_and_is_not_half_in_it(
    database, tmp_path, last, monkeypatch
):
    await backup.restore_into(database, last)
    before, live = await contents(database), (await open_store(database)).database
    copy_into = backup.copy_into

    async def copy_while_playing(connection, snapshot):
        async def batches(table):
            await live.rows("INSERT INTO tables (code, touched) VALUES ($1, 0)", table)
            await live.rows("INSERT INTO hands VALUES ($1, 1, 1, '{}')", table)
            async for batch in snapshot.batches(table):
                yield batch

        await copy_into(connection, snapshot._replace(batches=batches))

    monkeypatch.setattr(backup, "copy_into", copy_while_playing)
    await backup.back_up(database, tmp_path / "backup")
    await live.close()
    assert await contents(tmp_path / "backup") == before != await contents(database)


async def test_a_failed_backup_leaves_the_last_one_whole_and_nothing_else(tmp_path, last):
    was, live = last.read_bytes(), tmp_path / "live.db"
    full_disk = "sh", "-c", 'ulimit -f 70; exec "$@"', "sh"
    failures = [
        (kemps("backup", last, "--database", live, before=full_disk), "earlier backup is as it"),
        (kemps("backup", last, "--database", tmp_path / "typo.db"), "no kemps database at"),
        (kemps("backup", last, "--database=postgresql://a:secret@127.0.0.1:1/k"), "Cannot back up"),
        (kemps("backup", last.parent, "--database", live), "not an ordinary file"),
        (kemps("backup", last.parent / "no/such", "--database", live), "No such file"),
    ]
    live.write_bytes(PARTY.read_bytes()[:-9000])
    failures.append((kemps("backup", last, "--database", live), "Cannot back up"))
    for (status, said), words in failures:
        assert (status, words in said, "secret" in said) == (1, True, False), said
    assert (last.read_bytes(), [*last.parent.iterdir()]) == (was, [last])
    assert not (tmp_path / "typo.db").exists()


@pytest.mark.parametrize("name", ["live.db", "live.db-wal", "link", "other.db"])
async def test_a_backup_never_replaces_a_database(tmp_path, name):
    live = shutil.copy(PARTY, tmp_path / "live.db")
    (tmp_path / "link").symlink_to(live)
    await contents(tmp_path / "other.db")
    with pytest.raises(KempsError, match="Choose another file"):
        await backup.back_up(str(live), tmp_path / name)


async def test_a_restore_fills_an_unused_database_but_never_one_with_games(database, last):
    assert await contents(database) == [[]] * 4
    await backup.restore_into(database, last)
    before = await contents(database)
    change(last, "UPDATE tables SET touched = 1")
    with pytest.raises(KempsError, match="already has games"):
        await backup.restore_into(database, last)
    async with backup.read_file(last) as snapshot:
        assert not await backup._fill(database, snapshot)
    assert await contents(database) == before


@pytest.mark.parametrize("there", [RELEASES / "0.1/sqlite.db", RELEASES / "0.1/sqlite.json"])
async def test_a_restore_leaves_an_old_database_or_another_file_untouched(tmp_path, last, there):
    target = shutil.copy(there, tmp_path / "there")
    with pytest.raises(KempsError, match=r"already has games|not a database"):
        await backup.restore_into(str(target), last)
    assert target.read_bytes() == there.read_bytes()


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT * FROM n"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (Path.unlink, "No such file"),
        (lambda file: file.write_bytes(b""), "it is empty"),
        (lambda file: file.write_text("Dear diary\n" * 99), "not a database"),
        (lambda file: file.write_bytes(b"PGDMP\1\16"), "pg_restore"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "malformed|damaged"),
        ("DROP TABLE kemps_schema", "another program"),
        ("UPDATE kemps_schema SET version = 'two'", "another program"),
        ("UPDATE kemps_schema SET version = 99", "newer kemps"),
        ("DROP TABLE hands", "no such table"),
        (f"DROP TABLE hands; CREATE VIEW hands AS {ENDLESS}", "another program"),
        ("INSERT INTO hands VALUES ('NOBODY', 1, 1, '')", "FOREIGN KEY"),
    ],
)
async def test_a_bad_file_is_refused_before_anything_is_written(tmp_path, spoil, words):
    await backup.back_up(str(shutil.copy(PARTY, tmp_path)), file := tmp_path / "backup")
    spoil(file) if callable(spoil) else change(file, spoil)
    with pytest.raises(KempsError, match=words):
        await backup.restore_into(str(tmp_path / "new.db"), file)
    assert not (tmp_path / "new.db").exists()


async def test_a_restore_that_fails_part_way_writes_no_game(postgres, last):
    code = "(SELECT min(code) FROM tables)"
    change(last, f"INSERT INTO results VALUES ({code}, 'no number', '')")
    with pytest.raises(KempsError, match="No game has been written"):
        await backup.restore_into(url := postgres.new_database(), last)
    assert await contents(url) == [[]] * 4
