"""The interfaces that have a default route, from the system's own table. Nothing is sent."""

import subprocess
import sys
from pathlib import Path

_ANYWHERE = "0.0.0.0"


def default_interfaces() -> list[str]:
    """The preferred one first: by name, or on Windows by address. Empty if that cannot be told."""
    try:
        if sys.platform == "linux":
            return read_linux(Path("/proc/net/route").read_text(encoding="ascii", errors="replace"))
        if sys.platform == "win32":
            return read_windows(_output("route", "print", "-4"))
        return read_bsd(_output("netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []


def read_linux(table: str) -> list[str]:
    """Its columns are interface, destination, gateway, three more, metric and mask."""
    routes = [row for row in _rows(table, 8) if row[1] == row[7] == "00000000"]
    return [row[0] for row in sorted(routes, key=lambda row: int(row[6]))]


def read_windows(table: str) -> list[str]:
    """Its columns are destination, mask, gateway, interface and metric. Words are translated."""
    routes = [row for row in _rows(table, 5) if row[0] == row[1] == _ANYWHERE and row[-1].isdigit()]
    return [row[-2] for row in sorted(routes, key=lambda row: int(row[-1]))]


def read_bsd(table: str) -> list[str]:
    """Its columns are destination, gateway, flags and interface. `link#N` is no gateway."""
    return [row[3] for row in _rows(table, 4) if row[0] == "default" and "G" in row[2]]


def _rows(table: str, columns: int) -> list[list[str]]:
    return [row for row in map(str.split, table.splitlines()) if len(row) >= columns]


def _output(*command: str) -> str:
    return subprocess.check_output(
        command, stdin=subprocess.DEVNULL, encoding="ascii", errors="replace", timeout=3
    )
