"""Professor Vane's look at the racks: when it is worth having, and what it says of later words."""

from collections.abc import Iterator
from string import ascii_uppercase

from parlour.games.crossword.search.candidates import Reading
from parlour.games.crossword.search.facts import Fact
from parlour.games.crossword.search.index import WordIndex
from parlour.games.crossword.views.shapes import CrosswordView, SheetView
from parlour.games.wobble.views.shapes import TableView

_GUESSES_SAVED = 0.6
"""Roughly, on the next word from each rack together."""


def with_glimpses(reading: Reading, public: TableView) -> Reading:
    """The reading, and that a word laid from a rack that was seen has no other scoring letter."""
    glimpse = public.powers and public.powers.glimpse
    if not glimpse:
        return reading
    free = "".join(letter for letter in ascii_uppercase if not public.letter_points[letter])

    def read(index: WordIndex, sheet: SheetView, view: CrosswordView) -> Iterator[Fact]:
        yield from reading(index, sheet, view)
        for trace in glimpse.traces:
            if trace.sheet == sheet.id and not sheet.blanks:
                for position in trace.positions:
                    yield Fact("clue", index.with_any(position, free + trace.letters), position)

    return read


def saving(public: TableView) -> float:
    """The guesses that a look would save. It waits until the last one has been used up."""
    assert public.powers is not None
    glimpse, cards = public.powers.glimpse, public.powers.cards
    is_futile = public.last_round or any(card.id == "spider_queen" for card in cards)
    return 0 if is_futile or (glimpse and glimpse.unplayed) else _GUESSES_SAVED
