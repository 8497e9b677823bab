"""A database that is deleted, replaced or damaged under a running server."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from kemps import KempsError
from kemps.store import sqlite_file
from kemps.store.database import Unavailable
from kemps.store.opening import open_store
from tests.server.caller import PATIENCE, deal, party, start
from tests.serving import Server


def delete(file):
    for part in file.parent.glob(f"{file.name}*"):
        part.unlink()


def delete_the_log(file):
    file.with_name("kemps.db-wal").unlink()


def replace(file):
    (file.parent / "backup.db").replace(file)


def damage_a_page_that_no_save_reads(file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        ((page,),) = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'endings'")
    with file.open("r+b") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(b"\xff" * 4096)


@pytest.mark.parametrize("harm", [delete, damage_a_page_that_no_save_reads])
async def test_tables_pause_healthz_fails_and_no_result_is_announced(http, tmp_path, harm):
    with Server(tmp_path) as server:
        ann, bo, *_ = callers = await start(await party(http, server.url))
        await deal(callers)
        harm(tmp_path / "kemps.db")
        async with asyncio.timeout(PATIENCE):
            while (await http.get(f"{server.url}healthz")).status != 503:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await ann.say("kemps", hand=ann.view["hand"])
        await bo.hear("stalled")
        assert bo.view["played"] == 0
        assert (await http.post(f"{server.url}tables")).status == 503
        assert (await http.get(f"{server.url}healthz")).status == 503
        server.kill()
    assert "estart kemps" in server.log
    assert "Traceback" not in server.log


@pytest.fixture
async def file(tmp_path):
    """It has one table, as has the backup beside it."""
    store = await open_store(str(tmp_path / "kemps.db"))
    await store.create("FIRST")
    await store.database.close()
    shutil.copy(tmp_path / "kemps.db", tmp_path / "backup.db")
    return tmp_path / "kemps.db"


@pytest.mark.parametrize(
    ("harm", "kept"),
    [(delete_the_log, ["FIRST", "SECOND"]), (replace, ["FIRST"]), (delete, [])],
)
async def test_nothing_more_is_written_and_the_next_start_finds_a_sound_file(file, harm, kept):
    store = await open_store(str(file))
    await store.create("SECOND")
    harm(file)
    with pytest.raises(Unavailable):
        await store.create("THIRD")
    await store.database.close()
    store = await open_store(str(file))
    assert await store.database.rows("SELECT code FROM tables") == [(code,) for code in kept]
    await store.database.close()


@pytest.mark.parametrize("content", [b"", b"x" * 100_000], ids=["emptied", "other bytes"])
async def test_a_file_that_is_written_over_takes_no_more(file, monkeypatch, content):
    monkeypatch.setattr(sqlite_file, "SCAN_WAIT_SECONDS", PATIENCE)
    store = await open_store(str(file))
    await store.create("SECOND")
    file.write_bytes(content)
    with pytest.raises(Unavailable):
        await store.create("THIRD")
    await store.database.close()


async def test_a_file_that_is_moved_back_works_again(file):
    store = await open_store(str(file))
    await store.create("SECOND")
    moved = file.rename(file.with_name("moved"))
    with pytest.raises(Unavailable, match="deleted or replaced"):
        await store.create("THIRD")
    moved.rename(file)
    assert await store.create("THIRD")
    assert await store.matches("SECOND") == 0
    await store.database.close()


async def test_postgres_that_reports_damage_is_trusted_no_more(postgres):
    store = await open_store(postgres.new_database())
    with pytest.raises(Unavailable):
        await store.database.rows("DO $$ BEGIN RAISE data_corrupted; END $$")
    with pytest.raises(Unavailable, match="damaged"):
        await store.heartbeat()
    await store.database.close()


async def test_an_old_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(KempsError, match=r"SQLite 3\.34\.1, and kemps needs 3\.35"):
        await open_store(str(tmp_path / "kemps.db"))
