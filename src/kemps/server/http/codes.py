"""Whether a request names a table, without letting anyone guess codes."""

from aiohttp import web

from kemps.server.http.refusals import Refusal
from kemps.server.http.site import Site
from kemps.server.limits import AddressLimits
from kemps.server.tables.codes import is_code, read_code
from kemps.server.tables.registry import Registry


class CodeCheck:
    def __init__(self, registry: Registry, site: Site, limits: AddressLimits) -> None:
        self._registry, self._site, self._limits = registry, site, limits

    async def exact(self, request: web.Request, code: str) -> str:
        """Past its limit an address is refused right codes too, or it could go on guessing."""
        address = self._site.address_of(request)
        self._limits.wrong_codes.check(address)
        if not (is_code(code) and await self._registry.has(code)):
            self._limits.wrong_codes.charge(address)
            raise Refusal(404, "no_table")
        return code

    async def typed(self, request: web.Request) -> str:
        """The code in the request's path, however it was spelled."""
        return await self.exact(request, read_code(request.match_info["code"]))
