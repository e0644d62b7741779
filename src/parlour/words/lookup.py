"""Asking about one word, as a person would type it."""

import re

from parlour.errors import RuleError
from parlour.words.definitions import definition
from parlour.words.lexicon import standard_lexicon

PLAYABLE = re.compile("[A-Za-z]{2,15}")
_LONGEST_QUOTE = 30


def is_word(word: str) -> bool:
    """Whether the standard dictionary has a word, in either case.

    >>> is_word("umami"), is_word("ASWELL")
    (True, False)
    """
    return _is_playable(word) and word.strip().upper() in standard_lexicon()


def define(word: str) -> str | None:
    """What a word of the standard dictionary means, or None if that is not on file.

    An inflection has the meaning of its plain form. A slur or an obscenity has none.

    >>> define("mice") == define("MOUSE"), define("xyzzy")
    (True, None)
    """
    return definition(word.strip().upper()) if is_word(word) else None


def read_word(typed: str) -> str:
    """In upper case. Raises `RuleError` unless it could be a word of some dictionary."""
    if not _is_playable(typed):
        quoted = ascii(typed[:_LONGEST_QUOTE])
        raise RuleError(
            "bad_word", f"A word has 2 to 15 letters from A to Z, and {quoted} has not."
        )
    return typed.strip().upper()


def _is_playable(typed: object) -> bool:
    return isinstance(typed, str) and PLAYABLE.fullmatch(typed.strip()) is not None
