"""Writes a site into a folder that may be live, and may hold other people's files."""

from hashlib import file_digest, sha256
from pathlib import Path
from typing import Literal

import msgspec

from kemps.cli.writing import writing_to
from kemps.game.errors import KempsError

RECEIPT = ".kemps-tools.json"
LARGEST_RECEIPT = 8 * 1024**2
"""Room for hundreds of releases. A longer file is read no further, and so is not ours."""


class _Receipt(msgspec.Struct):
    """What an earlier run wrote, so that this one can tell its own files from anyone else's."""

    version: Literal[1]
    sha256: dict[str, str]


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """If a file is in the way, it writes nothing."""
    with writing_to(folder):
        _write(folder, files)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    earlier = _read_receipt(folder / RECEIPT)
    now = {name: sha256(body).hexdigest() for name, body in files.items()}
    for name in files:
        if blocker := _in_the_way(folder, name, {now[name], earlier.get(name)}):
            raise KempsError("tools_in_the_way", file=str(blocker))
    # The folder may be live, so a page comes after the files that it loads.
    for name, body in sorted(files.items(), key=lambda file: not file[0].startswith("v/")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    # Files that only an earlier release had are left, for pages that are still open.
    (folder / RECEIPT).write_bytes(msgspec.json.encode(_Receipt(1, earlier | now)))


def _read_receipt(path: Path) -> dict[str, str]:
    if _is_special(path):
        raise KempsError("tools_in_the_way", file=str(path))
    try:
        with path.open("rb") as opened:
            return msgspec.json.decode(opened.read(LARGEST_RECEIPT), type=_Receipt).sha256
    except FileNotFoundError:
        return {}
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise KempsError("tools_in_the_way", file=str(path)) from None


def _is_special(path: Path) -> bool:
    """Whether something is there, such as a link or a folder, that is not an ordinary file."""
    return path.is_symlink() or (path.exists() and not path.is_file())


def _in_the_way(folder: Path, name: str, ours: set[str | None]) -> Path | None:
    """Whatever writing this file would destroy, or would lead it out of the folder."""
    for parent in Path(name).parents[:-1]:
        path = folder / parent
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return path
    path = folder / name
    if _is_special(path):
        return path
    if not path.exists():
        return None
    with path.open("rb") as opened:
        return None if file_digest(opened, sha256).hexdigest() in ours else path
