from ipaddress import ip_network

import pytest
from aiohttp.test_utils import make_mocked_request

from kemps.server.http.network import Network
from kemps.server.settings import Settings

PROXY, VISITOR, APP = "172.16.0.2", "198.51.100.7", "203.0.113.9"
FLY = {"X-Forwarded-For": f"192.0.2.1, {VISITOR}, {APP}", "Fly-Client-IP": VISITOR}


@pytest.mark.parametrize(
    ("header", "trusted", "sent", "counted"),
    [
        ("fly-client-ip", (), FLY, VISITOR),
        ("Fly-Client-IP", ("172.16.0.0/12",), FLY, VISITOR),
        ("Fly-Client-IP", ("10.0.0.0/8",), FLY, PROXY),
        ("X-Forwarded-For", (), {"X-Forwarded-For": f"192.0.2.1, {VISITOR}"}, VISITOR),
        ("X-Real-IP", (), FLY, PROXY),
        (None, (), FLY, PROXY),
    ],
)
def test_a_platforms_header_names_the_visitor_only_if_asked(header, trusted, sent, counted):
    settings = Settings(client_ip_header=header, trusted_proxies=tuple(map(ip_network, trusted)))
    request = make_mocked_request("GET", "/", sent).clone(remote=PROXY)
    assert Network(settings, 80).address_of(request) == counted
