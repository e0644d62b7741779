"""Everyday words that sound like part of another word, for a hint to name."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from parlour.words.facts import Sound, facts_about_each
from parlour.words.lexicon import EVERYDAY, Lexicon
from parlour.words.lists import read_list

_ENDING_LENGTHS = (3, 2)


class _Rhyme(NamedTuple):
    word: str
    syllables: int
    onset: str


class _Echoes:
    """The everyday words that are said in only one way and will upset nobody, commonest first."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.by_rhyme: dict[str, list[_Rhyme]] = defaultdict(list)
        self.by_opening: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self.by_ending: dict[tuple[str, ...], list[str]] = defaultdict(list)
        unfit = read_list("not-echoes") | read_list("not-conundrums") | read_list("regional")
        known = facts_about_each(filter(lexicon.is_showable, lexicon.vocabulary(EVERYDAY)))
        for word in sorted(known, key=lexicon.rank):
            sound = known[word].sound
            if sound and not sound.varies and unfit.isdisjoint((word, known[word].lemma)):
                if sound.rhyme_key:
                    rhyme = _Rhyme(word, sound.syllables[0], sound.onset)
                    self.by_rhyme[sound.rhyme_key].append(rhyme)
                for opening in _openings(sound):
                    self.by_opening[opening].append(word)
                for ending in _endings(sound):
                    self.by_ending[ending].append(word)


def rhymes(sound: Sound, lexicon: Lexicon) -> list[str]:
    """The closest in length first, then the commonest."""
    candidates = lexicon.derived(_Echoes).by_rhyme.get(sound.rhyme_key, [])
    ordered = sorted(candidates, key=lambda each: abs(each.syllables - sound.syllables[0]))
    return [each.word for each in ordered if each.onset != sound.onset]


def alike_at_the_start(sound: Sound, lexicon: Lexicon) -> Iterator[tuple[str, int]]:
    """Words and how many first sounds they share: the most first, then the commonest."""
    for opening in _openings(sound):
        for word in lexicon.derived(_Echoes).by_opening.get(opening, []):
            yield word, len(opening)


def alike_at_the_end(sound: Sound, lexicon: Lexicon) -> Iterator[str]:
    """Words that share its last sounds: the most first, then the commonest."""
    for ending in _endings(sound):
        yield from lexicon.derived(_Echoes).by_ending.get(ending, [])


def _openings(sound: Sound) -> list[tuple[str, ...]]:
    return [sound.opening[:length] for length in range(len(sound.opening), 0, -1)]


def _endings(sound: Sound) -> list[tuple[str, ...]]:
    last = tuple(sound.rhyme_key.split())
    return [last[-length:] for length in _ENDING_LENGTHS if length <= len(last)]
