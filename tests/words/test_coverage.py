"""Which words count, and which of them the game will show."""

import pytest

from parlour import best_words
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from parlour.words.lists import read_list
from parlour.words.rudeness import is_rude_name, masked_words

ACCEPTED = {
    "informal": "OK LOL ECO ARGH NOOB BRUH WOOHOO YEET JANKY THINGIE AFTERPARTY",
    "food": "UMAMI MOJITO PROSECCO PANEER ACAI SHAWARMA PANKO LIMONCELLO TAGINE BURRATA",
    "modern": "TASE ELVEN JEGGINGS WIRELESSLY ZIPLINE CAMPERVAN MICROBIOME DOOMSCROLL UNMUTE",
    "inflected": "TASED TASING MOJITOS LOLLED UPVOTED GLITCHING CRINGIER VIBING GASLIGHTED",
    "openers": "SOARE ROATE SALET RAILE TARSE REAST SLANE ADIEU CRANE",
    "obscure": "ZYMURGY AASVOGEL SKINTEST QUOKKA WAYZGOOSE",
}
REFUSED = {
    "run together": "ASWELL AFTERALL COFFEECUP LIVINGROOM WELLKNOWN UPSIDEDOWN MACHINEGUNNED",
    "names": "STUBBS LANDROVER CHITTAGONG DEVONPORT HAWAIIANS PICCADILLY",
    "fragments": "NAUSEAM ENTENDRE PARIBUS INITIO",
    "abbreviations": "KCAL KBAR ARCHEOL GOVS TBH ASAP",
    "misspelt": "AFFICIONADO INDEMNIFING VICHYSSOIS RECIEVE ALOT",
}
KEPT_BACK = """MUNTU KLOOCHMAN SKIMO BLACKIES ZINGARO STUPRATED PORNSTARS
    WOOFTER PICCANIN DIDICOY BINGHIS QUINTROON"""


@pytest.mark.parametrize("kind", ACCEPTED)
def test_words_that_people_use_are_accepted(kind):
    assert [word for word in ACCEPTED[kind].split() if word not in standard_lexicon()] == []


@pytest.mark.parametrize("kind", REFUSED)
def test_things_that_are_not_words_are_refused(kind):
    assert [word for word in REFUSED[kind].split() if word in standard_lexicon()] == []


def test_an_added_word_is_never_an_everyday_one():
    assert read_list("extra-words").isdisjoint(standard_lexicon().vocabulary(EVERYDAY))


@pytest.mark.parametrize("word", KEPT_BACK.split())
def test_a_demeaning_or_sexual_word_may_be_played_but_is_never_a_best_word(word):
    assert word in standard_lexicon()
    assert word not in best_words(word)


def test_an_imported_list_does_not_volunteer_the_slurs_that_ours_lacks():
    slurs = ["BLACKFELLA", "EYETIES", "GAMMAT", "POOFTAS", "ABBO"]
    assert not any(slur in standard_lexicon() for slur in slurs)
    assert Lexicon.imported("Club", ["HOUSE", *slurs]).vocabulary() == ("HOUSE",)


@pytest.mark.parametrize("word", ["ASSESS", "COCKED", "PRICKED", "GAILY", "NIPPED", "PSYCHOSES"])
def test_an_innocent_word_that_looks_like_a_rude_ones_inflection_is_shown(word):
    assert standard_lexicon().is_showable(word)


@pytest.mark.parametrize("name", ["Abbott", "Felch", "Pratt", "Johnny", "Welsh"])
def test_a_name_that_resembles_a_word_kept_back_is_not_rude(name):
    assert not is_rude_name(name)
    assert masked_words(name) == name
