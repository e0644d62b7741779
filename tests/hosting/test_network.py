"""Choosing the address to print, among interfaces named as each system names them."""

import io
import sys

import numpy as np
import pytest
import zxingcpp

from parlour.cli import welcome
from parlour.hosting import gateways
from parlour.hosting.network import look_around
from parlour.web.settings import Settings
from tests.support.networks import pretend

WIFI = "10.0.0.7"
INTEL = "Intel(R) Wi-Fi 6 AX201 160MHz"
HYPER_V = "Hyper-V Virtual Ethernet Adapter"


@pytest.mark.parametrize("knows_routes", [True, False])
@pytest.mark.parametrize(
    ("wifi", "other"),
    [
        (INTEL, HYPER_V),
        (INTEL, "VMware Virtual Ethernet Adapter for VMnet8"),
        (INTEL, "VirtualBox Host-Only Ethernet Adapter"),
        (INTEL, "Microsoft Wi-Fi Direct Virtual Adapter #2"),
        ("Realtek PCIe GbE Family Controller", "vEthernet (WSL)"),
        ("en0", "bridge100"),
        ("en0", "vmenet0"),
        ("wlp3s0", "virbr0"),
    ],
)
def test_a_virtual_machines_address_is_offered_but_not_chosen(
    monkeypatch, wifi, other, knows_routes
):
    pretend(monkeypatch, {other: "192.168.64.1", wifi: WIFI}, [wifi] * knows_routes)
    network = look_around()
    assert (network.best, [each.ip for each in network.addresses]) == (WIFI, [WIFI, "192.168.64.1"])


@pytest.mark.parametrize(
    "vpn",
    ["wg0", "utun4", "tun0", "WireGuard Tunnel", "TAP-Windows Adapter V9", "Acme Virtual Adapter"],
)
def test_a_vpn_is_not_chosen_even_with_the_default_route(monkeypatch, vpn):
    pretend(monkeypatch, {vpn: "192.168.200.2", "en0": WIFI}, [vpn, "en0"])
    assert look_around().best == WIFI


def test_the_default_route_decides_between_real_networks(monkeypatch):
    pretend(monkeypatch, {"wlan0": "192.168.1.9", "eth0": WIFI}, ["eth0", "wlan0"])
    assert look_around().best == WIFI


def test_a_virtual_switch_that_carries_the_real_network_is_chosen(monkeypatch):
    pretend(monkeypatch, {HYPER_V: "172.20.0.1", f"{HYPER_V} #2": WIFI}, [WIFI])
    assert look_around().best == WIFI


def test_each_systems_routes_are_read():
    linux = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        eth0 00000000 0101A8C0 0003 0 0 100 00000000 0 0 0
        eth0 0001A8C0 00000000 0001 0 0 100 00FFFFFF 0 0 0"""
    windows = """Aktive Routen:
        Netzwerkziel Netzwerkmaske Gateway Schnittstelle Metrik
        0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.7 35
        0.0.0.0 0.0.0.0 Auf Verbindung 10.8.0.2 5
        127.0.0.0 255.0.0.0 Auf Verbindung 127.0.0.1 331
        Ständige Routen:
        0.0.0.0 0.0.0.0 10.0.0.1 Standard"""
    mac = """Destination Gateway Flags Netif Expire
        default 10.0.0.1 UGScg en0
        default link#21 UCSIg bridge100 !
        127 127.0.0.1 UCS lo0"""
    assert gateways.read_linux(linux) == ["eth0", "wlan0"]
    assert gateways.read_windows(windows) == ["10.8.0.2", "10.0.0.7"]
    assert gateways.read_bsd(mac) == ["en0"]


def test_the_terminal_offers_the_other_addresses_and_warns_of_wsl(monkeypatch, capsys):
    pretend(monkeypatch, {"eth0": "172.28.1.5", "docker0": "172.17.0.1"}, ["eth0"])
    monkeypatch.setattr("platform.release", lambda: "5.15.167.4-microsoft-standard-WSL2")
    welcome.announce(Settings(), "a link")
    printed = capsys.readouterr().out
    for said in "go to http://172.28.1.5:8000/", "http://172.17.0.1:8000/ (docker0)", "This is WSL":
        assert said in printed


def test_the_terminals_qr_code_is_dark_on_light_with_a_wide_margin(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    white_on_black = "\x1b[38;5;231;48;5;16m"
    lines = welcome.qr_code("http://10.0.0.7:8000/").splitlines()
    assert all(line.startswith(white_on_black) for line in lines)
    blocks = [line.removeprefix(white_on_black).removesuffix("\x1b[0m") for line in lines]
    dark = np.array(
        [[sign not in half for sign in line] for line in blocks for half in ("▀█", "▄█")]
    )
    assert (dark[:4].any(), dark[:-1, :4].any(), dark[4, 4]) == (False, False, True)
    picture = np.kron(~dark, np.full((8, 8), 255)).astype(np.uint8)
    assert zxingcpp.read_barcode(picture, try_invert=False).text == "http://10.0.0.7:8000/"


@pytest.mark.anyio
async def test_a_screen_nearby_is_told_the_addresses_and_when_a_phone_gets_through(
    node, monkeypatch
):
    pretend(monkeypatch, {"wg0": "10.8.0.2", "wlan0": WIFI})
    tv, phone = "10.0.0.20", "10.0.0.31"

    async def get(client, path):
        node.http._transport.client = (client, 50000)
        return await node.http.get(path)

    for client in tv, "127.0.0.1":
        await get(client, "tv/ABCD")
    told = (await get(tv, "api/network")).json()
    assert ([each["kind"] for each in told["addresses"]], told["reached_ago"]) == (
        ["wifi", "vpn"],
        None,
    )
    await get(phone, "join/ABCD")
    node.clock.time += 3000
    assert (await get(tv, "api/network")).json()["reached_ago"] == 3000
    assert (await get("93.184.215.14", "api/network")).json()["addresses"] == []
