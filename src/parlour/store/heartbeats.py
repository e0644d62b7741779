"""Which servers are running, and when none was."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from parlour.store.engines import add_if_new
from parlour.store.tables import nodes, outages

_FORGET_NODES_AFTER = 3_600_000
_RECENT_OUTAGES = select(outages).order_by(outages.c.began_at.desc()).limit(100)
_BEAT = update(nodes).where(nodes.c.id == bindparam("node"))
_NODES = select(nodes)


class Outage(NamedTuple):
    began_at: int
    ended_at: int


def beat(connection: Connection, node: str, now: int, longest_gap: int) -> dict[str, int]:
    """Note that `node` is running, and an outage if no node has for more than `longest_gap`.

    Returns when each node, this one included, last did so.
    """
    beats: dict[str, int] = {row.id: row.beat_at for row in connection.execute(_NODES)}
    latest = max(beats.values(), default=now)
    if now - latest > longest_gap:
        add_if_new(connection, outages, {"began_at": latest, "ended_at": now})
    if not connection.execute(_BEAT, {"node": node, "beat_at": now}).rowcount:
        connection.execute(delete(nodes).where(nodes.c.beat_at < now - _FORGET_NODES_AFTER))
        connection.execute(insert(nodes), {"id": node, "beat_at": now})
    return beats | {node: now}


def recent_outages(connection: Connection) -> list[Outage]:
    """The latest outages, newest first."""
    return [Outage(*row) for row in connection.execute(_RECENT_OUTAGES)]
