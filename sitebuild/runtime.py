"""Takes Pyodide from npm and the wheels from PyPI, at their locked versions, and packs them."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import kemps
from sitebuild.licences import licences

HERE = Path(__file__).parent
# The locked Pyodide's own. `scripts/lock` names them too.
_WHEELS = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")


class BuildFailed(Exception):
    pass


class Runtime(NamedTuple):
    files: dict[str, bytes]
    """Their stems are the names that `web/local/download.js` knows."""
    licences: bytes


def build_runtime() -> Runtime:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        for name in ("package.json", "package-lock.json", "pack.js", "pack.py"):
            shutil.copy(HERE / name, work)
        _run(work, "npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund")
        _run(
            work,
            *(os.environ.get("UV", "uv"), "pip", "install", "--python", sys.executable, *_WHEELS),
            *("--only-binary", ":all:", "--require-hashes", "--link-mode", "copy"),
            *("--requirements", HERE / "requirements.lock", "--target", "packages"),
        )
        _run(work, "node", "pack.js", Path(kemps.__file__).parent)
        pyodide = work / "node_modules/pyodide"
        # Its index lists hundreds of packages on another host. The site installs none of them.
        index = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        files = {
            "index.json": json.dumps(index).encode(),
            "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
            "glue.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "wasm.gz": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), 7, mtime=0),
        }
        files |= {path.name: path.read_bytes() for path in sorted(work.glob("*.zip"))}
        return Runtime(files, licences(work).encode())


def _run(work: Path, program: str, *arguments: str | Path) -> None:
    try:
        done = subprocess.run([program, *arguments], cwd=work, capture_output=True, text=True)
    except FileNotFoundError:
        raise BuildFailed(f"{program} is missing. Building needs Node, npm and uv.") from None
    if done.returncode:
        raise BuildFailed(f"{program} failed:\n{done.stderr.strip()[-3000:]}")
