"""Watches SQLite's file. SQLite goes on writing to one that is deleted, replaced or damaged."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

SCAN_REST_SECONDS = 60
SCAN_REST_RATIO = 500
"""A scan reads every page, so the rest after one is this many times as long, if that is longer."""
SCAN_WAIT_SECONDS = 0.3
"""How long statements wait for a scan after another program has written to the file."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Status(NamedTuple):
    identity: tuple[int, ...] = ()
    """Of the file and its -wal file. It is empty if either is missing."""
    stamp: tuple[int, ...] = ()
    """It changes with each write to the file."""


class WatchedFile:
    """Use it from the connection's own thread, once the connection is in WAL mode."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path, self._connection = path, connection
        self._names = str(path), f"{path}-wal"
        self._opened = self._status().identity
        self._left = _Status()
        self._damage: str | None = None
        self._scan: threading.Thread | None = None
        self._scan_due = 0.0
        self._closing = False

    @contextmanager
    def intact(self) -> Iterator[None]:
        """Raises a database error unless what the block writes will be there at the next start."""
        found = self._status()
        self._check_in_place(found)
        if found != self._left:
            self._connection.execute("PRAGMA shrink_memory")  # Forget the pages as they were.
            self._start_scan(SCAN_WAIT_SECONDS)
        elif monotonic() > self._scan_due:
            self._start_scan(0)
        try:
            if self._damage:
                raise sqlite3.DatabaseError(self._damage)
            yield
        except sqlite3.Error as error:
            self._note(error)
            raise
        finally:
            self._left = self._status()
        self._check_in_place(self._left)

    def close(self) -> None:
        self._closing = True
        if self._scan:
            self._scan.join()
        with suppress(sqlite3.Error):
            self._check_in_place(self._status())

    def _check_in_place(self, status: _Status) -> None:
        if status.identity == self._opened:
            return
        # Empty the log into the file that it belongs to, wherever that is now. Left beside
        # another file, it would be applied to that one at the next start.
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        raise sqlite3.DatabaseError(
            "its file, or the -wal file beside it, has been deleted or replaced. Restart kemps"
        )

    def _start_scan(self, wait_seconds: float) -> None:
        if not (self._damage or (self._scan and self._scan.is_alive())):
            self._scan = threading.Thread(target=self._read_every_page, daemon=True)
            self._scan.start()
            self._scan.join(wait_seconds)

    def _read_every_page(self) -> None:
        """On a connection of its own, which has cached nothing and holds up no save."""
        began = monotonic()
        try:
            with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as reader:
                reader.set_progress_handler(lambda: self._closing, 100_000)
                if reader.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                    self._note(None)
        except sqlite3.Error as error:
            self._note(error)
        now = monotonic()
        self._scan_due = now + max(SCAN_REST_SECONDS, (now - began) * SCAN_REST_RATIO)

    def _note(self, error: sqlite3.Error | None) -> None:
        """Damage is final, since a write that happens to work shows nothing."""
        if error is None or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            self._damage = "its file is damaged. Restore a backup, and restart kemps"

    def _status(self) -> _Status:
        try:
            file, log = map(os.stat, self._names)
        except OSError:
            return _Status()
        identity = file.st_dev, file.st_ino, log.st_dev, log.st_ino
        return _Status(identity, (file.st_size, file.st_mtime_ns))
