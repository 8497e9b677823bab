"""Finding a port to listen on."""

import errno
import socket

from kemps.game.errors import InvalidInput


def listen(host: str, first: int, tries: int = 1) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in range(first, min(first + tries, 2**16)):
        try:
            return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
                raise InvalidInput("cannot_listen", host=host, port=port, cause=cause) from None
    raise InvalidInput("port_busy", port=first)
