"""Measure how well definitions and hints cover the words, or print some to be read."""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product, takewhile
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.letters_numbers import letters_round
from parlour.games.letters_numbers.model.reveal import DefinedWord
from parlour.games.letters_numbers.rules.scoring.judging import reveal_words
from parlour.words.definitions import definition, meanings
from parlour.words.facts import Sound, facts_about
from parlour.words.hints import GAP, background_check, case_file, wiretap
from parlour.words.lexicon import EVERYDAY, WELL_READ, Lexicon, standard_lexicon

DRAWS = 5000
HINTS = {"Background Check": background_check, "Wiretap": wiretap, "Case File": case_file}
ECHO = re.compile(r"(Rhymes|Sounds|A rhyme|Ends|Finishes|)[^.A-Z]*([A-Z]{2,})")


class Told(NamedTuple):
    """The sounds that a Wiretap gives away."""

    rhyme: bool
    first: tuple[str, ...]
    last: tuple[str, ...]

    @property
    def kind(self) -> str:
        if self.rhyme:
            return "a rhyme"
        return "three sounds or more" if len(self.first + self.last) >= 3 else "under three sounds"


def report(label: str, outcomes: Iterable[object], target: str = "") -> None:
    counts = Counter(map(bool, outcomes))
    share = f"{counts[True] / counts.total():.1%} ({counts[True]:,} of {counts.total():,})"
    print(f"{label}: {share}{target and f' (target: {target})'}")


def shown_for(tiles: str, lexicon: Lexicon) -> tuple[DefinedWord, ...]:
    reveal = reveal_words(tiles, lexicon)
    return reveal.words + reveal.runners_up


def measure_definitions(lexicon: Lexicon) -> None:
    report("Everyday words defined", map(definition, lexicon.vocabulary(EVERYDAY)), "all")
    report("Words to tier 3 defined", map(definition, lexicon.vocabulary(WELL_READ)))
    defined = {word: definition(word) for word in lexicon.vocabulary()}
    report("All words defined", defined.values())
    report("Defined by a root", (text and not meanings(word) for word, text in defined.items()))
    report("Definitions with a gap", (GAP in text for text in defined.values() if text), "none")


def measure_reveals(lexicon: Lexicon, random: Random) -> None:
    draws = [letters_round(random) for _ in range(DRAWS)]
    reveals = [shown_for(tiles, lexicon) for tiles in draws]
    undefined = (shown[0].definition is None for shown in reveals if shown)
    report("Headlines with no meaning", undefined, "at most 15%")

    # A plain search, which shares nothing with the reveal's index.
    longest_first = sorted(lexicon.vocabulary(EVERYDAY), key=len, reverse=True)
    spellings = [(word, Counter(word)) for word in longest_first if len(word) <= len(draws[0])]

    def has_the_best(tiles: str, shown: Sequence[DefinedWord]) -> bool:
        held = Counter(tiles)
        made = (word for word, needed in spellings if not word.strip(tiles) and needed <= held)
        return next(made, None) in {None, *(each.word for each in shown)}

    report("Reveals with the best everyday word", map(has_the_best, draws, reveals), "all")


def measure_hints(lexicon: Lexicon) -> None:
    words = lexicon.vocabulary(EVERYDAY)
    given = {name: [hint(word, lexicon) or "" for word in words] for name, hint in HINTS.items()}
    for name, texts in given.items():
        report(f"Everyday words with a {name}", texts)
    report("Case Files with a gap", (GAP in text for text in given["Case File"]))


def sounds_told(word: str, lexicon: Lexicon) -> Told:
    """Reads a word's Wiretap back: the sounds that it shares with the words that are named."""
    sound, told = sound_of(word), Told(False, (), ())
    for verb, echo in ECHO.findall(wiretap(word, lexicon) or ""):
        other = sound_of(echo)
        if not verb:
            told = told._replace(first=shared(sound.opening, other.opening))
        else:
            last = shared(sound.rhyme_key.split()[::-1], other.rhyme_key.split()[::-1])
            told = told._replace(rhyme=verb not in ("Ends", "Finishes"), last=last[::-1])
    return told


def sound_of(word: str) -> Sound:
    facts = facts_about(word)
    if facts is None or facts.sound is None:
        raise LookupError(f"{word} has no sound")
    return facts.sound


def shared(one: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
    pairs = zip(one, other, strict=False)
    return tuple(sound for sound, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def measure_wiretaps(lexicon: Lexicon) -> None:
    """A clue's worth is how few everyday words of the same length and syllables still fit it."""
    words = lexicon.vocabulary(EVERYDAY)
    fitting: Counter[tuple[object, ...]] = Counter()
    for word, sound in zip(words, map(sound_of, words), strict=True):
        ending = tuple(sound.rhyme_key.split())
        firsts = (sound.opening[:length] for length in range(len(sound.opening) + 1))
        lasts = (ending[start:] for start in range(len(ending) + 1))
        fitting.update(product([len(word)], sound.syllables[:1], firsts, lasts))
    left: dict[str, list[int]] = defaultdict(list)
    for word in words:
        told = sounds_told(word, lexicon)
        left[told.kind].append(
            fitting[len(word), sound_of(word).syllables[0], told.first, told.last]
        )
    for kind, counts in sorted(left.items()):
        share = len(counts) / len(words)
        print(
            f"Wiretaps that give {kind}: {share:.1%}, leaving {mean(counts):.1f} words on average"
        )


def print_reveals(count: int, lexicon: Lexicon, random: Random) -> None:
    for _ in range(count):
        print(tiles := letters_round(random))
        for each in shown_for(tiles, lexicon):
            print(f"  {each.word}  {each.definition or ''}".rstrip())


def print_hints(count: int, lexicon: Lexicon, random: Random) -> None:
    for word in random.choices(lexicon.vocabulary(EVERYDAY), k=count):
        print(word, *(hint(word, lexicon) or "(None.)" for hint in HINTS.values()), sep="  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reveals", type=int, default=0, metavar="N", help="print N reveals")
    parser.add_argument("--hints", type=int, default=0, metavar="N", help="print N words' hints")
    options = parser.parse_args()
    lexicon, random = standard_lexicon(), Random(options.seed)
    if options.reveals or options.hints:
        print_reveals(options.reveals, lexicon, random)
        print_hints(options.hints, lexicon, random)
    else:
        measure_definitions(lexicon)
        measure_reveals(lexicon, random)
        measure_hints(lexicon)
        measure_wiretaps(lexicon)


if __name__ == "__main__":
    main()
