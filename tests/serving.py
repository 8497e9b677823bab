"""The real `kemps serve`, as a process of its own on a free loopback port."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

from tests import fast_kemps

KEMPS = (sys.executable, "-m", "kemps")
FAST_KEMPS = (sys.executable, "-P", fast_kemps.__file__)
"""Seeded, with countdowns and the wait after a call passing at once: see `Server.controls`."""
# At most 512 MiB of data and two minutes of processor time.
CAPPED = ("sh", "-c", 'ulimit -d 524288; ulimit -t 120; exec "$@"', "sh")
CAPPED_KEMPS = (*CAPPED, *KEMPS)
NO_ADDRESS_LIMITS = ("--max-sockets=0", "--max-new-tables=0", "--max-wrong-codes=0")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_healthy(url, process):
    while process.poll() is None:
        with suppress(OSError), urllib.request.urlopen(f"{url}healthz", timeout=5):
            return
        time.sleep(0.02)
    raise AssertionError(f"the server exited with {process.returncode}")


class Server:
    """A server that can be killed, frozen and started again. Its output is in `log`."""

    def __init__(self, folder, *options, port=None, program=FAST_KEMPS, variables=None):
        self.folder, self.port = folder, port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._command = [*program, "serve", "--port", str(self.port), *options]
        # Browser tests use kemps.test, which is no secure context.
        ours = {"KEMPS_DATABASE": str(folder / "kemps.db"), "KEMPS_ALLOW_HOST": "kemps.test"}
        controls = folder / f"controls-{self.port}"
        self.controls = fast_kemps.Controls.open(controls)
        ours[fast_kemps.VARIABLE] = str(controls)
        self._variables = os.environ | ours | (variables or {})
        self._log = folder / f"server-{self.port}.log"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self.folder, env=self._variables, stdout=log, stderr=log
            )
        try:
            wait_until_healthy(self.url, self.process)
        except AssertionError as error:
            raise AssertionError(f"{error}\n{self.log}") from None
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def wake(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self):
        self.process.terminate()
        self.wake()
        return self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        sys.stderr.write(self.log)


@contextmanager
def serving(folder, *options, port=None, program=FAST_KEMPS):
    """Yields the home page's URL. The server keeps its data in `folder`, and runs there."""
    with Server(folder, *options, port=port, program=program) as server:
        yield server.url
