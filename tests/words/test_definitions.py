import re
from random import Random
from statistics import mean

import pytest

from benchmarks.letters_numbers import letters_round
from benchmarks.words import shown_for
from parlour.words.definitions import category, definition, meanings
from parlour.words.derivatives import derivations
from parlour.words.hints import GAP, case_file
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from parlour.words.lists import DATA, read_list


@pytest.mark.parametrize(
    ("word", "kind", "phrase"),
    [
        ("APPLE", "food or drink", "fruit"),
        ("TIGER", "animal", "wild cat"),
        ("DONKEY", "animal", "beast of burden"),
        ("SUN", "natural feature", "star"),
        ("WALK", "movement", "on foot"),
    ],
)
def test_a_word_has_its_plainest_meaning(word, kind, phrase):
    assert category(word) == kind
    assert phrase in definition(word)


def test_an_inflection_has_the_definition_of_its_lemma():
    assert "rodent" in definition("MICE")
    assert definition("MICE") == definition("MOUSE")


@pytest.mark.parametrize(
    ("word", "unwanted"), [("TURKEY", "republic"), ("BUSH", "President"), ("FAIRY", "homosexual")]
)
def test_names_and_slurs_are_not_meanings(word, unwanted):
    assert meanings(word)
    assert not any(unwanted in meaning.gloss for meaning in meanings(word))


@pytest.mark.parametrize("word", ["QQQ", "BITCH", ""])
def test_unknown_and_blocked_words_have_no_definition(word):
    assert (definition(word), category(word)) == (None, None)


def test_every_everyday_word_has_a_definition():
    assert [word for word in standard_lexicon().vocabulary(EVERYDAY) if not definition(word)] == []


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("UNEATEN", "not eaten"),
        ("UNTRUSTED", "not trusted"),
        ("REROUTED", "route again"),
        ("MISHEARD", "hear wrongly"),
        ("SEAMLESSLY", "in a seamless way"),
        ("SCARINESS", "the state of being scary"),
        ("GALLOPERS", "someone or something that gallops"),
        ("OVENLIKE", "resembling an oven"),
        ("LAPELLED", "having lapels"),
        ("UNESPIED", "not espied (espy: catch sight of)"),
    ],
)
def test_a_regular_derivative_is_explained_by_its_root(word, text):
    assert definition(word) == text


def test_a_british_spelling_has_the_definition_of_its_twin():
    assert not meanings("RASTERISE")
    assert definition("RASTERISE") == definition("RASTERIZE") is not None


@pytest.mark.parametrize("word", ["RESINING", "SEDUCIBLE", "HUMPLESS"])
def test_a_chance_likeness_or_an_unfit_root_explains_nothing(word):
    assert list(derivations(word, standard_lexicon()))
    assert definition(word) is None


def test_at_most_15_in_100_letters_draws_headline_a_word_with_no_meaning():
    random, lexicon = Random(1), standard_lexicon()
    headlines = [shown_for(letters_round(random), lexicon)[0] for _ in range(1000)]
    assert mean(headline.definition is None for headline in headlines) <= 0.15


def test_no_definition_has_a_gap():
    assert "__" not in (DATA / "definitions.tsv").read_text(encoding="utf-8")
    assert GAP in case_file("SON", standard_lexicon())
    assert GAP not in definition("SON")


def test_no_definition_holds_a_blocked_word():
    rows = (DATA / "definitions.tsv").read_text(encoding="utf-8").upper().splitlines()
    text = " ".join(row.split("\t")[-1] for row in rows)
    assert read_list("blocked").isdisjoint(re.findall("[A-Z]+", text))


def test_little_words_have_a_definition_but_no_category():
    assert (definition("IF"), category("IF")) == ("supposing that", None)
