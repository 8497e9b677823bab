import aiohttp
import pytest

from tests.serving import NO_ADDRESS_LIMITS, Server
from tests.store.postgres import database, postgres

__all__ = ["database", "postgres"]


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *NO_ADDRESS_LIMITS) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture(autouse=True)
def seeded(request):
    """A test on a shared server gets the same luck whichever tests ran before it."""
    if "server" in request.fixturenames:
        request.getfixturevalue("server").controls.reset(request.node.name)
