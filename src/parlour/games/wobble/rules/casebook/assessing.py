"""How one case changes the Casebook's opinion of a table."""

from parlour.games.wobble.model.casebook import Standing
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.dial import TOP_LEVEL, level_shown

_LEAST_EVIDENCE = 5
"""The guesses that a table's word is worth, so that one lucky crack does not make it expert."""
_MOST_EVIDENCE = 70
"""About three cases. Older ones fade, since people learn, tire and change seats."""
_LONGEST_STEP = 32
_STEP_FOR_A_WIN, _STEP_FOR_A_LOSS = 1.0, -1.5
"""The least that an ending moves the level. They cancel out at three wins in five."""


def share_cracked(state: State) -> float:
    """The part of the board's words that the team has cracked."""
    sheets = state.crossword.sheets
    return sum(sheet.cracked for sheet in sheets) / len(sheets) if sheets else 0


def assess(state: State, before: Standing, *, solved: bool) -> Standing:
    """Move the level towards the one that suits the pace at which the team cracked the board.

    It never falls after a win or rises after a loss. A guess that was passed up counts as spent,
    and one that had no sheet to go on does not.
    """
    sheets = state.crossword.sheets
    guesses = sum(len(sheet.guesses) for sheet in sheets) + state.passed_guesses
    pace = sum(sheet.cracked for sheet in sheets) / max(guesses, 1)
    surprise = level_shown(pace, before.level) - before.level
    step = surprise * guesses / (guesses + max(before.evidence, _LEAST_EVIDENCE))
    least, most = (_STEP_FOR_A_WIN, _LONGEST_STEP) if solved else (-_LONGEST_STEP, _STEP_FOR_A_LOSS)
    # What was believed of a table that can surprise so much is not worth keeping.
    is_astray = abs(surprise) > _LONGEST_STEP
    return Standing(
        level=round(_within(before.level + _within(step, least, most), 0, TOP_LEVEL), 1),
        evidence=0 if is_astray else min(before.evidence + guesses, _MOST_EVIDENCE),
        cases=before.cases + 1,
        solved=before.solved + solved,
    )


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
