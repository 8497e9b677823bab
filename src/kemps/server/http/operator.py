"""Tells the page at this computer where the switches are, and keeps every other page from them."""

import secrets

from aiohttp import web

from kemps.server.http.network import Network

_FORWARDED = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


class Operator:
    def __init__(self, network: Network, switches_port: int) -> None:
        self._network, self._key = network, secrets.token_urlsafe(24)
        self.switches_url = f"ws://127.0.0.1:{switches_port}/{self._key}"
        port = "" if network.port == 80 else f":{network.port}"
        self._hosts = [f"{name}{port}" for name in ("127.0.0.1", "localhost")]

    def sent(self, request: web.Request) -> bool:
        """A proxy that leaves no trace can pass this, but its visitors cannot reach the port."""
        return (
            self._network.way_of(request) == "loopback"
            and request.host in self._hosts
            and not any(name in request.headers for name in _FORWARDED)
        )

    def may_switch(self, request: web.Request) -> bool:
        """Another site's page can reach the port, but cannot read the key or claim our origin."""
        key = request.match_info["key"]
        ours = request.headers.get("Origin") in [f"http://{host}" for host in self._hosts]
        return ours and key.isascii() and secrets.compare_digest(key, self._key)

    async def allow_switches(self, request: web.Request, response: web.StreamResponse) -> None:
        """Any port, because an open page outlives a restart."""
        if (policy := response.headers.get("Content-Security-Policy")) and self.sent(request):
            wider = policy.replace("connect-src 'self'", "connect-src 'self' ws://127.0.0.1:*")
            response.headers["Content-Security-Policy"] = wider
