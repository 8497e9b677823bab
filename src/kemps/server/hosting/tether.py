"""Runs a program until standard input closes, which it does however the parent ends.

A tunnel that outlived a killed server would publish the next program to take the port.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

STOPPING_SECONDS = 2
"""Asked politely, cloudflared can wait 30 s for connections that are already closed."""


def _stop_with_parent(child: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(STOPPING_SECONDS)
    child.kill()


def _main(command: list[str]) -> int:
    signal.signal(signal.SIGINT, lambda *_: None)  # The parent hears Ctrl+C too, and decides.
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_stop_with_parent, args=[child], daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
