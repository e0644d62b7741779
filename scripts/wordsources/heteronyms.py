"""Our own pronunciations, for words such as `wound` whose sound depends on their reading."""

from collections import defaultdict
from collections.abc import Mapping

from wordsources import data_lines
from wordsources.accents import Phones, arpabet
from wordsources.grammar import ENDINGS, Reading

SOUNDS = "reviews/sounds.tsv"
ANY_PART = "any"

_HISSING = ("S", "Z", "SH", "ZH", "CH", "JH")
_VOICELESS = ("P", "T", "K", "F", "TH", "S", "SH", "CH")


class ReviewedSounds:
    """A word's line also serves its regular inflections, so a sound follows its reading."""

    def __init__(self) -> None:
        self._ways: dict[str, dict[str, Phones]] = defaultdict(dict)
        for line in data_lines(SOUNDS):
            word, parts, phones = line.split("\t")
            self._ways[word] |= dict.fromkeys(parts.split(), arpabet(phones.split()))

    def phones(self, word: str, reading: Reading) -> Phones:
        """Empty if no line fits this reading."""
        if word in self._ways:
            return self._way(word, reading.part)
        ending = _regular_ending(word, reading)
        stem = self._way(reading.lemma, reading.part) if ending else ()
        return stem and stem + arpabet(_said(ending, after=stem[-1].symbol).split())

    def is_heteronym(self, word: str, reading: Reading) -> bool:
        regular = word not in self._ways and _regular_ending(word, reading)
        ways = self._ways.get(reading.lemma if regular else word)
        return ways is not None and ANY_PART not in ways

    def refuse_unsaid(self, readings: Mapping[str, Reading]) -> None:
        """Stop if a heteronym is read in a way that it has no sound for."""
        unsaid = [
            f"{word} ({reading.part})"
            for word, reading in sorted(readings.items())
            if self.is_heteronym(word, reading) and not self.phones(word, reading)
        ]
        if unsaid:
            raise SystemExit(f"{SOUNDS} lacks these readings: {', '.join(unsaid)}")

    def _way(self, word: str, part: str) -> Phones:
        ways = self._ways.get(word, {})
        return ways.get(part) or ways.get(ANY_PART, ())


def _regular_ending(word: str, reading: Reading) -> str:
    ending = ENDINGS.get(reading.part, {}).get(reading.form, "")
    return ending if word.startswith(reading.lemma[:-1]) and word.endswith(ending) else ""


def _said(ending: str, after: str) -> str:
    if ending == "s":
        return "IH0 Z" if after in _HISSING else "S" if after in _VOICELESS else "Z"
    if ending == "ed":
        return "IH0 D" if after in ("T", "D") else "T" if after in _VOICELESS else "D"
    return {"ing": "IH0 NG", "er": "ER0", "est": "IH0 S T"}[ending]
