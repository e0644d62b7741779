"""Reading the processor time and the memory of running servers."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass
from operator import add, sub
from typing import Self

import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.programs.services import Service
from tests.support.server import Server


def cpu_seconds(server: Server | Service) -> float:
    """User and system time, of every thread and of any children."""
    parent, total = _process(server), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def resident_kb(server: Server | Service) -> float:
    """With that of any children."""
    parent = _process(server)
    return sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))) / 1000


def _process(server: Server | Service) -> psutil.Process:
    assert server.process is not None, "It is not running"
    return psutil.Process(server.process.pid)


@dataclass(frozen=True)
class Work:
    """What servers have done since they started. Subtract two readings for a spell."""

    cpu: float = 0
    thinking: float = 0
    """The part of `cpu` that went on choosing the house's moves."""
    house_moves: float = 0

    @classmethod
    def read(cls, servers: Iterable[Server]) -> Self:
        total = cls()
        for server in servers:
            families = text_string_to_metric_families(server.http.get("metrics").text)
            values = {sample.name: sample.value for each in families for sample in each.samples}
            total += cls(
                cpu_seconds(server),
                values["parlour_thinking_seconds_sum"],
                values["parlour_thinking_seconds_count"],
            )
        return total

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: Self) -> Self:
        return type(self)(*map(sub, astuple(self), astuple(other)))

    def ms_per(self, moves: float) -> float:
        """Milliseconds of processor time, apart from thinking, for each of `moves`."""
        return 1000 * (self.cpu - self.thinking) / moves

    @property
    def ms_per_thought(self) -> float:
        return 1000 * self.thinking / max(1, self.house_moves)
