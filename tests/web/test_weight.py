"""Every way to a first hand is light. `pytest -s` prints the weights."""

import pytest

from bench.weight import HOSTS, MOST_KB, first_hands


@pytest.mark.parametrize("encoding", HOSTS)
def test_every_first_hand_is_light_and_needs_no_other_host(browser, site_server, encoding):
    weights = first_hands(browser, site_server.port, encoding)
    print(weights)
    assert [way for way in weights if way.kilobytes >= MOST_KB or way.to_other_hosts] == []
