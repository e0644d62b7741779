"""The house's word for a round. It sees the bare board, and never what any squad has guessed."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.model.events import Laid
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.plays import words_made
from parlour.games.crossword.search.finder import Play, PlayFinder
from parlour.games.crossword.search.index import word_index
from parlour.games.crossword.search.placing import place_one, rows_of
from parlour.games.crossword.search.slots import find_slots
from parlour.games.crossword.tiles import BLANK, Tile
from parlour.games.game import Context, PackUse
from parlour.words.facts import facts_about
from parlour.words.lexicon import COMMON, Lexicon

QUARRY = PackUse("Manhunt’s words", 4, 7)

_LENGTHS = range(4, 7)
_WORTHS = range(5, 10)
"""Close together, so that no one word decides the race."""
_MOST_CONSIDERED = 40
_WORDS_A_SLOT = 3


def choose_word(crossword: Crossword, retired: Collection[str], context: Context) -> Laid | None:
    """A word of the pack's, or a common one, that crosses one other. None if no more will fit."""
    on_board = {sheet.word for sheet in crossword.sheets}
    wanted = [word for word in QUARRY.words(context, retired) if word not in on_board]
    tiles = wanted and place_one(wanted, crossword.board, _bag(crossword), context.random)
    if not (tiles := tiles or _common_word(crossword, on_board, retired, context)):
        return None
    words = words_made(crossword.board, tiles, crossword.tile_set.points, context.lexicon)
    return Laid(tiles=tiles, words=words, at=context.now)


def warm(lexicon: Lexicon) -> None:
    for length in _LENGTHS:
        word_index(lexicon, COMMON, length)
    facts_about("MANHUNT")  # Which loads the table.


def _bag(crossword: Crossword) -> list[Tile]:
    """The tiles that are not on the board, less the blanks."""
    laid = Counter(tile.letter for tile in crossword.board.tiles.values())
    left = (crossword.tile_set.supply.copies - laid).elements()
    return [Tile(letter) for letter in left if letter != BLANK]


def _common_word(
    crossword: Crossword, on_board: Collection[str], retired: Collection[str], context: Context
) -> tuple[LaidTile, ...] | None:
    for unwanted in {*on_board, *retired}, on_board:
        plays = _plays(crossword, unwanted, context.lexicon, context.random)
        first = next(plays, None)
        if first is not None:
            considered = islice(plays, _MOST_CONSIDERED)
            return (first if _is_plain(first) else next(filter(_is_plain, considered), first)).tiles
    return None


def _plays(
    crossword: Crossword, unwanted: Collection[str], lexicon: Lexicon, random: Random
) -> Iterator[Play]:
    """A few plays from each slot in turn, at random. The rack is the whole bag, less its blanks."""
    board, tile_set = crossword.board, crossword.tile_set
    rack = "".join(tile.letter for tile in _bag(crossword))
    finder = PlayFinder(rack, tile_set.points, lexicon, COMMON, unwanted)
    slots = [
        slot
        for slot in find_slots(rows_of(board), _LENGTHS[-1])
        if slot.stands_alone(_LENGTHS[0]) and len(slot.pattern) in _LENGTHS
    ]
    for slot in random.sample(slots, len(slots)):
        fitting = 0
        for family in finder.families(slot):
            fitting |= family.words if family.sum in _WORTHS else 0
        index = finder.index(len(slot.pattern))
        numbers = index.numbers(fitting).tolist()
        for number in random.sample(numbers, min(len(numbers), _WORDS_A_SLOT)):
            yield Play(slot, index.words[number], tile_set.points)


def _is_plain(play: Play) -> bool:
    """Whether it is a word in its own right, and not another with an ending."""
    facts = facts_about(play.text)
    return facts is None or (facts.form == "base" and not facts.plural)
