"""Build the table's view, and the mastermind's."""

from collections.abc import Sequence

from msgspec.structs import asdict

from parlour.games.crossword.board import Board
from parlour.games.crossword.tiles import LetterPoints, Tile
from parlour.games.crossword.views.build import show_crossword
from parlour.games.crossword.views.shapes import EMPTY
from parlour.games.table import PlayerId, Table
from parlour.games.wobble.model.commands import Placement, Refusal
from parlour.games.wobble.model.events import Staged
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.advance import overdue_at
from parlour.games.wobble.rules.casebook.opening import words_used
from parlour.games.wobble.rules.deputies import deputies
from parlour.games.wobble.rules.endings import ending_on_pass
from parlour.games.wobble.rules.laying import can_switch_racks, scored, why_not_ahead
from parlour.games.wobble.rules.seat_changes import connected_detectives, is_replaceable
from parlour.games.wobble.views.casebook import show_case, show_record, was_too_easy
from parlour.games.wobble.views.lobby import casebook_preset, lean, presets
from parlour.games.wobble.views.powers import show_powers
from parlour.games.wobble.views.shapes import (
    ChairView,
    LobbyView,
    MastermindView,
    RacksView,
    SeatView,
    StagedView,
    TableView,
    TileView,
)
from parlour.games.wobble.views.team import show_go, show_tips


def public_view(state: State, table: Table) -> TableView:
    result = state.result
    return TableView(
        **asdict(show_crossword(state.crossword)),
        players=_show_players(state, table),
        free_seats=state.seats.free,
        chair=_show_chair(state, table),
        options=state.options,
        lobby=_show_lobby(state, table) if state.phase == "lobby" else None,
        round=state.round.number,
        turn=state.turn,
        words_left=state.round.words_left,
        guesses_left=state.round.guesses_left,
        guesses_per_round=state.round.guesses,
        scores=state.scores,
        bonuses=state.cast.bonuses,
        bag=len(state.racks.bag),
        last_round=state.is_last_round,
        ending_on_pass=ending_on_pass(state),
        needs_detective=state.suspended,
        winner=result.winner if result else None,
        ending=result.ending if result else None,
        powers=show_powers(state) if state.options.powers else None,
        deputies=tuple(deputies(state, table)),
        tips=show_tips(state, table),
        tips_sent=state.tips.sent if result else {},
        go=show_go(state, table),
        case=show_case(state),
        record=show_record(state.standing) if state.standing else None,
        too_easy=was_too_easy(state),
    )


def private_view(state: State, _table: Table, player: PlayerId) -> MastermindView | None:
    if state.phase != "playing" or player != state.seats.chair:
        return None
    racks, refused = state.racks, state.racks.staging_refused
    points = state.crossword.tile_set.points
    return MastermindView(
        racks=RacksView(_show_rack(racks.now, points), _show_rack(racks.next, points)),
        hidden_rows=_show_every_tile(state.crossword.board),
        staged=_show_staged(racks.staged, racks.next) if racks.staged else None,
        staged_refusal=Refusal(refused.code, refused.message) if refused else None,
        can_lay_ahead=why_not_ahead(state) is None,
        can_switch_racks=can_switch_racks(state),
        retired=words_used(state) if state.case else (),
    )


def _show_players(state: State, table: Table) -> tuple[SeatView, ...]:
    seats, team = state.seats, state.seats.team
    return tuple(
        SeatView.of(
            member,
            role="mastermind" if member.id == seats.chair else "detective",
            waiting=member.id in seats.waiting,
        )
        for member in table.members
        if member.id == seats.chair or member.id in team
    )


def _show_chair(state: State, table: Table) -> ChairView:
    due = overdue_at(state, table)
    return ChairView(
        holder=state.seats.chair,
        owner=state.seats.owner,
        replaceable=is_replaceable(state, table),
        replaceable_at=None if due is None else table.wall_time(due),
        busy=state.round.busy,
    )


def _show_lobby(state: State, table: Table) -> LobbyView:
    detectives = len(connected_detectives(state, table))
    return LobbyView(
        free_seats=state.seats.free,
        can_start=detectives > 0,
        lean=lean(state.options, detectives),
        presets=presets(state.options, detectives),
        casebook=casebook_preset(state),
    )


def _show_rack(rack: Sequence[Tile], points: LetterPoints) -> tuple[TileView, ...]:
    return tuple(TileView(tile.letter, points[tile.letter], tile.evidence) for tile in rack)


def _show_every_tile(board: Board) -> tuple[str, ...]:
    rows = [[EMPTY] * board.size for _ in range(board.size)]
    for tile in board.tiles.values():
        rows[tile.row][tile.col] = tile.letter.lower() if tile.blank else tile.letter
    return tuple(map("".join, rows))


def _show_staged(staged: Staged, rack: Sequence[Tile]) -> StagedView:
    unused: list[Tile | None] = list(rack)
    placements = []
    for laid in staged.tiles:
        slot = unused.index(laid.tile)
        unused[slot] = None
        placements.append(Placement(laid.row, laid.col, laid.letter, laid.blank, slot))
    return StagedView(tuple(placements), scored(staged.words))
