"""The ways in which a word may be made from another, by the rules of English spelling."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from parlour.words.facts import facts_about

_SHORTEST_ROOT = 3
_VOWELS = "AEIOU"


class Derivation(NamedTuple):
    root: str
    part_of_speech: str
    """The root must be known as this, or the likeness is chance."""
    wording: str
    """What the word then means. Empty if it is only another spelling of the root."""


class _Affix(NamedTuple):
    letters: str
    root_part: str
    wording: str
    """`{}` is the root, and `{s}`, `{ing}` and `{a}` give IRONS, IRONING and AN IRON."""
    shortest_root: int = _SHORTEST_ROOT


# Of those that fit, the first wins. An affix that often turns up by chance asks for a longer root.
_NOUN_SUFFIXES = (
    _Affix("NESS", "adjective", "the state of being {}"),
    _Affix("ITY", "adjective", "the state of being {}", 5),
    _Affix("ER", "verb", "someone or something that {s}"),
    _Affix("OR", "verb", "someone or something that {s}", 5),
    _Affix("MENT", "verb", "the act or result of {ing}", 4),
    _Affix("ATION", "verb", "the act or result of {ing}", 5),
    _Affix("ION", "verb", "the act or result of {ing}", 5),
    _Affix("ING", "verb", "the act or result of {ing}"),
    _Affix("FUL", "noun", "as much as {a} holds"),
    _Affix("HOOD", "noun", "the state of being {a}"),
    _Affix("SHIP", "noun", "the position or skill of {a}", 5),
)
_OTHER_SUFFIXES = (
    _Affix("LY", "adjective", "in {a} way"),
    _Affix("ALLY", "adjective", "in {a} way", 5),
    _Affix("LESS", "noun", "having no {}"),
    _Affix("LIKE", "noun", "resembling {a}"),
    _Affix("ISH", "adjective", "somewhat {}"),
    _Affix("ISH", "noun", "rather like {a}", 4),
    _Affix("ABLE", "verb", "possible or fit to {}"),
    _Affix("IBLE", "verb", "possible or fit to {}", 5),
    _Affix("WARD", "noun", "towards the {}"),
)
_VERB_PREFIXES = (
    _Affix("RE", "verb", "{} again"),
    _Affix("MIS", "verb", "{} wrongly"),
    _Affix("PRE", "verb", "{} beforehand"),
    _Affix("OUT", "verb", "outdo in {ing}"),
    _Affix("OVER", "verb", "{} over, or too much"),
    _Affix("UN", "verb", "undo the {ing} of"),
)
_OTHER_PREFIXES = (
    _Affix("UN", "adjective", "not {}"),
    _Affix("NON", "adjective", "not {}", 4),
    _Affix("NON", "noun", "not {a}", 4),
    _Affix("SEMI", "adjective", "partly {}"),
    _Affix("OVER", "adjective", "too {}"),
    _Affix("ULTRA", "adjective", "extremely {}"),
)
# ODOUR and IODISE have American twins, but SCOUR and PRISE only seem to.
_RESPELLINGS = (
    (re.compile("(?<=[AEIOUY])([^AEIOU]+)OUR"), r"\1OR"),
    (re.compile("(?<=...[IY])S(?=E[DRS]?S?$|ING$|ATIONS?$|ABLE$)"), "Z"),
)


def derivations(word: str, words: Container[str]) -> Iterator[Derivation]:
    """Each way that an upper-case word could come from one of `words`, the likeliest first.

    An inflection is read as its plain form. A noun must have a plural among `words`, and a verb an
    -ING form, which rules out most chance likenesses.
    """
    for derivation in _candidates(word, words):
        if derivation.root in words:
            yield derivation


def _candidates(word: str, words: Container[str]) -> Iterator[Derivation]:
    yield from _respellings(word)
    yield from _negated_participle(word, words)
    yield from _by_prefix(word, _OTHER_PREFIXES, words)
    for verb in _plain_verbs(word):
        if verb in words and _with_ending(verb, "ING", words):
            yield from _by_prefix(verb, _VERB_PREFIXES, words)
    yield from _by_suffix(word, _OTHER_SUFFIXES, words)
    if word.endswith("ED") and f"{word[:-2]}ING" not in words and f"{word[:-3]}YING" not in words:
        yield from _by_suffix(word, (_Affix("ED", "noun", "having {s}", 4),), words)
    for noun in (word, *_singulars(word)):
        if noun in words and (noun.endswith("NESS") or _with_ending(noun, "S", words)):
            yield from _by_suffix(noun, _NOUN_SUFFIXES, words)


def _respellings(word: str) -> Iterator[Derivation]:
    for british, american in _RESPELLINGS:
        other = british.sub(american, word)
        if other != word and (facts := facts_about(other)):
            yield Derivation(facts.lemma, facts.part_of_speech or "", "")


def _negated_participle(word: str, words: Container[str]) -> Iterator[Derivation]:
    """UNEATEN is "not eaten" and UNCARING is "not caring", but UNROOFING is a form of UNROOF."""
    rest = word.removeprefix("UN")
    facts = facts_about(rest) if rest != word else None
    if facts is None or facts.form not in ("past", "continuous"):
        return
    if rest.endswith(("ED", "EN", "T")) or f"UN{facts.lemma}" not in words:
        yield Derivation(facts.lemma, "verb", f"not {rest.lower()}")


def _by_prefix(
    word: str, affixes: tuple[_Affix, ...], words: Container[str]
) -> Iterator[Derivation]:
    for affix in affixes:
        if word.startswith(affix.letters):
            yield from _worded(word.removeprefix(affix.letters), affix, words)


def _by_suffix(
    word: str, affixes: tuple[_Affix, ...], words: Container[str]
) -> Iterator[Derivation]:
    for affix in affixes:
        for root in _without(affix.letters, word):
            yield from _worded(root, affix, words)


def _worded(root: str, affix: _Affix, words: Container[str]) -> Iterator[Derivation]:
    forms = {"s": _with_ending(root, "S", words), "ing": _with_ending(root, "ING", words)}
    if len(root) >= affix.shortest_root and all(
        form for name, form in forms.items() if f"{{{name}}}" in affix.wording
    ):
        article = "an" if root[0] in _VOWELS and not root.startswith(("EU", "UNI", "US")) else "a"
        wording = affix.wording.format(root, a=f"{article} {root}", **forms)
        yield Derivation(root, affix.root_part, wording.lower())


def _plain_verbs(word: str) -> Iterator[str]:
    yield word
    yield from _singulars(word)
    yield from _without("ED", word)
    yield from _without("ING", word)
    for prefix, *_ in _VERB_PREFIXES:
        if word.startswith(prefix) and (facts := facts_about(word.removeprefix(prefix))):
            yield prefix + facts.lemma


def _singulars(word: str) -> Iterator[str]:
    if word.endswith("S"):
        candidates = (word[:-1], word[:-2], word[:-3] + "Y")
        yield from (each for each in candidates if word in _spellings(each, "S"))


def _without(ending: str, word: str) -> Iterator[str]:
    """The spellings that could become `word` on taking `ending`: HOPE before HOP, for HOPER."""
    stem = word.removesuffix(ending)
    if stem != word and len(stem) > 1:
        candidates = (stem + "E", stem, stem[:-1], stem[:-1] + "Y", stem + "LE")
        yield from (each for each in candidates if word in _spellings(each, ending))


def _with_ending(plain: str, ending: str, words: Container[str]) -> str:
    """Empty if `words` has no such form."""
    return next((each for each in _spellings(plain, ending) if each in words), "")


def _spellings(plain: str, ending: str) -> Iterator[str]:
    """How a word may be spelt with an ending. Only a dictionary knows which is right."""
    if len(plain) < _SHORTEST_ROOT:
        return
    third_last, second_last, last = plain[-3], plain[-2], plain[-1]
    if last == "Y" and second_last not in _VOWELS and ending[0] != "I":
        yield plain[:-1] + ("IES" if ending == "S" else "I" + ending)
    if ending == "S":
        if plain.endswith(("S", "X", "Z", "CH", "SH", "O")):
            yield plain + "ES"
    elif ending == "LY" and plain.endswith("BLE"):
        yield plain[:-1] + "Y"
    elif ending[0] in _VOWELS:
        if last == "E" and not (ending == "ING" and second_last in "EO"):
            yield plain[:-2] + "YING" if plain[-2:] + ending == "IEING" else plain[:-1] + ending
        elif last not in "AIOUWXY" and second_last in _VOWELS and third_last not in _VOWELS:
            if sum(letter in _VOWELS for letter in plain) > 1:
                yield plain + ending
            plain += last
    yield plain + ending
