"""Sorting people into squads: evenly in the lobby, and for good once the chase is on."""

from collections.abc import Collection, Sequence

from parlour.errors import RuleError
from parlour.games.game import Context, Event
from parlour.games.manhunt.model.events import Discharged, Enlisted
from parlour.games.manhunt.model.squad import SQUADS, SquadId
from parlour.games.manhunt.model.state import State
from parlour.games.table import Member, PlayerId, Table

SEATS = 16
_THREE_SQUADS_FROM, _FOUR_SQUADS_FROM = 6, 10


def squads_on_offer(state: State) -> Sequence[SquadId]:
    if state.squads:
        return tuple(state.squads)
    people = len(state.roster)
    suited = 2 + (people >= _THREE_SQUADS_FROM) + (people >= _FOUR_SQUADS_FROM)
    return SQUADS[: state.options.squads or suited]


def manned(state: State) -> tuple[SquadId, ...]:
    return tuple(filter(state.members, squads_on_offer(state)))


def reseat(state: State, context: Context) -> Sequence[Event]:
    """The next change that brings the squads into line with the table."""
    if state.phase == "over":
        return ()
    keen = {m.id: m for m in context.table.members if not m.sitting_out and not m.seen_secrets}
    if gone := [player for player in state.roster if player not in keen]:
        return [Discharged(player=player) for player in gone]
    waiting = [member for member in keen.values() if member.id not in state.roster]
    if waiting and len(state.roster) < SEATS:
        first = min(waiting, key=lambda each: (not each.connected, state.streaks.get(each.id, 0)))
        return [Enlisted(player=first.id, squad=_squad_for(state, first, context.table))]
    return (_make_way(state, waiting) or _even_up(state)) if state.phase == "lobby" else ()


def join_squad(state: State, player: PlayerId, squad: SquadId) -> Sequence[Event]:
    state.moment().require("lobby")
    if player not in state.roster:
        raise RuleError("not_detective", "You are watching this game.")
    if squad not in squads_on_offer(state):
        raise RuleError("unknown_squad", f"Choose from {', '.join(squads_on_offer(state))}.")
    return [Enlisted(player=player, squad=squad, chosen=True)]


def shuffle(state: State, context: Context) -> Sequence[Event]:
    squads = squads_on_offer(state)
    players = context.random.sample(list(state.roster), len(state.roster))
    return [
        Enlisted(player=player, squad=squads[at % len(squads)]) for at, player in enumerate(players)
    ]


def guardians(state: State, table: Table, player: PlayerId) -> Collection[PlayerId] | None:
    """A squadmate vouches for a seat taken by name. With none awake, one of each rival does."""
    if state.phase != "playing" or player not in state.roster:
        return None
    firsts: dict[SquadId, PlayerId] = {}
    for other, squad in state.roster.items():
        if other != player and table.is_connected(other):
            firsts.setdefault(squad, other)
    own = state.roster[player]
    return [firsts[own]] if own in firsts else list(firsts.values())


def _squad_for(state: State, member: Member, table: Table) -> SquadId:
    """The smallest that is still chasing, or the one whose letters they have already seen."""

    def size(squad: SquadId) -> tuple[bool, int, int]:
        members = state.members(squad)
        finished = squad in state.squads and state.squads[squad].arrested
        return finished, len(members), sum(map(table.is_connected, members))

    squads = squads_on_offer(state)
    return next((each for each in squads if each == member.side), min(squads, key=size))


def _make_way(state: State, waiting: Sequence[Member]) -> Sequence[Event]:
    """Whoever has played most games running gives up their place to someone who has not played."""
    rested = any(each.connected and each.id not in state.streaks for each in waiting)
    veterans = [player for player in reversed(list(state.roster)) if player in state.streaks]
    if not rested or not veterans:
        return ()
    return [Discharged(player=max(veterans, key=state.streaks.__getitem__))]


def _even_up(state: State) -> Sequence[Event]:
    """Move the last to have come to a squad that is too big, or that is no longer on offer."""
    sizes = {squad: len(state.members(squad)) for squad in squads_on_offer(state)}
    smallest = min(sizes, key=sizes.__getitem__)
    movable = [
        player
        for player, squad in reversed(list(state.roster.items()))
        if squad not in sizes
        or (sizes[squad] > sizes[smallest] + 1 and player not in state.settled)
    ]
    if not movable:
        return ()
    mover = max(movable, key=lambda player: sizes.get(state.roster[player], SEATS))
    return [Enlisted(player=mover, squad=smallest)]
