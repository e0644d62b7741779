"""Which lemma, part of speech and form a word is most likely to be."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordsources.wordnet import FILE_SUFFIXES, read_irregulars, read_senses

# WordNet leaves these out, or knows only a rare namesake: its `at` is a coin. Model-labelled.
GRAMMAR_WORDS = {
    "pronoun": """anybody anyone anything everybody everyone everything he her hers herself him
        himself his it itself me myself nobody none oneself ours ourselves she somebody someone
        something thee theirs them themselves they thou us we what whatever which whichever who
        whoever whom whose ye you yours yourself yourselves""",
    "determiner": "an its my our that the their these this those thy your",
    "preposition": """against amid amidst among amongst at atop beside despite during for from in
        into of on onto per than to toward towards unto upon versus via with within without""",
    "conjunction": """albeit although and as because but if lest nor or since unless until when
        whenever where whereas whether while whilst""",
    "auxiliary verb": "can cannot could may might must ought shall should will would",
    "interjection": """ah aha amen aw eh er gosh ha hah hey hi hm hmm huh oh oi ooh oops ouch ow sh
        ugh uh um whew whoa yo yuck yum""",
}
GRAMMAR_PARTS = {word: part for part, words in GRAMMAR_WORDS.items() for word in words.split()}

# The ending that each regular form adds to its lemma.
ENDINGS = {
    "noun": {"plural": "s"},
    "verb": {"present": "s", "past": "ed", "continuous": "ing"},
    "adjective": {"comparative": "er", "superlative": "est"},
    "adverb": {},
}

# A rough share of a lemma's uses that each form takes. WordNet counts only lemmas, and this
# settles whether `building` is more often the noun or a form of `build`.
FORM_SHARES = {
    "base": 0.7,
    "plural": 0.3,
    "present": 0.08,
    "past": 0.25,
    "continuous": 0.08,
    "comparative": 0.05,
    "superlative": 0.05,
}

# An entry that WordNet lacks gives way to any that it has.
UNCOUNTED_WEIGHT = 0.001


class Reading(NamedTuple):
    lemma: str
    part: str
    form: str


class Grammar:
    """Reads lower-case words by WordNet's exception lists and the rules of English spelling."""

    def __init__(
        self, wordnet: Path, playable: Collection[str], own_entries: Iterable[tuple[str, str]]
    ) -> None:
        """`own_entries` are lemmas and parts of speech to know even if WordNet does not."""
        self._playable = playable
        self._irregulars = read_irregulars(wordnet)
        self._weights = dict.fromkeys(own_entries, UNCOUNTED_WEIGHT) | {
            entry: sum(sense.uses + 0.3 for sense in senses)
            for entry, senses in read_senses(wordnet, "cntlist.rev").items()
            if entry[0] in playable
        }
        self._irregular_pasts = {
            lemma
            for (form, part), lemmas in self._irregulars.items()
            if part == "verb" and _irregular_form(form, part) == "past"
            for lemma in lemmas
        }

    def readings(self, word: str) -> list[Reading]:
        """Every way to read the word, the likeliest first."""
        if word in GRAMMAR_PARTS:
            return [Reading(word, GRAMMAR_PARTS[word], "base")]
        known = [each for each in self._candidates(word) if each[:2] in self._weights]
        known = [each for each in known if not self._only_looks_comparative(word, each)]
        return sorted(known, key=lambda each: -self._weights[each[:2]] * FORM_SHARES[each.form])

    def _candidates(self, word: str) -> Iterator[Reading]:
        for part in FILE_SUFFIXES:
            yield Reading(word, part, "base")
            # An exception list names a word as its own lemma to say that no rule applies to it.
            if lemmas := self._irregulars.get((word, part)):
                form = _irregular_form(word, part)
                yield from (Reading(lemma, part, form) for lemma in lemmas if lemma != word)
                continue
            for form, ending in ENDINGS[part].items():
                for lemma in self._without(ending, word):
                    if not (form == "past" and self._only_looks_past(word, lemma)):
                        yield Reading(lemma, part, form)
        if word.endswith("men"):
            yield Reading(word.removesuffix("men") + "man", "noun", "plural")

    def _only_looks_past(self, word: str, lemma: str) -> bool:
        """`seed` is not the past of `see`, though `burned` is a past of `burn`."""
        own_entry = (word, "noun") in self._weights or (word, "verb") in self._weights
        return own_entry and lemma in self._irregular_pasts

    def _only_looks_comparative(self, word: str, reading: Reading) -> bool:
        """`ironer` is not "more iron", since nothing is `ironest`."""
        regular = reading.form == "comparative" and word.endswith("er")
        return regular and word.removesuffix("r") + "st" not in self._playable

    def _without(self, ending: str, word: str) -> Iterator[str]:
        """The spellings that would become `word` on taking `ending`."""
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            return
        if ending == "s":
            yield from singulars(word)
            return
        yield stem + "e"
        # `hoped` is not from `hop`, which makes `hopped`.
        if stem + stem[-1] + ending not in self._playable or stem + "e" not in self._playable:
            yield stem
        if stem[-1] == stem[-2]:
            yield stem[:-1]
        if stem[-1] == "i":
            yield stem[:-1] + "y"


def singulars(word: str) -> Iterator[str]:
    """The spellings whose regular plural would be `word`."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"


def _irregular_form(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "continuous"
    return "present" if word in ("am", "are") or (word[-1] == "s" and word != "was") else "past"
