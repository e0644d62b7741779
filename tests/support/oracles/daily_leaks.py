"""How much a player who has opened every earlier puzzle knows of today's."""

from datetime import date, timedelta
from statistics import mean

from parlour.games.dailies.making.answers import short_answers
from parlour.words.lexicon import standard_lexicon
from tests.support.dailies import make_puzzle

FIRST = date(2027, 1, 1)
CYCLES = (23, 29, 31, 37)
"""Those in which the first release's words came round."""

HABITS = {
    "seen before": lambda _ago: True,
    "seen a whole number of cycles ago": lambda ago: any(ago % cycle == 0 for cycle in CYCLES),
}


def what_the_past_tells(kind, days, secret):
    """For each habit, the share of the answers that it picks out, and the share of all candidates.

    The two are equal if the past says nothing. The first half of the days are only studied.
    """
    rows = [_rows(kind, FIRST + timedelta(day), secret) for day in range(days)]
    told = {}
    for habit, looks_at in HABITS.items():
        shares = []
        for today in range(days // 2, days):
            studied = (rows[day] for day in range(today) if looks_at(today - day))
            seen = {answer for day in studied for answer, _ in day}
            shares += [(answer in seen, len(seen & row) / len(row)) for answer, row in rows[today]]
        told[habit] = tuple(map(mean, zip(*shares, strict=True)))
    return told


def _rows(kind, day, secret):
    """Each answer, with the words that a player knows it to be among."""
    lexicon = standard_lexicon()
    puzzle = make_puzzle(kind, day, secret, lexicon)
    if mystery := puzzle.mystery:
        return list(zip(mystery.solution, map(set, mystery.lineup), strict=True))
    words = short_answers(lexicon)
    return [
        (new.word, {word for word in words if len(word) == len(new.word)})
        for new in puzzle.laid.words
    ]
