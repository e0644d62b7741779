"""Guessing a word, and cracking it."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.marks import mark_guess, require_length
from parlour.games.crossword.model.commands import Guess
from parlour.games.crossword.model.events import Cracked, Guessed, Uncovered
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.state import Crossword
from parlour.games.game import Context
from parlour.games.table import PlayerId
from parlour.words.definitions import definition
from parlour.words.lexicon import Lexicon


def judge_guess(
    crossword: Crossword,
    player: PlayerId,
    guess: Guess,
    context: Context,
    *,
    real_words: bool = True,
) -> tuple[Guessed] | tuple[Guessed, Cracked]:
    """Mark a guess, and crack the word if it is right.

    Raises `RuleError` if the sheet is not open, or the guess is not letters, is the wrong length,
    has been tried on this sheet, or (with `real_words`) is not in the dictionary.
    """
    sheet = crossword.open_sheet(guess.sheet)
    word = read_attempt(sheet, guess.word)
    # A stored puzzle may outlive the dictionary that it was made from.
    if real_words and word != sheet.word:
        require_word(word, context.lexicon)
    marks = mark_guess(word, sheet.word)
    guessed = Guessed(player=player, sheet=sheet.id, word=word, marks=marks, at=context.now)
    return (guessed, _crack(crossword, [sheet], free=False)) if word == sheet.word else (guessed,)


def read_attempt(sheet: Sheet, typed: str) -> str:
    """In upper case. Raises `RuleError` unless it is letters, fits, and is new to the sheet."""
    typed = typed.strip()
    if typed and not (typed.isascii() and typed.isalpha()):
        raise RuleError("not_letters", "A guess can hold only the letters A to Z.")
    word = typed.upper()
    require_length(word, len(sheet.word))
    if any(earlier.word == word for earlier in sheet.guesses):
        raise RuleError("repeated_guess", f"{word} has already been tried on this sheet.")
    return word


def require_word(word: str, lexicon: Lexicon) -> None:
    if word not in lexicon:
        raise RuleError("not_a_word", f"{word} is not in the dictionary.")


def cascade(crossword: Crossword) -> Cracked | None:
    """Crack every open sheet whose squares are all proved. Ask again until there is none."""
    proved = [sheet for sheet in crossword.open_sheets if crossword.is_proved(sheet)]
    return _crack(crossword, proved, free=True) if proved else None


def uncover(crossword: Crossword) -> Uncovered:
    """End play: show every word, with its definition if it has one."""
    words = (sheet.word for sheet in crossword.sheets)
    return Uncovered(definitions={word: text for word in words if (text := definition(word))})


def _crack(crossword: Crossword, sheets: Sequence[Sheet], *, free: bool) -> Cracked:
    points = crossword.equipment.crack_multiplier * sum(sheet.points for sheet in sheets)
    return Cracked(sheets=tuple(sheet.id for sheet in sheets), points=points, free=free)
