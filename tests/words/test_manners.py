"""No word that the game will show has a sexual or insulting definition."""

import re

import pytest

from parlour.words.definitions import definition, meanings
from parlour.words.facts import facts_about
from parlour.words.lexicon import standard_lexicon
from parlour.words.lists import DATA

# Written apart from the filter that the build uses.
UNFIT = re.compile(
    r"sexual(?:ly)? (?:inter|desire|arous|attract|activ|pleas|relation|partner)|\bsexy|\berotic"
    r"|\b(?:genitals?|penis|vagina|vulva|orgasm|prostitut|promiscu|lewd|lustful|venereal|orgy)"
    r"|\b(?:retarded|retardation of the mind|a savage who|primitive (?:tribe|people)|negro)"
    r"|\b(?:ugly|unattractive|malicious|immoral|loose) (?:old )?(?:woman|girl)"
    r"|(?:offensive|derogatory|disparaging) (?:term|name)|street names?",
)


def test_no_showable_word_of_any_tier_has_an_unfit_sense():
    lines = (DATA / "definitions.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    unfit = {(lemma, part): gloss for lemma, part, _, gloss in rows if UNFIT.search(gloss)}
    assert unfit, "Words that are kept back do have such senses."
    starts = tuple({lemma[:3] for lemma, _ in unfit})
    words = (word for word in standard_lexicon().vocabulary() if word.startswith(starts))
    shown = {(facts.lemma, facts.part_of_speech) for facts in map(facts_about, words) if facts}
    assert {entry: gloss for entry, gloss in unfit.items() if entry in shown} == {}


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("TARTS", "pastry"),
        ("SCREW", "metal"),
        ("NAUGHTY", "behav"),
        ("ABLAZE", "burning"),
        ("JAZZ", "music"),
        ("JOG", "run"),
        ("IRONER", "iron"),
        ("POX", "spots"),
        ("VIXEN", "fox"),
        ("HEADHUNTER", "jobs"),
        ("TCHOTCHKE", "trinket"),
    ],
)
def test_an_innocent_word_has_the_sense_that_people_know(word, phrase):
    assert phrase in definition(word)


@pytest.mark.parametrize("word", ["THRUSH", "AMAZON", "ROMP"])
def test_a_hint_cannot_fall_back_on_a_name_for_a_kind_of_woman(word):
    assert meanings(word)
    assert not any(re.search("woman|girl", meaning.gloss) for meaning in meanings(word))
