import re

import pytest

from benchmarks.words import sounds_told
from parlour.words import hints
from parlour.words.definitions import Meaning, meanings
from parlour.words.facts import facts_about
from parlour.words.hints import background_check, case_file, wiretap
from parlour.words.lexicon import EVERYDAY, WELL_READ, Lexicon, standard_lexicon
from parlour.words.lists import read_list

HINTS = [background_check, wiretap, case_file]


@pytest.mark.parametrize(
    ("hint", "word", "text"),
    [
        (background_check, "CAT", "Noun: animal."),
        (background_check, "WITH", "Preposition."),
        (background_check, "NOUN", "Naming word: communication."),
        (background_check, "ACTIONS", "Noun."),
        (wiretap, "SEED", "1 syllable. Rhymes with NEED."),
        (wiretap, "ABLE", "2 beats. Rhymes with LABEL."),
        (wiretap, "MONTH", "1 syllable. Starts with the same sounds as MONEY."),
        (wiretap, "FIRE", "1 or 2 syllables. Rhymes with HIGHER."),
        (
            wiretap,
            "CHARIOT",
            "3 syllables. Has the same first sound as CHANGE. Ends like INAPPROPRIATE.",
        ),
        (case_file, "TRUSTING", "Have confidence or faith in (-ing form)."),
        (case_file, "TEACHER", "Someone who gives lessons."),
        (case_file, "GIFTS", "A present; a natural talent (plural)."),
    ],
)
def test_a_hint_reads_as_plain_words(hint, word, text):
    assert hint(word, standard_lexicon()) == text


@pytest.mark.parametrize("hint", HINTS)
def test_a_word_with_no_facts_has_no_hint(hint):
    assert hint("QQQ", Lexicon.imported("Club", ["QQQ"])) is None


def test_a_rhyme_is_from_the_lexicon_in_play_and_is_never_a_homophone_or_a_heteronym():
    lexicon = Lexicon.imported("Club", ["RIGHT", "WRITE", "KITE", "BED", "READ"])
    assert wiretap("RIGHT", lexicon) == "1 syllable. Rhymes with KITE."
    assert wiretap("BED", lexicon) == "1 syllable."


@pytest.mark.parametrize(
    ("word", "relative"),
    [
        ("REDUCED", "reduction"),
        ("MEMORIZING", "memory"),
        ("LACY", "lace"),
        ("ICING", "ice"),
        ("VENGEFUL", "revenge"),
        ("CAT", "wildcat"),
    ],
)
def test_a_definition_hides_the_words_family(word, relative, monkeypatch):
    monkeypatch.setattr(hints, "meanings", lambda _: [Meaning("", f"just like {relative}")])
    assert case_file(word, standard_lexicon()).startswith("Just like ____")


def test_nine_everyday_words_in_ten_have_a_rhyme_or_three_sounds_given():
    lexicon = standard_lexicon()
    told = [sounds_told(word, lexicon) for word in lexicon.vocabulary(EVERYDAY)[::25]]
    assert sum(each.rhyme or len(each.first + each.last) >= 3 for each in told) >= 0.9 * len(told)


def test_a_case_file_is_of_the_category_that_the_background_check_names():
    senses = [meanings(word) for word in standard_lexicon().vocabulary(WELL_READ)[::10]]
    assert sum(len(each) > 1 for each in senses) > 100
    assert [each for each in senses if len({meaning.category for meaning in each}) > 1] == []


def crude_stems(word, everyday):
    """What a player would take for the stem. It shares no code or table with the masking."""
    for ending in ["S", "ES", "ED", "ING", "ER", "EST", "LY", "NESS", "MENT", "FUL", "LESS"]:
        stem = word.removesuffix(ending)
        if len(stem) >= 4 and stem in everyday:
            yield stem


def test_no_hint_for_any_everyday_word_gives_it_away_or_offends():
    lexicon = standard_lexicon()
    everyday = {word for word in lexicon if lexicon.tier(word) <= EVERYDAY}
    lemmas = {word: facts.lemma for word in everyday if (facts := facts_about(word))}
    offensive = read_list("blocked") | read_list("sensitive")
    given = {word: [hint(word, lexicon) for hint in HINTS] for word in sorted(everyday)}
    texts = {word: " ".join(filter(None, found)).upper() for word, found in given.items()}

    def is_unfit(word, text):
        lemma = lemmas.get(word, word)
        secrets = [word, lemma, *crude_stems(word, everyday)]
        shown = re.findall("[A-Z]+", text)
        return (
            any(secret in text for secret in secrets)
            or lemma in map(lemmas.get, shown)
            or not offensive.isdisjoint(shown)
        )

    assert {word: text for word, text in texts.items() if is_unfit(word, text)} == {}
    assert sum(map(all, given.values())) > 0.98 * len(everyday)
