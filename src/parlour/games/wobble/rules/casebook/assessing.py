"""How one case changes the Casebook's opinion of a table."""

from parlour.games.wobble.model.casebook import Standing
from parlour.games.wobble.model.state import State


def share_cracked(state: State) -> float:
    """The part of the board's points that the team has cracked."""
    sheets = state.crossword.sheets
    total = sum(sheet.points for sheet in sheets)
    return sum(sheet.points for sheet in sheets if sheet.cracked) / total if total else 0


def assess(state: State, *, solved: bool) -> Standing:
    before = state.standing or Standing()
    return Standing(
        level=before.level, evidence=0, cases=before.cases + 1, solved=before.solved + solved
    )
