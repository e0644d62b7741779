"""The words that a puzzle may have as its answers. Each list is built once for a lexicon."""

from collections.abc import Collection, Sequence

from parlour.words.facts import Form, facts_about
from parlour.words.lexicon import COMMON, EVERYDAY, Lexicon, standard_lexicon

SHORT = range(4, 7)
"""The lengths of a Dabble's words, and of a Murder's witnesses."""

_INFLECTED: frozenset[Form] = frozenset({"plural", "present", "past", "comparative", "superlative"})


def suits_dailies(lexicon: Lexicon) -> bool:
    """Whether a lexicon holds enough of everyday English to make and play puzzles with."""
    return all(
        2 * len(lexicon.vocabulary(tier, length))
        >= len(standard_lexicon().vocabulary(tier, length))
        for tier in (COMMON, EVERYDAY)
        for length in range(2, SHORT.stop)  # A Daily Case cannot open without two-letter words.
    )


def short_answers(lexicon: Lexicon) -> list[str]:
    """The common words of four to six letters that are not another word with an ending."""
    return lexicon.derived(_short_answers)


def house_lexicon(lexicon: Lexicon) -> Lexicon:
    """The everyday words, less those that are another word with an S."""
    return lexicon.derived(_house_lexicon)


def _short_answers(lexicon: Lexicon) -> list[str]:
    return _without([word for word in lexicon.vocabulary(COMMON) if len(word) in SHORT], _INFLECTED)


def _house_lexicon(lexicon: Lexicon) -> Lexicon:
    words = _without(lexicon.vocabulary(EVERYDAY), {"plural", "present"})
    return Lexicon(lexicon.name, [words, (), (), ()])


def _without(words: Sequence[str], forms: Collection[Form]) -> list[str]:
    known = ((word, facts_about(word)) for word in words)
    return [word for word, facts in known if not (facts and (facts.plural or facts.form in forms))]
