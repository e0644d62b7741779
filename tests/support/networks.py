"""A made-up list of this machine's interfaces."""

import ifaddr

from parlour.hosting import gateways, network


def pretend(monkeypatch, addresses, defaults=()):
    """`addresses` are by interface, and may be changed later. `defaults` have a default route."""
    monkeypatch.setattr(network, "_rank", network._rank.__wrapped__)
    monkeypatch.setattr(gateways, "default_interfaces", lambda: list(defaults))
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()],
    )
