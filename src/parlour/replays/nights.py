"""A night's page: its standings, awards and replays, from the stored results alone."""

from msgspec import json
from sqlalchemy import Connection

from parlour.errors import RuleError
from parlour.rooms.live.results import night_of
from parlour.rooms.model.family import Masked
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.record import KEPT
from parlour.rooms.model.night.shapes import NightPage
from parlour.rooms.model.night.standings import standings
from parlour.store.rooms import replays, results

_ANY_MATCH = 2**31 - 1


def night_page(connection: Connection, night_id: str) -> bytes:
    """The `NightPage`, as JSON. Raises `RuleError` if there is no such night."""
    found = results.find_night(connection, night_id) if night_id.isprintable() else None
    if found is None:
        raise RuleError("unknown_night", "There is no night at this link.")
    records = results.latest(connection, found.room, _ANY_MATCH, KEPT)
    night = night_of(records)
    kept = replays.kept_of(connection, found.room)
    rows = standings(night, ids={}, names=json.decode(found.renamed))
    page = NightPage(
        id=night_id,
        ended_at=records[-1].ended_at,
        matches=night.matches,
        standings=tuple(rows.values()),
        awards=awards(night, rows),
        deleted_replays=tuple(each.replay for each in night.matches if each.replay not in kept),
    )
    # The link travels beyond the room, so it is masked whatever the room chose.
    return Masked(json.encode(page)).encoded
