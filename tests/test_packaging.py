"""The game as people install it, run from outside the checkout."""

import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from kemps.web import page_files
from tests.serving import serving

ROOT = Path(__file__).parent.parent
UV = os.environ.get("UV") or shutil.which("uv")


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def a_wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    repository = folder / "repository"
    shutil.copytree(ROOT / "src", repository / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    author = [
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--quiet", "-m", "All"]):
        run("git", *step, cwd=repository)
    return f"kemps @ git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_install_serves_every_page(source, tmp_path):
    venv = tmp_path / "venv"
    run(UV, "venv", "--quiet", "--python", sys.executable, venv)
    locked = ["--constraints", ROOT / "requirements.lock"]
    run(UV, "pip", "install", "--quiet", "--python", venv, *locked, source(tmp_path))
    with serving(tmp_path, program=[venv / "bin" / "kemps"]) as site:
        for path, content in page_files().items():
            with urllib.request.urlopen(site + path) as response:
                assert response.read() == content, path
        with urllib.request.urlopen(f"{site}tables", data=b"") as response:
            assert response.status == 201


def test_the_run_script_installs_once_and_then_needs_no_network(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "scripts", clone / "scripts")
    shutil.copytree(ROOT / "src", clone / "src")
    for name in ("pyproject.toml", "requirements.lock", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    online = os.environ | {"PATH": f"{Path(UV).parent}{os.pathsep}{os.environ['PATH']}"}
    offline = online | {"UV_OFFLINE": "1", "UV_CACHE_DIR": str(tmp_path / "empty")}
    for variables in (online, offline):
        run(clone / "scripts" / "run", "--version", env=variables)

    with (clone / "requirements.lock").open("a") as lock:
        lock.write("# A later release\n")
    with pytest.raises(subprocess.CalledProcessError):
        run(clone / "scripts" / "run", "--version", env=offline)
