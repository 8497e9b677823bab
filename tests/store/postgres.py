"""A real PostgreSQL and PgBouncer of the tests' own, on free loopback ports."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.serving import free_port


def _programs():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


def certify(folder, key, certificate, user=None):
    """Makes a self-signed certificate for 127.0.0.1."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed: apt-get install openssl")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=kemps"
        f" -addext subjectAltName=IP:127.0.0.1 -keyout {key} -out {certificate}"
    )
    subprocess.run(command.split(), cwd=folder, user=user, check=True, capture_output=True)


@contextmanager
def daemon(name, *arguments, port, **options):
    """Runs a Debian server for as long as the block does."""
    program = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip(f"{name} is not installed: apt-get install {name}")
    with subprocess.Popen([program, *arguments], **options) as process:
        try:
            while not _listening(port):
                assert process.poll() is None, f"{name} did not start"
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def _listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Postgres:
    def __init__(self, tls=False):
        self._tls = tls

    def __enter__(self):
        self._programs = _programs()
        if self._programs is None:
            pytest.skip("PostgreSQL is not installed: apt-get install postgresql")
        # It will not run as root, and pytest's own folders are closed to other users.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = tempfile.mkdtemp(prefix="kemps-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.run("initdb", "-D", "data", "-U", "kemps", "-A", "trust", "-E", "UTF8", "--no-sync")
        if self._tls:
            certify(self.folder, "data/server.key", "data/server.crt", user=self.user)
            self.certificate = f"{self.folder}/data/server.crt"
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments, **options):
        command = [self._programs / program, *arguments]
        return subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, capture_output=True, **options
        ).stdout

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        options += f" -c ssl={self._tls}"
        self.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        """As abruptly as a power cut."""
        self.run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")

    def new_database(self):
        name, url = f"kemps_{secrets.token_hex(4)}", f"postgresql://kemps@127.0.0.1:{self.port}"
        self.run("psql", f"{url}/postgres", "-c", f"CREATE DATABASE {name}")
        return f"{url}/{name}"


@contextmanager
def pgbouncer(postgres, url):
    """Yields the database's URL by way of a pool of three connections, in transaction mode."""
    port, settings = free_port(), Path(postgres.folder, "pgbouncer.ini")
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=kemps\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
    )
    with daemon("pgbouncer", settings, port=port, user=postgres.user):
        yield url.replace(f":{postgres.port}/", f":{port}/")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What --database takes, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "kemps.db")
    return request.getfixturevalue("postgres").new_database()
