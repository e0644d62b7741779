"""Why a guess could not have been the answer."""

from parlour.games.crossword.marks import BOX, LINE, MISS
from parlour.games.crossword.model.sheet import GuessView
from parlour.games.crossword.review.shapes import Oversight
from parlour.games.crossword.search.facts import Fact, all_facts, squares_of
from parlour.games.crossword.search.index import WordIndex
from parlour.games.crossword.views.shapes import CrosswordView, SheetView
from parlour.words.lexicon import Lexicon


def find_oversight(
    word: str, sheet: SheetView, view: CrosswordView, lexicon: Lexicon
) -> Oversight | None:
    """The first thing on the table that a guess went against, or None if it fitted everything."""
    for fact in all_facts(WordIndex([word], len(word)), sheet, view):
        if not fact.words & 1:
            return Oversight(source=fact.source, text=_explain(fact, word, sheet, view))
    if word not in lexicon:
        return Oversight(source="dictionary", text="It is not in the dictionary.")
    return None


def _explain(fact: Fact, word: str, sheet: SheetView, view: CrosswordView) -> str:
    square = f"square {fact.position + 1}"
    if fact.guess:
        return _explain_mark(fact.guess, fact.position, word)
    if fact.source == "square":
        row, col = squares_of(sheet)[fact.position]
        return f"{square.capitalize()} was known to be {view.board.rows[row][col].upper()}."
    if fact.source == "ruled_out":
        return f"{word[fact.position]} had been ruled out of {square}."
    if fact.source == "clue":
        return "It goes against what a power had shown."
    if sheet.blanks:
        blanks = "its blank" if sheet.blanks == 1 else f"its {sheet.blanks} blanks"
        return f"It cannot add up to the sheet's {sheet.sum} with {blanks}."
    total = sum(view.letter_points[letter] for letter in word)
    return f"It adds up to {total}, and the sheet to {sheet.sum}."


def _explain_mark(earlier: GuessView, position: int, word: str) -> str:
    letter, mark, square = earlier.word[position], earlier.marks[position], f"square {position + 1}"
    marked = zip(earlier.word, earlier.marks, strict=True)
    copies = sum(each == letter and its_mark != MISS for each, its_mark in marked)
    if mark == BOX:
        shown = f"{square} is {letter}"
    elif copies == 0:
        shown = f"there is no {letter}"
    elif word[position] == letter:
        shown = f"{square} is not {letter}"
    elif mark == LINE:
        shown = f"the word holds {letter}" + (f" at least {_times(copies)}" if copies > 1 else "")
    else:
        shown = f"the word holds {letter} only {_times(copies)}"
    return f"{earlier.word} had shown that {shown}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
