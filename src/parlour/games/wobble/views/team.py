"""The team's tips, and whose go it is, as the table sees them."""

from msgspec import Struct

from parlour.games.crossword.marks import mark_guess
from parlour.games.table import PlayerId, Table
from parlour.games.wobble.model.state import State
from parlour.games.wobble.model.tips import Tip
from parlour.games.wobble.rules.taking_turns import current_go, go_ends_at
from parlour.games.wobble.rules.tipping import open_tips
from parlour.millis import Millis


class TipView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A suggested guess. A detective who sends the same word shares the credit with its author."""

    player: PlayerId
    sheet: int
    word: str
    backers: tuple[PlayerId, ...] = ()
    misfit: bool = False
    """The marks on its sheet show that it is not the answer."""


class GoView(Struct, frozen=True, kw_only=True):
    """When the team takes turns, the next guess."""

    player: PlayerId | None
    """Whose it is. Null once everyone has let it go by: then it is anybody's."""
    until: Millis | None
    """When it passes on, if there is anyone to pass it to."""
    idler: PlayerId | None
    """Who has just let it go by."""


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
