"""Choosing a drill's next round: a fresh one, or one that is made of a missed word."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.practice.model import NumbersGrade, Progress
from parlour.games.letters_numbers.puzzles import conundrum, letters
from parlour.games.letters_numbers.puzzles.anagrams import best_everyday_word
from parlour.games.letters_numbers.solo.deals import ConundrumDeal, Deal, LettersDeal
from parlour.games.letters_numbers.solo.drawing import draw_letters, draw_numbers
from parlour.words.lexicon import Lexicon


class _Recipe(NamedTuple):
    steps: Sequence[int]
    """In the solver's shortest route."""
    large: Sequence[int]


_GRADES: dict[NumbersGrade, _Recipe] = {
    "easy": _Recipe(steps=(1, 2), large=(1, 2)),
    "medium": _Recipe(steps=(3,), large=(1, 2)),
    "hard": _Recipe(steps=(4,), large=(0, 1, 2, 3)),
    "expert": _Recipe(steps=(5,), large=(0, 1, 2, 3, 4)),
}
_FEWEST_CONSONANTS = 4
_FILLINGS = 20


def can_deal(kind: RoundKind, lexicon: Lexicon) -> bool:
    return kind != "conundrum" or bool(conundrum.fair_words(lexicon))


def can_return(kind: RoundKind, word: str, lexicon: Lexicon) -> bool:
    """Whether the house may still set a word, since the dictionary may have changed."""
    if kind == "conundrum":
        return word in conundrum.fair_words(lexicon)
    return word in lexicon and lexicon.is_showable(word)


def fresh(progress: Progress, lexicon: Lexicon, random: Random) -> Deal:
    if progress.kind == "numbers":
        recipe = _GRADES[progress.settings.grade]
        return draw_numbers(random, large=random.choice(recipe.large), steps=recipe.steps)
    if progress.kind == "letters":
        return LettersDeal(conundrum.shuffled(draw_letters(random), lexicon, random))
    word = conundrum.choose(lexicon, {*progress.recent, *progress.due}, random)
    return ConundrumDeal(word, conundrum.scramble(word, lexicon, random))


def made_of(kind: RoundKind, word: str, lexicon: Lexicon, random: Random) -> Deal:
    """A word in a new disguise. Among tiles, it is the best everyday word if that can be had."""
    if kind == "conundrum":
        # Few words split into two others in more than a way or two, so that would often repeat.
        return ConundrumDeal(word, conundrum.shuffled(word, lexicon, random))
    for _ in range(_FILLINGS):
        tiles = letters.filled_out(word, _FEWEST_CONSONANTS, random)
        if best_everyday_word(tiles, lexicon) == word:
            break
    return LettersDeal(conundrum.shuffled(tiles, lexicon, random, unlike=[word]))
