import pytest

from parlour.words.definitions import definition
from parlour.words.echoes import rhymes
from parlour.words.facts import facts_about
from parlour.words.hints import wiretap
from parlour.words.lexicon import standard_lexicon
from parlour.words.lists import DATA


def rhymes_of(word):
    return rhymes(facts_about(word).sound, standard_lexicon())


@pytest.mark.parametrize(
    ("word", "rhyme_by_part"),
    [
        ("LEAD", {"verb": "NEED", "noun": "HEAD"}),
        ("TEAR", {"verb": "CARE", "noun": "NEAR"}),
        ("TEARS", {"verb": "CARES", "noun": "FEARS"}),
        ("LIVE", {"verb": "GIVE", "adjective": "FIVE"}),
        ("LIVES", {"verb": "GIVES", "noun": "WIVES"}),
        ("CLOSE", {"verb": "THOSE", "adjective": "GROSS"}),
        ("USE", {"verb": "LOSE", "noun": "JUICE"}),
        ("RECORDED", {"verb": "AWARDED"}),
        ("HOUSED", {"verb": "ROUSED"}),
        ("ESTIMATE", {"verb": "LATE"}),
    ],
)
def test_a_heteronym_sounds_like_the_part_of_speech_that_is_defined(word, rhyme_by_part):
    facts = facts_about(word)
    rhyme = facts_about(rhyme_by_part[facts.part_of_speech])
    assert facts.sound.rhyme_key == rhyme.sound.rhyme_key


@pytest.mark.parametrize(
    ("word", "meaning", "rhyme"),
    [
        ("WOUND", "injur", "TUNED"),
        ("BOW", "knot", "GO"),
        ("BOWED", "bend", "PROUD"),
        ("ROW", "side by side", "GO"),
        ("BASS", "music", "FACE"),
        ("BASES", "bottom", "CASES"),
        ("READ", "look at", "NEED"),
        ("SEWER", "waste", "FEWER"),
        ("PUTTING", "place", "FOOTING"),
        ("ROUTED", "flee", "DOUBTED"),
        ("LOWER", "down", "GROWER"),
    ],
)
def test_where_only_the_sense_settles_a_sound_it_is_the_sense_that_is_defined(word, meaning, rhyme):
    assert meaning in definition(word)
    assert facts_about(word).sound.rhyme_key == facts_about(rhyme).sound.rhyme_key


def test_every_reviewed_word_has_the_sound_of_its_reading():
    lines = (DATA / "reviews" / "sounds.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    said = {(word.upper(), part): phones for word, parts, phones in rows for part in parts.split()}
    words = {word for word, _ in said} & set(standard_lexicon().vocabulary(2))
    assert words
    for word in words:
        facts = facts_about(word)
        phones = (said.get((word, facts.part_of_speech)) or said[word, "any"]).split()
        key = facts.sound.rhyme_key.split()
        for phone, kept in zip(phones[-len(key) :], key, strict=True):
            assert phone.partition("/")[0].startswith(kept.partition("/")[0]), word


@pytest.mark.parametrize(
    ("word", "false_rhyme"),
    [
        ("WAS", "SPAS"),
        ("BOMB", "CALM"),
        ("CLASS", "MASS"),
        ("LOGO", "GO"),
        ("BOTHER", "FATHER"),
        ("COURT", "THOUGHT"),
        ("MARRY", "BERRY"),
        ("HURRY", "FURRY"),
        ("BALLET", "DAY"),
        ("CLERK", "WORK"),
        ("SHONE", "BONE"),
        ("PSYCHE", "ICKY"),
    ],
)
def test_a_rhyme_must_hold_on_both_sides_of_the_atlantic(word, false_rhyme):
    key = facts_about(word).sound.rhyme_key
    assert not key or key != facts_about(false_rhyme).sound.rhyme_key


@pytest.mark.parametrize(
    ("word", "unfit"), [("FEED", "LEAD"), ("SOUND", "WOUND"), ("HILL", "KILL"), ("BOOT", "ROUTE")]
)
def test_a_rhyme_is_said_in_one_way_and_upsets_nobody(word, unfit):
    assert rhymes_of(word)
    assert unfit not in rhymes_of(word)


@pytest.mark.parametrize("word", ["ORGANISED", "FLAVOUR", "PYJAMAS"])
def test_a_british_spelling_has_a_sound(word):
    assert "syllable" in wiretap(word, standard_lexicon())
