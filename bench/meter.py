"""A relay on loopback that counts bytes, so that nothing a browser fetches can go uncounted."""

import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Meter(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, until: bytes | None) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.behind, self.until = port, until
        self.stopped = False
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.down: list[int] = []
        """The size of each piece that the server has sent."""


class _Relay(BaseRequestHandler):
    server: Meter

    def handle(self) -> None:
        meter, near = self.server, self.request
        with socket.create_connection(("127.0.0.1", meter.behind)) as far, suppress(OSError):
            onward = {near: far, far: near}
            while data := (source := select.select(list(onward), [], [])[0][0]).recv(65536):
                if source is far and not meter.stopped:
                    meter.down.append(len(data))
                    meter.stopped |= meter.until is not None and meter.until in data
                onward[source].sendall(data)


@contextmanager
def metered(port: int, until: bytes | None = None) -> Iterator[Meter]:
    """It stops counting once `until` has passed."""
    with Meter(port, until) as meter:
        threading.Thread(target=meter.serve_forever).start()
        try:
            yield meter
        finally:
            meter.shutdown()
