"""Whether a request names a table or a party, without letting anyone guess codes."""

from aiohttp import web

from kemps.server.http.address_limits import AddressLimits
from kemps.server.http.network import Network
from kemps.server.http.refusals import Refusal
from kemps.server.tables.codes import LONG, QUICK, is_code, read_code
from kemps.server.tables.registry import Registry
from kemps.store.store import Kind

FOLDERS: dict[Kind, str] = {"table": "t", "party": "p"}


def kind_asked(request: web.Request) -> Kind:
    return "party" if request.path.startswith("/p") else "table"


class CodeCheck:
    def __init__(self, registry: Registry, network: Network, limits: AddressLimits) -> None:
        self._registry, self._network, self._limits = registry, network, limits

    async def kind(self, request: web.Request, code: str) -> Kind:
        """Past its limit an address is refused right codes too, or it could go on guessing.

        Long codes cannot be guessed, so they stay open to everyone at that address.
        """
        address = self._network.address_of(request)
        if len(code) != LONG:
            self._limits.wrong_codes.check(address)
        if is_code(code) and (kind := await self._registry.kind(code)):
            return kind
        self._limits.wrong_codes.charge(address)
        raise _not_found(request, code)

    async def exact(self, request: web.Request, code: str) -> str:
        if await self.kind(request, code) != kind_asked(request):
            raise _not_found(request, code)
        return code

    async def typed(self, request: web.Request) -> str:
        """The code in the request's path, however it was spelled."""
        return await self.exact(request, read_code(request.match_info["code"]))


def _not_found(request: web.Request, code: str) -> Refusal:
    if kind_asked(request) == "table":
        return Refusal(404, "no_table")
    return Refusal(404, "no_quick_match" if code == QUICK else "no_such_party")
