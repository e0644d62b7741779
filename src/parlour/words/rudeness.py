"""Spotting a blocked word in what a player typed, and sparing the innocent words that hold one."""

import unicodedata
from functools import lru_cache

import regex

from parlour.words.lexicon import EVERYDAY, standard_lexicon
from parlour.words.lists import read_list

MASK = "*"

# These are rude inside anything that is not a word of the dictionary.
_ANYWHERE = regex.compile(
    "FUCK|NIGGER|FAGGOT|ASSHOLE|ARSEHOLE|DICKHEAD|COCKSUCK|BLOWJOB|BOLLOCKS|BITCH|BASTARD"
)
# These turn up inside real names, such as Scunthorpe and Harshit, so they count only when what is
# left on each side is an everyday word.
_BETWEEN_WORDS = regex.compile("SHIT|CUNT|TWAT|WANKER|SLUT|WHORE|NIGGA|PISS|JIZZ|DILDO")
_SHORTEST_NEIGHBOUR = 3
_SHORTEST_START = 4

_LOOKALIKES = str.maketrans("013457@$!", "OIEASTASI")
_LETTERS = regex.compile(r"\p{L}+")
_CAPITALISED = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")
_UNSEEN = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]")
_STRETCHED = regex.compile(r"(.)\1{2,}")


@lru_cache(maxsize=4096)
def masked_words(text: str) -> str:
    """The text with an asterisk for each letter of each rude word, even one half typed."""
    return _LETTERS.sub(
        lambda word: MASK * len(word[0]) if _reads_rudely(word[0]) else word[0], text
    )


@lru_cache(maxsize=4096)
def is_rude_name(name: str) -> bool:
    """Whether a name holds a rude word, even one that is spaced out, or spelt with digits."""
    plain = _plain(name)
    spelt = regex.sub(r"(?<=\p{L})\P{L}+(?=\p{L})|^5|[$@]+", _as_letters, plain)
    words = {word for each in (plain, spelt) for word in _LETTERS.findall(each)}
    parts = _LETTERS.findall(spelt)
    if len(parts) > 2 and all(len(part) == 1 for part in parts):
        words.add("".join(parts))
    # "BigArse" is two words, but "McCoon" and "ClassIC" hold none.
    halves = (_CAPITALISED.findall(word) for word in words)
    words |= {half for each in halves if all(len(half) > 2 for half in each) for half in each}
    return any(map(_is_rude, {word.upper() for word in words} - read_list("also-names")))


def masked_name(name: str) -> str:
    return MASK * 5 if is_rude_name(name) else name


def _as_letters(signs: regex.Match[str]) -> str:
    return signs[0].translate(_LOOKALIKES)


def _plain(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFKD", text))


def _reads_rudely(typed: str) -> bool:
    """Unlike a name, a move that is no word has no excuse for beginning or ending in a rude one."""
    word = _plain(typed).upper()
    if _is_rude(word):
        return True
    begins = any(word[:end] in read_list("blocked") for end in range(_SHORTEST_START, len(word)))
    ends = any(root.end() == len(word) for root in _BETWEEN_WORDS.finditer(word))
    return (begins or ends) and word not in standard_lexicon()


def _is_rude(word: str) -> bool:
    spellings = {word, _STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)}
    if not spellings.isdisjoint(read_list("blocked")):
        return True
    return any(map(_hides_a_root, spellings)) and word not in standard_lexicon()


def _hides_a_root(word: str) -> bool:
    return bool(_ANYWHERE.search(word)) or any(
        _is_everyday(word[: root.start()])
        and (word[root.end() :] in "XYZ" or _is_everyday(word[root.end() :]))
        for root in _BETWEEN_WORDS.finditer(word)
    )


def _is_everyday(part: str) -> bool:
    everyday = standard_lexicon().vocabulary(EVERYDAY, len(part))
    return not part or (len(part) >= _SHORTEST_NEIGHBOUR and part in everyday)
