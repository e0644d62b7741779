"""Who is winning the night."""

from collections.abc import Sequence

from parlour.games.table import Member, PlayerId
from parlour.rooms.model.names import name_key
from parlour.rooms.model.night.record import Night, Tally
from parlour.rooms.model.night.shapes import NightStanding


def people(night: Night, members: Sequence[Member]) -> dict[PlayerId, Member]:
    """Who each placed player is now. One who left is whoever has since come back in their name."""
    tallies, _ = night.tallies
    known = {member.id: member for member in members if member.id in tallies}
    if gone := [tally.placing for player, tally in tallies.items() if player not in known]:
        latest = (Member(id=each.player, name=each.name, colour=each.colour) for each in gone)
        by_name = {name_key(each.name): each for each in (*latest, *members) if not each.computer}
        known |= {each.player: by_name[name_key(each.name)] for each in gone}
    return known


def standings(night: Night, members: Sequence[Member]) -> tuple[NightStanding, ...]:
    """The best first, under the names that they have now."""
    tallies, averages = night.tallies
    grouped: dict[Member, list[Tally]] = {}
    for player, person in people(night, members).items():
        grouped.setdefault(person, []).append(tallies[player])
    points = {
        person: sum(averages) + sum(tally.above_average for tally in own)
        for person, own in grouped.items()
    }
    order = sorted(points.values(), reverse=True)
    rows = [
        NightStanding(
            player=person.id,
            name=person.name,
            colour=person.colour,
            rank=order.index(points[person]) + 1,
            points=points[person],
            gained=averages[-1] + sum(tally.latest_above_average for tally in own),
            played=sum(tally.played for tally in own),
            won=sum(tally.won for tally in own),
        )
        for person, own in grouped.items()
    ]
    return tuple(sorted(rows, key=lambda row: (row.rank, -row.played, row.colour, row.name)))
