"""One guess, weighed against the best that there was."""

import numpy as np

from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.model.events import Guessed
from parlour.games.crossword.review.oversights import find_oversight
from parlour.games.crossword.review.shapes import GuessReview
from parlour.games.crossword.search.facts import agreeing, all_facts
from parlour.games.crossword.search.index import Codes, WordIndex, encode, word_index
from parlour.games.crossword.search.splits import Numbers, best, promise, words_left
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.games.crossword.vocabulary import TIERS, Vocabulary
from parlour.words.lexicon import Lexicon

_MOST_PAIRS = 1_000_000
"""The most guesses times answers that are marked. Past it, only promising guesses are tried."""


def review_guess(
    guess: Guessed, answer: str, view: CrosswordView, lexicon: Lexicon, tier: int
) -> GuessReview:
    """Judge a guess by the view as it stood just before it.

    Words are counted up to `tier`, or in the first wider vocabulary that holds the answer. The
    answer always counts, showable or not, but the best guess is showable unless it is the one made.
    """
    sheet = view.sheets[guess.sheet - 1]
    vocabulary = _vocabulary(max(tier, lexicon.tier(answer)))
    index = word_index(lexicon, TIERS[vocabulary], sheet.length)
    numbers = index.numbers(agreeing(index, all_facts(index, sheet, view)))
    fitting = [index.words[number] for number in numbers.tolist()]
    if answer not in fitting:
        fitting.append(answer)
    answers = encode(fitting, sheet.length)

    expected = float(words_left(encode([guess.word], sheet.length), answers)[0])
    rivals = [(expected, guess.word)]
    if len(numbers):
        rivals.append(_best_guess(index, numbers, answers))
    best_expected, best_word = min(rivals, key=lambda rival: rival[0])
    return GuessReview(
        sheet=sheet.id,
        player=guess.player,
        word=guess.word,
        marks=guess.marks,
        before=len(fitting),
        after=sum(mark_guess(guess.word, word) == guess.marks for word in fitting),
        vocabulary=vocabulary,
        ignored=find_oversight(guess.word, sheet, view, lexicon),
        best=best_word,
        expected=round(expected, 2),
        best_expected=round(best_expected, 2),
    )


def _vocabulary(tier: int) -> Vocabulary:
    return next(name for name, highest in TIERS.items() if highest >= tier)


def _best_guess(index: WordIndex, fitting: Numbers, answers: Codes) -> tuple[float, str]:
    """The fewest words that a guess leaves on average, and the commonest guess that does it."""
    promising = promise(index, fitting, np.full(len(fitting), 1 / len(fitting)))
    room = max(_MOST_PAIRS // len(answers), 2)
    tried = np.union1d(best(promising, room), fitting[best(promising[fitting], room // 2)])
    left = words_left(index.codes[tried], answers)
    return float(left.min()), index.words[tried[left.argmin()]]
