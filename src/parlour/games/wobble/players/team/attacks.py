"""The guesses worth making on one sheet, and how soon each would lead to a crack."""

from math import log
from typing import NamedTuple

import numpy as np

from parlour.games.crossword.search.effort import NARROWING, branching
from parlour.games.crossword.search.splits import best, group_starts, promise, signatures
from parlour.games.wobble.players.team.leads import Lead

_MOST_ANSWERS = 160
"""A larger field is judged by an even sample."""
_CONTENDERS = 32
"""The guesses tried that could be the answer."""
_PROBES = 24
"""The guesses tried for what they would show, whether or not they could be the answer."""


class Attack(NamedTuple):
    """A guess, and what follows from it with good play."""

    word: str
    guesses: float
    """How many guesses the crack will take on average, this one included."""
    within: tuple[float, float, float]
    """The chance of a crack within one guess, two and three."""


def find_attacks(lead: Lead) -> list[Attack]:
    """The quickest attack on average, and then any that is likelier to crack within a few."""
    order = np.argsort(-lead.chances, kind="stable")
    likeliest = float(lead.chances[order[0]])
    if len(order) <= 2:
        word = lead.index.words[lead.numbers[order[0]]]
        return [Attack(word, 2 - likeliest, (likeliest, 1, 1))]

    stride = -(-len(order) // _MOST_ANSWERS)
    sample = order[::stride]
    chances = lead.chances[sample] / lead.chances[sample].sum()
    promising = promise(lead.index, lead.numbers[sample], chances)
    contenders = best(promising[lead.numbers] + 4 * lead.chances, _CONTENDERS)
    contenders = np.concatenate([order[:1], contenders])
    guesses = np.concatenate([lead.numbers[contenders], best(promising, _PROBES)])
    now = np.concatenate([lead.chances[contenders], np.zeros(len(guesses) - len(contenders))])

    # With its place in the sample in the low byte, each group of equal marks sorts likeliest first.
    marks = signatures(lead.index.codes[guesses], lead.codes[sample]).astype(np.int64)
    ordered = np.sort(marks << 8 | np.arange(len(sample)), axis=1)
    starts = group_starts(ordered >> 8)
    weights = chances[(ordered & 255).ravel()]
    group = np.add.reduceat(weights, starts)
    leader = weights[starts] / stride
    doubt = stride * group * group / np.add.reduceat(weights * weights, starts)
    ways = branching(max(len(lead.open_squares) - 1, 1))
    further = 2 * group - leader + NARROWING * group * np.log1p((doubt - 1) / ways) / log(ways)

    rows = starts // len(sample)
    expected = 1 + np.bincount(rows, further) - now
    within = now, np.bincount(rows, leader), np.bincount(rows, np.minimum(group, leader * ways))
    picks = [expected.argmin(), *((chance - 1e-6 * expected).argmax() for chance in within)]
    return [
        Attack(
            lead.index.words[guesses[pick]],
            float(expected[pick]),
            (float(now[pick]), float(within[1][pick]), float(within[2][pick])),
        )
        for pick in dict.fromkeys(picks)
    ]
