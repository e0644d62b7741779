"""Who is winning the night."""

from collections.abc import Mapping

from parlour.games.table import PlayerId
from parlour.rooms.model.night.record import Night
from parlour.rooms.model.night.shapes import NightStanding


def standings(
    night: Night, ids: Mapping[PlayerId, PlayerId], names: Mapping[PlayerId, str]
) -> dict[PlayerId, NightStanding]:
    """By person, the best first. `ids` and `names` are theirs now, where those have changed."""
    order = sorted((tally.points for tally in night.tallies.values()), reverse=True)
    rows = {
        person: NightStanding(
            player=ids.get(person, tally.placing.player),
            name=names.get(person, tally.placing.name),
            colour=tally.placing.colour,
            rank=order.index(tally.points) + 1,
            points=tally.points,
            gained=tally.gained,
            played=tally.played,
            won=tally.won,
        )
        for person, tally in night.tallies.items()
    }
    return dict(
        sorted(rows.items(), key=lambda pair: (pair[1].rank, -pair[1].played, pair[1].colour))
    )
