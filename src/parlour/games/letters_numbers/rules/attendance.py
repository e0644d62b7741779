"""Who is there, and who is still thinking."""

from collections.abc import Iterable

from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.table import PlayerId, Table


def is_attended(table: Table) -> bool:
    """Whether any person is there, if only to watch. The game plays to no empty room."""
    return any(member.connected and member.computer is None for member in table.members)


def people_present(players: Iterable[PlayerId], table: Table) -> list[PlayerId]:
    """Those of the players who are connected and are not computers."""
    members = filter(None, map(table.find, players))
    return [member.id for member in members if member.connected and member.computer is None]


def people_are_done(state: State, round_: Round, table: Table) -> bool:
    """Whether someone is present, and none of those present needs any more of the clock."""
    thinkers = people_present(state.contestants(round_), table)
    return bool(thinkers) and all(state.is_done(round_, player) for player in thinkers)


def computers_thinking(state: State, round_: Round, table: Table) -> list[PlayerId]:
    """The computer players who have neither answered nor given up."""
    members = filter(None, map(table.find, state.contestants(round_)))
    finished = round_.ready.union(round_.answers)
    return [member.id for member in members if member.computer and member.id not in finished]
