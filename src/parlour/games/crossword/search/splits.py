"""How guesses divide the words that fit a sheet, many guesses at a time."""

import numpy as np
from numpy.typing import NDArray

from parlour.games.crossword.search.index import Codes, WordIndex, count_repeats

Numbers = NDArray[np.intp]
Floats = NDArray[np.float64]

_LETTERS = 26


def signatures(guesses: Codes, answers: Codes) -> NDArray[np.int32]:
    """A number for each guess (a row) and answer: equal within a row just where the marks are.

    Marks amount to two things about each letter of a guess: whether it is in place, and whether
    the answer has a copy for it. Both can be looked up, which leaves no loop over words.
    """
    count, length = answers.shape
    rows, columns = np.arange(length), np.arange(count)[:, None]
    in_place = np.zeros((length, _LETTERS, count), dtype=np.int32)
    in_place[rows, answers, columns] = 2
    held = np.zeros((length, _LETTERS, count), dtype=np.int32)
    held[count_repeats(answers), answers, columns] = 1
    repeats = count_repeats(guesses)
    found = np.zeros((len(guesses), count), dtype=np.int32)
    for position in range(length):
        found <<= 2
        found += in_place[position, guesses[:, position]]
        found += held[repeats[:, position], guesses[:, position]]
    return found


def group_starts(ordered: NDArray[np.signedinteger]) -> Numbers:
    """Where each run of equal values begins, in a flattened array whose rows are sorted."""
    starts = np.ones(ordered.shape, dtype=np.bool_)
    starts[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    return starts.ravel().nonzero()[0]


def words_left(guesses: Codes, answers: Codes) -> Floats:
    """How many of the answers each guess leaves, on average. A crack leaves none."""
    marks = np.sort(signatures(guesses, answers), axis=1)
    starts = group_starts(marks)
    sizes = np.diff(starts, append=marks.size)
    squared = np.bincount(starts // len(answers), sizes * sizes)
    cracks = marks[:, -1] == 4 ** answers.shape[1] - 1
    return np.asarray((squared - cracks) / len(answers), dtype=np.float64)


def promise(index: WordIndex, answers: Numbers, chances: Floats) -> Floats:
    """A quick guide, for every word of the index, to how well it would divide these answers.

    A letter tells most when it is as likely as not to land. This adds that up letter by letter.
    """
    size, weights = index.length * _LETTERS, np.repeat(chances, index.length)
    total = np.zeros(len(index.words))
    for features in index.features:
        landing = np.bincount(features[:, answers].T.ravel(), weights, size)
        total += (landing * (1 - landing)).take(features).sum(axis=0)
    return total


def best(scores: Floats, count: int) -> Numbers:
    """The places of the highest scores, in rising order of place. Ties go to the earliest."""
    if len(scores) <= count:
        return np.arange(len(scores))
    lowest = np.partition(scores, -count)[-count]
    above = (scores > lowest).nonzero()[0]
    level = (scores == lowest).nonzero()[0][: count - len(above)]
    return np.sort(np.concatenate([above, level]))
