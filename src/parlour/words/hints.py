"""Hints about a secret word.

Each is None if nothing useful is known, and is the same every time it is asked for. None holds the
word or its stem, even inside a longer word, nor a blocked or sensitive word.
"""

import re
from collections.abc import Iterator
from itertools import filterfalse

from parlour.words.definitions import category, meanings
from parlour.words.echoes import alike_at_the_end, alike_at_the_start, rhymes
from parlour.words.facts import Facts, Form, Sound, facts_about
from parlour.words.lexicon import Lexicon
from parlour.words.stems import LETTERS, Secret

GAP = "____"

# A gap in fixed wording would spell out what it hid ("two syll____s"), so where the usual wording
# holds the secret, a hint takes another.
_PART_WORDINGS = {
    "noun": ("noun", "naming word"),
    "verb": ("verb", "doing word"),
    "adjective": ("adjective", "describing word"),
    "preposition": ("preposition", "word of place"),
}
_SYLLABLE_WORDINGS = ("syllable", "beat")
_RHYME_WORDINGS = ("Rhymes with {}", "Sounds like {}", "A rhyme: {}")
_OPENING_WORDINGS = ("Starts with the same sounds as {}", "Begins like {}", "Opens as {} does")
_FIRST_SOUND_WORDINGS = (
    "Has the same first sound as {}",
    "Begins a little like {}",
    "Opens as {} does",
)
_ENDING_WORDINGS = ("Ends like {}", "Finishes as {} does")
# This many first sounds narrow a word down at least as far as a rhyme does.
_TELLING_SOUNDS = 3

_FORM_LABELS: dict[Form, str] = {
    "plural": "plural",
    "past": "past tense",
    "continuous": "-ing form",
    "present": "present tense",
    "comparative": "comparative",
    "superlative": "superlative",
}

# A gloss with nothing but these around its gaps says nothing: "in a ____ manner".
_FILLER = re.compile(
    "an?|act|and|as|be|being|by|for|from|having|in|is|manner|of|one|or|person|quality|relating"
    "|someone|something|state|that|the|to|way|who|with",
    re.IGNORECASE,
)


def background_check(word: str, lexicon: Lexicon) -> str | None:
    """The word's part of speech and broad category: "Noun: animal." """
    facts = facts_about(word)
    if facts is None or facts.part_of_speech is None:
        return None
    secret = Secret(word)
    part = _first_safe(secret, *_PART_WORDINGS.get(facts.part_of_speech, (facts.part_of_speech,)))
    kind = _first_safe(secret, category(word) or "")
    return _sentences(": ".join(filter(None, (part, kind))))


def wiretap(word: str, lexicon: Lexicon) -> str | None:
    """The word's syllable count, and an everyday word that rhymes or else sounds like it."""
    facts = facts_about(word)
    if facts is None or facts.sound is None:
        return None
    secret, sound = Secret(word), facts.sound
    number = " or ".join(map(str, sound.syllables))
    ending = "" if number == "1" else "s"
    count = _first_safe(secret, *(f"{number} {unit}{ending}" for unit in _SYLLABLE_WORDINGS))
    return _sentences(count, *_likenesses(sound, secret, lexicon))


def case_file(word: str, lexicon: Lexicon) -> str | None:
    """The word's definition, with a gap for each word that would give it away."""
    facts = facts_about(word)
    if facts is None:
        return None
    secret = Secret(word)

    def hide(match: re.Match[str]) -> str:
        other = match[0].upper()
        return match[0] if lexicon.is_showable(other) and not secret.is_told_by(other) else GAP

    for meaning in meanings(word):
        gloss = LETTERS.sub(hide, meaning.gloss)
        if not all(map(_FILLER.fullmatch, LETTERS.findall(gloss))):
            return _sentences(gloss + _form_note(facts, secret))
    return None


def _likenesses(sound: Sound, secret: Secret, lexicon: Lexicon) -> Iterator[str]:
    """A rhyme; or else how the word starts and, if that tells too little, how it ends."""
    if rhyme := next(filterfalse(secret.is_told_by, rhymes(sound, lexicon)), None):
        yield _first_safe(secret, *_RHYME_WORDINGS).format(rhyme)
        return
    starts = (each for each in alike_at_the_start(sound, lexicon) if not secret.is_told_by(each[0]))
    start, shared = next(starts, ("", 0))
    if start:
        wordings = _OPENING_WORDINGS if shared > 1 else _FIRST_SOUND_WORDINGS
        yield _first_safe(secret, *wordings).format(start)
    if shared < _TELLING_SOUNDS:
        ends = filterfalse(secret.is_told_by, alike_at_the_end(sound, lexicon))
        if end := next(ends, None):
            yield _first_safe(secret, *_ENDING_WORDINGS).format(end)


def _form_note(facts: Facts, secret: Secret) -> str:
    """A definition is its lemma's, so it would mislead about MICE without saying "plural"."""
    label = _first_safe(secret, _FORM_LABELS.get(facts.form, ""))
    return f" ({label})" if label else ""


def _first_safe(secret: Secret, *wordings: str) -> str:
    return next((wording for wording in wordings if not secret.shows_in(wording)), "")


def _sentences(*texts: str) -> str | None:
    return " ".join(f"{text[0].upper()}{text[1:].rstrip('.')}." for text in texts if text) or None
