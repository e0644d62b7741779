"""Everyday words that sound like part of another word, for a hint to name."""

import re
from collections.abc import Iterator

from parlour.words.facts import Sound, facts_about
from parlour.words.lexicon import EVERYDAY, Lexicon
from parlour.words.lists import read_list

_ENDING_LENGTHS = (3, 2)
_WORD = re.compile(r"\S+")


class _Echoes:
    """The everyday words that are said in only one way and will upset nobody, commonest first.

    Each group is one string of words, as the collector would stop every table to walk lists.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.by_rhyme: dict[str, str] = {}
        self.by_opening: dict[str, str] = {}
        self.by_ending: dict[str, str] = {}
        self.syllables: dict[str, int] = {}
        self.onset: dict[str, str] = {}
        for word, sound in _fit_to_name(lexicon):
            self.syllables[word], self.onset[word] = sound.syllables[0], sound.onset
            if sound.rhyme_key:
                _add(self.by_rhyme, sound.rhyme_key, word)
            for opening in _openings(sound):
                _add(self.by_opening, opening, word)
            for ending in _endings(sound):
                _add(self.by_ending, ending, word)


def rhymes(sound: Sound, lexicon: Lexicon) -> list[str]:
    """The closest in length first, then the commonest."""
    echoes = lexicon.derived(_Echoes)
    alike = echoes.by_rhyme.get(sound.rhyme_key, "").split()
    words = (word for word in alike if echoes.onset[word] != sound.onset)
    return sorted(words, key=lambda word: abs(echoes.syllables[word] - sound.syllables[0]))


def alike_at_the_start(sound: Sound, lexicon: Lexicon) -> Iterator[tuple[str, int]]:
    """Words and how many first sounds they share: the most first, then the commonest."""
    for opening in _openings(sound):
        for word in _WORD.finditer(lexicon.derived(_Echoes).by_opening.get(opening, "")):
            yield word[0], len(opening.split())


def alike_at_the_end(sound: Sound, lexicon: Lexicon) -> Iterator[str]:
    """Words that share its last sounds: the most first, then the commonest."""
    for ending in _endings(sound):
        for word in _WORD.finditer(lexicon.derived(_Echoes).by_ending.get(ending, "")):
            yield word[0]


def _add(groups: dict[str, str], sounds: str, word: str) -> None:
    groups[sounds] = f"{groups.get(sounds, '')} {word}"


def _fit_to_name(lexicon: Lexicon) -> Iterator[tuple[str, Sound]]:
    unfit = read_list("not-echoes") | read_list("not-conundrums") | read_list("regional")
    for word in filter(lexicon.is_showable, lexicon.vocabulary(EVERYDAY)):
        facts = facts_about(word)
        if facts and facts.sound and not facts.sound.varies and not unfit & {word, facts.lemma}:
            yield word, facts.sound


def _openings(sound: Sound) -> list[str]:
    return [" ".join(sound.opening[:length]) for length in range(len(sound.opening), 0, -1)]


def _endings(sound: Sound) -> list[str]:
    last = sound.rhyme_key.split()
    return [" ".join(last[-length:]) for length in _ENDING_LENGTHS if length <= len(last)]
