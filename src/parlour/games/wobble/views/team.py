"""Build the public view of the team's tips, and of whose go it is."""

from parlour.games.crossword.marks import mark_guess
from parlour.games.table import Table
from parlour.games.wobble.model.state import State
from parlour.games.wobble.model.tips import Tip
from parlour.games.wobble.rules.taking_turns import current_go, go_ends_at
from parlour.games.wobble.rules.tipping import open_tips
from parlour.games.wobble.views.shapes import GoView, TipView


def show_tips(state: State, table: Table) -> tuple[TipView, ...]:
    tips = [_show_tip(state, table, tip) for tip in open_tips(state, table)]
    return tuple(sorted(tips, key=lambda tip: (tip.misfit, -len(tip.backers))))


def show_go(state: State, table: Table) -> GoView | None:
    if (go := current_go(state)) is None:
        return None
    ends = go_ends_at(state, table)
    until = None if ends is None else table.wall_time(ends)
    return GoView(player=go.player, until=until, idler=go.idler)


def _show_tip(state: State, table: Table, tip: Tip) -> TipView:
    guesses = state.crossword.sheets[tip.sheet - 1].guesses
    return TipView(
        player=tip.player,
        sheet=tip.sheet,
        word=tip.word,
        backers=tuple(filter(table.find, tip.backers)),
        misfit=any(mark_guess(guess.word, tip.word) != guess.marks for guess in guesses),
    )
