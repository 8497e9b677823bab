"""Notes of the port that `kemps` used before, and of where one is running. Both are optional."""

from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from yarl import URL

from kemps.store.opening import data_folder, named_database


def usual_port() -> int | None:
    """A browser keeps each port's matches and score sheets apart, so kemps reuses its first."""
    with suppress(OSError, ValueError, RuntimeError):
        if 0 < (port := int(_read(data_folder() / "port"))) < 2**16:
            return port
    return None


def note_usual_port(port: int) -> None:
    with suppress(OSError, RuntimeError):
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / "port").write_text(f"{port}\n")


def note_address(database: str | None, url: URL) -> None:
    if "://" not in named_database(database):
        with suppress(OSError):
            _address_file(database).write_text(f"{url}\n")


def running_at(database: str | None) -> str | None:
    """The home page of the kemps that has this SQLite file, if it answers there."""
    with suppress(OSError, ValueError, HTTPException):
        url = URL(_read(_address_file(database)))
        with closing(HTTPConnection(url.host or "", url.port, timeout=5)) as connection:
            connection.request("GET", "/features")
            if b'"quick_match"' in connection.getresponse().read(1000):
                return str(url)
    return None


def _address_file(database: str | None) -> Path:
    return Path(f"{Path(named_database(database)).expanduser().resolve()}.address")


def _read(path: Path) -> str:
    with path.open() as opened:
        return opened.readline(300).strip()
