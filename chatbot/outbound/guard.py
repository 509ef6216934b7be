"""Decides which addresses a service may live at. A spec is a stranger's text, and names any host it likes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

Address = IPv4Address | IPv6Address

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# `ipaddress` calls these global, in some Python versions or in all. The last is Azure's host agent.
_INTERNAL = [IPv4Network(network) for network in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")]
_HOST_AND_PORT = re.compile(r"(?P<host>\[.+\]|[^:]+):(?P<port>\d{1,5})")
_HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*\.?")


@dataclass(frozen=True, slots=True)
class _Allowance:
    where: str | IPv4Network | IPv6Network
    port: int | None

    def covers(self, host: str, address: Address, port: int) -> bool:
        if self.port not in (None, port):
            return False
        return self.where == host if isinstance(self.where, str) else address in self.where


class Guard:
    def __init__(self, allow_hosts: Iterable[str] = ()) -> None:
        """Each of `allow_hosts` is a name, an address or a network, with an optional port."""
        self._allowances = [_read_allowance(text) for text in allow_hosts]

    def permits(self, host: str, address: str, port: int) -> bool:
        """Whether to connect to `address`, one of those that `host` resolved to."""
        actual = ip_address(address.partition("%")[0])
        if isinstance(actual, IPv6Address) and actual.ipv4_mapped:
            actual = actual.ipv4_mapped
        name = host.lower().rstrip(".")
        return _is_public(actual) or any(each.covers(name, actual, port) for each in self._allowances)


def _is_public(address: Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast and not any(address in n for n in _INTERNAL)
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    # Tunnels deliver to an IPv4 address of the sender's choosing.
    return address in _GLOBAL_UNICAST and address.is_global and not (address.sixtofour or address.teredo)


def _read_allowance(text: str) -> _Allowance:
    with_port = _HOST_AND_PORT.fullmatch(text)
    host, port = (with_port["host"], int(with_port["port"])) if with_port else (text, None)
    try:
        return _Allowance(ip_network(host.strip("[]"), strict=False), port)
    except ValueError:
        if _HOST_NAME.fullmatch(host):
            return _Allowance(host.lower().rstrip("."), port)
    raise ValueError(
        f"{text!r} is not a host. Give a name, an address or a network, without http:// or a path: "
        "localhost, 127.0.0.1:5000, 10.0.0.0/8."
    )
