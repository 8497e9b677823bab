"""Same Wi-Fi and Anywhere: the socket that switches them, and tells the operator's page of them.

It is an application of its own, on a loopback port that is new at each start. The network, the
tunnel and any proxy lead to the game's ports, where no route can switch anything.
"""

from contextlib import suppress
from typing import Literal

import msgspec
from aiohttp import WSMsgType, web

from kemps.server.hosting.lan import Lan
from kemps.server.hosting.share import Share
from kemps.server.http.network import Network
from kemps.server.http.operator import Operator

LOOK_SECONDS = 0.25
"""Nothing tells us when a laptop changes networks, so the state is compared at this pace."""
LONGEST_MESSAGE = 256


class _Press(msgspec.Struct):
    way: Literal["lan", "tunnel"]
    on: bool


class Switches:
    def __init__(self, operator: Operator, network: Network, lan: Lan, share: Share) -> None:
        self._operator, self._network = operator, network
        self._ways: dict[str, Lan | Share] = {"lan": lan, "tunnel": share}
        self._stopping = False

    def app(self) -> web.Application:
        app = web.Application()
        app.add_routes([web.get("/{key}", self._socket)])
        app.on_shutdown.append(self._stop)
        return app

    async def _stop(self, app: web.Application) -> None:
        self._stopping = True

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self._operator.may_switch(request):
            raise web.HTTPForbidden
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, compress=False, timeout=0)
        await socket.prepare(request)
        told = None
        with suppress(ConnectionError, msgspec.DecodeError):
            while not self._stopping:
                if told != (state := self._state()):
                    await socket.send_str(told := state)
                try:
                    message = await socket.receive(LOOK_SECONDS)
                except TimeoutError:
                    continue
                if message.type is not WSMsgType.TEXT:
                    break
                press = msgspec.json.decode(message.data, type=_Press)
                await self._ways[press.way].switch(press.on)
                told = None  # A press is answered even if it changes nothing.
        return socket

    def _state(self) -> str:
        link = self._network.public or next(iter(self._network.lan_urls), None)
        ways = {name: way.status for name, way in self._ways.items()}
        return msgspec.json.encode({**ways, "link": link and str(link)}).decode()
