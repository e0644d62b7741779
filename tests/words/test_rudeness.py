import pytest

from parlour.words.lexicon import WELL_READ, standard_lexicon
from parlour.words.lists import read_list
from parlour.words.rudeness import is_rude_name, masked_words

INNOCENT = """Scunthorpe, Dick Smith, CLASSIC, Van Dyke, Hancock, Harshit, Yamashita, Nwankwo,
    Slutsky, Cassandra, Titus, Sussex, Cockburn, Atwater, Pissarro, McCoon, Bint Ali, J R R,
    Agent 47, Mr Snigger, Player 455, مريم, 🦊, A. S. Byatt"""
RUDE = """shit, Big Arse, BigArse, sh1t, $hit, a55hole, F U C K, f.u.c.k, fuuuuck, xXfuckXx,
    ShitFace, bigshit, Dickhead, fück, ｓｈｉｔ, wanker69, Sam_the_twat, s\u200dhit, cuntface,
    Cunty, a$$"""


@pytest.mark.parametrize("name", INNOCENT.split(","), ids=str.strip)
def test_an_innocent_name_is_let_through(name):
    assert not is_rude_name(name.strip())


@pytest.mark.parametrize("name", RUDE.split(","), ids=str.strip)
def test_a_rude_name_is_seen_through(name):
    assert is_rude_name(name.strip())


def test_every_blocked_word_is_masked_and_no_other_word_that_people_know():
    blocked = read_list("blocked")
    assert all(masked_words(word) == "*" * len(word) for word in blocked)
    known = set(standard_lexicon().vocabulary(WELL_READ)) - blocked
    assert [word for word in known if masked_words(word) != word] == []


@pytest.mark.parametrize("typed", ["SHITT", "shitx", "ASHIT", "CUNTZ"])
def test_a_move_that_is_on_its_way_to_a_rude_word_is_masked(typed):
    assert masked_words(typed) == "*****"


@pytest.mark.parametrize("typed", ["SCUNTHORPE", "CLASSIC", "ASSE", "COCKPIT"])
def test_an_innocent_move_is_not(typed):
    assert masked_words(typed) == typed


def test_only_the_rude_word_of_a_text_is_masked():
    assert masked_words("found CRAP, not scrap") == "found ****, not scrap"
