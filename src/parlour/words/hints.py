"""Hints about a secret word.

Each is None if nothing useful is known, and is the same every time it is asked for. None holds the
word or its stem, even inside a longer word, nor a blocked or sensitive word.
"""

import re
from collections import defaultdict

from parlour.words.definitions import category, meanings
from parlour.words.facts import Facts, Form, Sound, facts_about, facts_about_each
from parlour.words.lexicon import EVERYDAY, Lexicon
from parlour.words.stems import LETTERS, Secret

GAP = "____"

# A gap in fixed wording would spell out what it hid ("two syll____s"), so where the usual wording
# holds the secret, a hint takes another.
_PART_WORDINGS = {
    "noun": ("noun", "naming word"),
    "verb": ("verb", "doing word"),
    "adjective": ("adjective", "describing word"),
}
_SYLLABLE_WORDINGS = ("syllable", "beat")
_RHYME_WORDINGS = ("Rhymes with {}", "Sounds like {}", "A rhyme: {}")
_NO_RHYME_WORDINGS = ("No rhyme on file", "Hard to match", "Unusual sound")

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
    """The word's syllable count and an everyday rhyme: "2 syllables. Rhymes with TABLE." """
    facts = facts_about(word)
    if facts is None or facts.sound is None:
        return None
    secret, sound = Secret(word), facts.sound
    ending = "" if sound.syllables == 1 else "s"
    counts = [f"{sound.syllables} {unit}{ending}" for unit in _SYLLABLE_WORDINGS]
    rhyme = _first_safe(secret, *_rhymes_with(sound, lexicon))
    wordings = _RHYME_WORDINGS if rhyme else _NO_RHYME_WORDINGS
    return _sentences(_first_safe(secret, *counts), _first_safe(secret, *wordings).format(rhyme))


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


def _form_note(facts: Facts, secret: Secret) -> str:
    """A definition is its lemma's, so it would mislead about MICE without saying "plural"."""
    label = _first_safe(secret, _FORM_LABELS.get(facts.form, ""))
    return f" ({label})" if label else ""


def _first_safe(secret: Secret, *wordings: str) -> str:
    return next((wording for wording in wordings if not secret.shows_in(wording)), "")


def _sentences(*texts: str) -> str | None:
    return " ".join(f"{text[0].upper()}{text[1:].rstrip('.')}." for text in texts if text) or None


def _rhymes_with(sound: Sound, lexicon: Lexicon) -> list[str]:
    """Everyday words that rhyme with a sound: the closest in length first, then the commonest."""
    candidates = lexicon.derived(_everyday_rhymes).get(sound.rhyme_key, [])
    ordered = sorted(candidates, key=lambda each: abs(each[1].syllables - sound.syllables))
    return [word for word, other in ordered if other.onset != sound.onset]


def _everyday_rhymes(lexicon: Lexicon) -> dict[str, list[tuple[str, Sound]]]:
    """For each rhyme key, the everyday words that can be said in no other way, commonest first."""
    known = facts_about_each(lexicon.vocabulary(EVERYDAY))
    rhymes = defaultdict(list)
    for word in sorted(known, key=lexicon.rank):
        if (sound := known[word].sound) and not sound.varies:
            rhymes[sound.rhyme_key].append((word, sound))
    return dict(rhymes)
