"""Where other people can reach this server."""

from ipaddress import ip_address

import ifaddr
from yarl import URL

from kemps.game.errors import InvalidInput, quoted

# Adapters that only containers and virtual machines on this computer can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "bridge", "vethernet")


def is_this_computer(host: str) -> bool:
    """Whether this name or address would lead a friend's phone to itself."""
    host = host.lower().rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def listens_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def own_url(host: str, port: int) -> URL:
    """The home page for a browser on this computer, when the server listens on `host`."""
    host = "127.0.0.1" if listens_everywhere(host) else host
    return URL.build(scheme="http", host=host, port=port, path="/")


def read_public_url(typed: str) -> URL:
    """The home page, from an address typed with or without its https:// and its last slash."""
    typed = typed.strip()
    try:
        url = URL(typed if "://" in typed else f"https://{typed}")
        if url.scheme in ("http", "https") and url.host and " " not in url.host:
            return url.origin().with_path(url.path.rstrip("/") + "/")
    except ValueError:
        pass
    raise InvalidInput("bad_public_url", url=quoted(typed))


def network_url(host: str, port: int) -> URL | None:
    """The home page for others on the network, when the server listens on `host`."""
    if listens_everywhere(host):
        host = next(iter(_network_addresses()), "localhost")
    if is_this_computer(host):
        return None
    return URL.build(scheme="http", host=host, port=port, path="/")


def _network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the home Wi-Fi first."""
    found = [
        address.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in adapter.ips
        if isinstance(address.ip, str)
        and not (is_this_computer(address.ip) or ip_address(address.ip).is_link_local)
    ]
    return sorted(found, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
