import pytest

from parlour.words.facts import facts_about


@pytest.mark.parametrize(
    ("word", "lemma", "part_of_speech", "form"),
    [
        ("CAT", "CAT", "noun", "base"),
        ("MICE", "MOUSE", "noun", "plural"),
        ("CITIES", "CITY", "noun", "plural"),
        ("FIREMEN", "FIREMAN", "noun", "plural"),
        ("WENT", "GO", "verb", "past"),
        ("HOPED", "HOPE", "verb", "past"),
        ("HOPPED", "HOP", "verb", "past"),
        ("SINGING", "SING", "verb", "continuous"),
        ("HAPPIEST", "HAPPY", "adjective", "superlative"),
        ("SEED", "SEED", "noun", "base"),
        ("BUILDING", "BUILDING", "noun", "base"),
        ("AT", "AT", "preposition", "base"),
        ("HIS", "HIS", "pronoun", "base"),
    ],
)
def test_a_word_is_read_in_its_likeliest_way(word, lemma, part_of_speech, form):
    facts = facts_about(word)
    assert (facts.lemma, facts.part_of_speech, facts.form) == (lemma, part_of_speech, form)


@pytest.mark.parametrize("word", ["CATS", "CHILDREN", "CHURCHES", "HASHTAGS", "WALKS"])
def test_plurals_are_known(word):
    assert facts_about(word).plural


@pytest.mark.parametrize("word", ["CAT", "BOSS", "THIS", "NEWS", "FAMOUS", "DESCRIBES"])
def test_a_final_s_does_not_make_a_plural(word):
    assert not facts_about(word).plural


@pytest.mark.parametrize(("word", "syllables"), [("STRENGTH", 1), ("TABLE", 2), ("POTATO", 3)])
def test_syllables_are_counted_by_sound(word, syllables):
    assert facts_about(word).sound.syllables == (syllables,)


@pytest.mark.parametrize(
    ("first", "second", "rhyme"),
    [("BLUE", "THROUGH", True), ("COUGH", "DOUGH", False), ("POTATO", "GO", False)],
)
def test_rhymes_go_by_sound_and_stress(first, second, rhyme):
    assert (facts_about(first).sound.rhyme_key == facts_about(second).sound.rhyme_key) == rhyme


def test_an_unknown_word_has_no_facts():
    assert facts_about("QQQ") is None
