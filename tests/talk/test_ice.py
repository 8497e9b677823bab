"""Which STUN and TURN servers a browser is told of. None is ever asked."""

import pytest

from kemps.game.errors import InvalidInput
from kemps.talk.ice import read_ice_settings


def given(public=True, key="ann", stun=(), **options):
    return read_ice_settings(stun, **options).for_person(key, public=public, now_seconds=1000)


def urls(**options):
    return [url for server in given(**options).ice_servers for url in server.urls]


def test_only_a_public_server_with_no_servers_of_its_own_uses_the_public_stun():
    assert urls() == ["stun:stun.cloudflare.com:3478"]
    assert urls(public=False) == urls(stun=("None",)) == []
    assert urls(turn=("relay.test",), secret="s") == ["turn:relay.test"]


def test_addresses_are_read_as_people_type_them():
    typed = {
        "stun": ("Stun.Test:19302", "stun://[::1]"),
        "turn": ("turns:r.test:443?transport=tcp",),
    }
    assert urls(**typed, login="a:b") == ["stun:stun.test:19302", "stun:[::1]", *typed["turn"]]


def test_credentials_last_an_hour_and_name_nobody():
    ann, bo = (given(key=key, turn=("r.test",), secret="s").ice_servers[0] for key in ("ann", "bo"))
    assert ann.username.startswith("4600:") and "ann" not in ann.username
    assert ann.username != bo.username and ann.credential != bo.credential


def test_relaying_everything_asks_no_stun_server():
    ice = given(stun=("s.test",), turn=("r.test",), login="me:pass:word", relay_only=True)
    assert ice.ice_transport_policy == "relay"
    assert [(it.username, it.credential) for it in ice.ice_servers] == [("me", "pass:word")]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"stun": ("https://s.test",)}, "--stun"),
        ({"stun": ("turn:s.test",)}, "--stun"),
        ({"stun": ("s.test:70000",)}, "--stun"),
        ({"stun": ("s.test", "none")}, "--stun"),
        ({"turn": ("r.test",)}, "either"),
        ({"turn": ("r.test",), "login": "me"}, "USER:PASSWORD"),
        ({"relay_only": True}, "named with --turn"),
    ],
)
def test_bad_options_are_explained(options, says):
    with pytest.raises(InvalidInput, match=says):
        given(**options)
