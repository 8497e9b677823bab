"""Writes a site into a folder that may be live, and may hold other people's files."""

from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec

from kemps.cli.writing import writing_to
from kemps.game.errors import KempsError

RECEIPT = ".kemps-tools.json"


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
    if path.is_symlink():
        raise KempsError("tools_in_the_way", file=str(path))
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Receipt).sha256
    except FileNotFoundError:
        return {}
    except msgspec.DecodeError:
        raise KempsError("tools_in_the_way", file=str(path)) from None


def _in_the_way(folder: Path, name: str, ours: set[str | None]) -> Path | None:
    """Whatever writing this file would destroy, or would lead it out of the folder."""
    for parent in Path(name).parents[:-1]:
        path = folder / parent
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return path
    path = folder / name
    if path.is_symlink() or path.is_dir():
        return path
    return path if path.exists() and sha256(path.read_bytes()).hexdigest() not in ours else None
