"""Build the view of the race, and each squad's own."""

from msgspec.structs import asdict

from parlour.games.crossword.model.events import Cracked, Guessed
from parlour.games.crossword.views.build import show_crossword
from parlour.games.manhunt.model.options import LIMITS
from parlour.games.manhunt.model.squad import Squad
from parlour.games.manhunt.model.state import State
from parlour.games.manhunt.rules.race import guesses_left, is_awake, is_chasing, to_beat
from parlour.games.manhunt.rules.squads import manned, squads_on_offer
from parlour.games.manhunt.views.shapes import (
    Muster,
    Officer,
    RaceView,
    SquadsOwnView,
    SquadView,
    Status,
)
from parlour.games.table import Member, PlayerId, Table


def public_view(state: State, table: Table) -> RaceView:
    in_lobby = state.phase == "lobby"
    squads = (
        state.squads.get(each) or Squad(id=each, crossword=state.crossword)
        for each in squads_on_offer(state)
    )
    return RaceView(
        players=tuple(_show_officer(state, m) for m in table.members if m.id in state.roster),
        options=state.options,
        lobby=Muster(can_start=len(manned(state)) > 1, limits=LIMITS) if in_lobby else None,
        squads=tuple(_show_squad(state, each, table) for each in squads),
        round=state.round,
        deadline=table.wall_time(state.round_ends_at) if state.phase == "playing" else None,
        house=state.house_score,
        to_beat=to_beat(state),
        crossword=show_crossword(state.crossword),
        bulletins=state.bulletins,
        result=state.result,
    )


def private_view(state: State, _table: Table, player: PlayerId) -> SquadsOwnView | None:
    if (squad := state.squad_of(player)) is None:
        return None
    return SquadsOwnView(
        **asdict(show_crossword(squad.crossword)),
        squad=squad.id,
        guesses_left=guesses_left(state, squad),
    )


def _show_officer(state: State, member: Member) -> Officer:
    squad = state.squad_of(member.id)
    guesses, theirs = 0, False
    cracked: list[int] = []
    for event in squad.crossword.history if squad else ():
        if isinstance(event, Guessed):
            theirs = event.player == member.id
            guesses += theirs
        elif isinstance(event, Cracked) and theirs:
            cracked += event.sheets
    return Officer.of(
        member, squad=state.roster[member.id], guesses=guesses, cracked=tuple(cracked)
    )


def _show_squad(state: State, squad: Squad, table: Table) -> SquadView:
    sheets = squad.crossword.sheets
    return SquadView(
        id=squad.id,
        name=squad.id.title(),
        status=_status(state, squad, table),
        score=squad.score,
        spent=squad.spent,
        guesses_left=guesses_left(state, squad),
        cracked=tuple(sheet.id for sheet in sheets if sheet.cracked),
        tries=tuple(len(sheet.guesses) for sheet in sheets),
    )


def _status(state: State, squad: Squad, table: Table) -> Status:
    if squad.arrested:
        return "arrested"
    if state.result or not is_chasing(state, squad):
        return "out"
    if not is_awake(state, squad, table):
        return "away"
    return "thinking" if guesses_left(state, squad) else "done"
