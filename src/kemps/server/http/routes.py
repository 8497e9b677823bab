"""Every route, and the few that need no file of their own."""

from aiohttp import web

from kemps.server.http.address_limits import AddressLimits
from kemps.server.http.codes import CodeCheck
from kemps.server.http.daily import Puzzles
from kemps.server.http.guard import UPLOAD, guard
from kemps.server.http.invitations import Invitations
from kemps.server.http.matches import Matches
from kemps.server.http.network import Network
from kemps.server.http.operator import Operator
from kemps.server.http.pages import Pages
from kemps.server.http.tables import Tables, redirect
from kemps.server.http.talk import TalkRoutes
from kemps.server.http.upgrade import Upgrade
from kemps.server.limits import LONGEST_BODY
from kemps.server.refusals import Refusal
from kemps.server.tables.registry import Registry


class Routes:
    def __init__(
        self, registry: Registry, network: Network, limits: AddressLimits, operator: Operator | None
    ) -> None:
        self._registry, self._network, self._limits = registry, network, limits
        self._operator, self._pages = operator, Pages()

    def app(self) -> web.Application:
        registry, network, limits = self._registry, self._network, self._limits
        codes, upgrade = CodeCheck(registry, network, limits), Upgrade(registry)
        tables = Tables(registry, network, limits, codes, self._pages, upgrade)
        matches = Matches(registry, network, limits, codes)
        talk = TalkRoutes(registry.ticker, network, limits, codes, upgrade)
        app = web.Application(client_max_size=LONGEST_BODY, middlewares=[guard(network)])
        app.cleanup_ctx.append(upgrade.writing)
        app.on_response_prepare.append(_drop_server_header)
        if self._operator:
            app.on_response_prepare.append(self._operator.allow_switches)
        app.add_routes(
            [
                web.get("/healthz", self._health),
                web.post("/tables", tables.create),
                web.post("/parties", tables.create),
                web.get("/features", self._features),
                web.get("/{folder:[tp]}/{code}", tables.page),
                web.get("/{folder:[tp]}/{code}/", tables.page),
                web.get("/{folder:[tp]}/{code}/socket", tables.socket),
                web.get("/t/{code}/talk", talk.socket),
                web.get("/t/{code}/record", matches.record),
                web.get("/t/{code}/story", matches.story),
                web.post("/story", matches.uploaded_story, name=UPLOAD),
                web.post(
                    "/{folder:[tp]}/{code}/invitation", Invitations(network, limits, codes).make
                ),
                web.get("/daily/puzzles/{name}", Puzzles(network, limits).get),
                web.get("/{path:.*}", self._page),
            ]
        )
        return app

    async def _health(self, request: web.Request) -> web.Response:
        await self._registry.check_health()
        return web.Response(text="ok\n")

    async def _features(self, request: web.Request) -> web.Response:
        features: dict[str, bool | str] = {
            "quick_match": self._registry.quick_match,
            "relayed": self._network.ice.relay_only,
        }
        if self._operator and self._operator.sent(request):
            features["switches"] = self._operator.switches_url
        return web.json_response(features, headers={"Cache-Control": "no-cache"})

    async def _page(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if path == "" or path.endswith("/"):
            path += "index.html"
        if f"{path}/index.html" in self._pages:
            return redirect(request, f"{request.url.name}/")
        if path not in self._pages:
            raise Refusal(404, "no_page")
        return self._pages.respond(request, path)


async def _drop_server_header(request: web.Request, response: web.StreamResponse) -> None:
    """It would tell strangers our versions, and a first visit would fetch it a hundred times."""
    response.headers.pop("Server", None)
