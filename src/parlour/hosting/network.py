"""This machine's addresses, and which of them a phone in the same room is likeliest to reach."""

import platform
import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, NamedTuple, TypeAlias

import ifaddr

from parlour.hosting import gateways

InterfaceKind: TypeAlias = Literal["wifi", "network", "virtual", "vpn"]

# Unix gives an interface's short name, and Windows its driver's description. The first match wins.
_KINDS: dict[InterfaceKind, str] = {
    "vpn": r"^(u?tun|tap|wg|ppp|ipsec|gpd|zt|cscotun)|vpn|wireguard|tunnel|wintun|tailscale"
    r"|zerotier|nordlynx|mullvad|proton|warp|hamachi|anyconnect|pangp|fortinet",
    "virtual": r"^(docker|br-|bridge\d{3}|veth|virbr|vme?net|vbox|vnic|lx[cd]|cni|podman)"
    r"|virtual|vmware|hyper-v|vethernet|parallels|loopback|bluetooth",
    "wifi": r"^wl|wi-?fi|wireless|wlan|802\.11",
}
_USUAL_AT_HOME = IPv4Network("192.168.0.0/16")


class Address(NamedTuple):
    ip: str
    interface: str
    kind: InterfaceKind


class Network(NamedTuple):
    addresses: tuple[Address, ...]
    """The likeliest first."""
    best: str | None
    """None if they all lead to virtual machines and VPNs, where no phone is."""


def look_around() -> Network:
    """It may take a moment, so keep it off the event loop."""
    return _rank(
        tuple(
            Address(ip.ip, adapter.nice_name, _kind(adapter.nice_name))
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str) and _is_usable(IPv4Address(ip.ip))
        )
    )


def is_under_wsl() -> bool:
    """There, the addresses are usually a virtual machine's, hidden behind Windows."""
    return platform.system() == "Linux" and "microsoft" in platform.release().lower()


@lru_cache(maxsize=1)  # The routes are read again only when the addresses change.
def _rank(addresses: tuple[Address, ...]) -> Network:
    defaults = gateways.default_interfaces()

    def route(address: Address) -> int:
        places = (n for n, name in enumerate(defaults) if name in (address.interface, address.ip))
        return next(places, len(defaults))

    def is_routed(address: Address) -> bool:
        return route(address) < len(defaults)

    def has_phones(address: Address) -> bool:
        # A virtual switch with the default route has taken over the real adapter's address.
        return is_routed(address) if address.kind == "virtual" else address.kind != "vpn"

    def unlikeliness(address: Address) -> tuple[int, ...]:
        ip = IPv4Address(address.ip)
        return (
            not has_phones(address),
            not is_routed(address),
            address.kind == "virtual",
            route(address),
            address.kind != "wifi",
            ip not in _USUAL_AT_HOME,
            not ip.is_private,
        )

    ranked = tuple(sorted(addresses, key=unlikeliness))
    return Network(ranked, next((address.ip for address in ranked if has_phones(address)), None))


def _kind(interface: str) -> InterfaceKind:
    kinds = (kind for kind, names in _KINDS.items() if re.search(names, interface.lower()))
    return next(kinds, "network")


def _is_usable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
