"""The routes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
import segno
from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from kemps.game.record import LARGEST_RECORD
from kemps.server.http.pages import Pages, security_headers
from kemps.server.http.refusals import Refusal
from kemps.server.http.site import Site
from kemps.server.http.stories import PATIENCE_SECONDS, Storyteller
from kemps.server.limits import HELLO_SECONDS, LONGEST_BODY, AddressLimits
from kemps.server.sockets.handler import serve_socket
from kemps.server.tables.codes import is_code, read_code
from kemps.server.tables.registry import Registry

MOST_UPLOADS = 4
"""Match records on their way in at once, each from another address."""
LONGEST_LINK = 400
"""A longer link makes a QR code too fine for a phone to read."""


class _Inviter(msgspec.Struct):
    page: str


class Routes:
    def __init__(self, registry: Registry, site: Site, limits: AddressLimits) -> None:
        self._registry, self._site, self._limits, self._pages = registry, site, limits, Pages()
        self._storyteller = Storyteller()
        self._uploaders: set[str] = set()

    def app(self) -> web.Application:
        app = web.Application(client_max_size=LONGEST_BODY, middlewares=[self._guard])
        app.add_routes(
            [
                web.get("/healthz", self._health),
                web.post("/tables", self._create),
                web.get("/t/{code}", self._table_page),
                web.get("/t/{code}/", self._table_page),
                web.get("/t/{code}/socket", self._socket),
                web.get("/t/{code}/record", self._record),
                web.get("/t/{code}/story", self._story),
                web.post("/story", self._uploaded_story, name="upload"),
                web.post("/t/{code}/invitation", self._invitation),
                web.get("/{path:.*}", self._page),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        too_large = Refusal(413, "body_too_large", limit=LONGEST_BODY // 1024)
        try:
            self._site.check_host(request)
            if request.method == "POST":
                self._site.check_origin(request)
            upload = request.match_info.route.name == "upload"
            if (request.content_length or 0) > LONGEST_BODY and not upload:
                raise too_large
            response = await handler(request)
        except Refusal as refusal:
            response = refusal.response()
        except web.HTTPRequestEntityTooLarge:
            response = too_large.response()
        except web.HTTPNotFound:
            response = Refusal(404, "no_page").response()
        except web.HTTPMethodNotAllowed as error:
            response = Refusal(405, "bad_method").response()
            response.headers["Allow"] = error.headers["Allow"]
        if not response.prepared:
            response.headers.update(security_headers(request.path, response.content_type))
        return response

    async def _health(self, request: web.Request) -> web.Response:
        await self._registry.check_health()
        return web.Response(text="ok\n")

    async def _create(self, request: web.Request) -> web.Response:
        self._limits.tables.spend(self._site.address_of(request))
        return web.json_response({"code": await self._registry.create()}, status=201)

    async def _table_page(self, request: web.Request) -> web.Response:
        code = read_code(request.match_info["code"])
        if request.path.endswith("/"):
            return _redirect(request, f"../{code if is_code(code) else '-'}")
        try:
            await self._known(request, code)
        except Refusal as refusal:
            # The page shows the reason, which it hears from its socket.
            return self._pages.respond(request, "table.html", refusal.status)
        if code != request.match_info["code"]:
            return _redirect(request, code)
        return self._pages.respond(request, "table.html")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        self._site.check_origin(request)
        known = partial(self._known, request, request.match_info["code"])
        counted = self._limits.socket(self._site.address_of(request))
        return await serve_socket(request, self._registry, counted, known)

    async def _story(self, request: web.Request) -> web.Response:
        wanted = await self._wanted_match(request)

        async def record() -> bytes:
            return (await self._read_record(*wanted))[1]

        return await self._tell(record)

    async def _uploaded_story(self, request: web.Request) -> web.Response:
        address = self._site.address_of(request)
        self._limits.visits.spend(address)
        too_large = Refusal(413, "record_too_large", limit=LARGEST_RECORD // 1024**2)
        if (request.content_length or 0) > LARGEST_RECORD:
            raise too_large
        if address in self._uploaders or len(self._uploaders) >= MOST_UPLOADS:
            raise Refusal(429, "story_busy")
        self._uploaders.add(address)
        try:
            # Read before taking the storyteller's turn, or a slow sender would hold it.
            body = asyncio.ensure_future(request.clone(client_max_size=LARGEST_RECORD + 1).read())
            await asyncio.wait_for(body, PATIENCE_SECONDS)
            return await self._tell(lambda: body)
        except web.HTTPRequestEntityTooLarge:
            raise too_large from None
        except (OSError, web.RequestPayloadError):
            raise Refusal(400, "upload_broken") from None
        finally:
            self._uploaders.discard(address)

    async def _tell(self, record: Callable[[], Awaitable[bytes]]) -> web.Response:
        try:
            good, answer = await self._storyteller.tell(record)
        except TimeoutError:
            raise Refusal(429, "story_busy") from None
        return web.Response(
            status=200 if good else 422, body=answer, content_type="application/json"
        )

    async def _wanted_match(self, request: web.Request) -> tuple[str, int | None]:
        code = await self._known(request, read_code(request.match_info["code"]))
        asked = request.query.get("match")
        if asked is not None and not (asked.isdecimal() and len(asked) < 10):
            raise Refusal(400, "no_match")
        self._limits.visits.spend(self._site.address_of(request))
        return code, None if asked is None else int(asked)

    async def _record(self, request: web.Request) -> web.Response:
        code, wanted = await self._wanted_match(request)
        match, record = await self._read_record(code, wanted)
        name = f"kemps-{code}.json" if match == 1 else f"kemps-{code}-{match}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return web.Response(body=record, content_type="application/json", headers=headers)

    async def _read_record(self, code: str, match: int | None) -> tuple[int, bytes]:
        """A finished match's number and record. By default, the latest match's."""
        store = self._registry.store
        with self._registry.health.reading():
            latest = await store.matches(code) or 0
            if match is None:
                match = latest
            if record := await store.record(code, match):
                return match, record
        raise Refusal(409, "record_not_yet") if match == latest else Refusal(404, "no_match")

    async def _invitation(self, request: web.Request) -> web.Response:
        code = await self._known(request, read_code(request.match_info["code"]))
        self._limits.visits.spend(self._site.address_of(request))
        link = self._site.invitation(await _inviting_page(request), code)
        rows = await asyncio.to_thread(_qr_rows, str(link)) if link else []
        return web.json_response({"url": str(link) if link else None, "qr": rows})

    async def _page(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if path == "" or path.endswith("/"):
            path += "index.html"
        if f"{path}/index.html" in self._pages:
            return _redirect(request, f"{request.url.name}/")
        if path not in self._pages:
            raise Refusal(404, "no_page")
        return self._pages.respond(request, path)

    async def _known(self, request: web.Request, code: str) -> str:
        """Past its limit an address is refused right codes too, or it could go on guessing."""
        address = self._site.address_of(request)
        self._limits.wrong_codes.check(address)
        if not (is_code(code) and await self._registry.has(code)):
            self._limits.wrong_codes.charge(address)
            raise Refusal(404, "no_table")
        return code


def _redirect(request: web.Request, relative: str) -> web.Response:
    location = URL(relative).with_query(request.query)
    return web.Response(status=302, headers={"Location": str(location)})


async def _inviting_page(request: web.Request) -> URL:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            page = URL(msgspec.json.decode(await request.read(), type=_Inviter).page)
        if page.scheme in ("http", "https") and page.host and len(str(page)) <= LONGEST_LINK:
            return page
    except (ValueError, OSError, RecursionError, msgspec.DecodeError, web.RequestPayloadError):
        pass
    raise Refusal(400, "bad_invitation", limit=LONGEST_LINK)


def _qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
