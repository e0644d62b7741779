import hashlib

import pytest

from parlour.words.editions import EDITION, read_edition
from parlour.words.lexicon import Lexicon, standard_lexicon

DIGESTS = {1: "c477672915e7cd64", 2: "ec2a49621b94b037"}


@pytest.mark.parametrize("number", range(1, EDITION + 1))
def test_no_edition_ever_changes(number):
    """A change to the words is a new edition. docs/words.md says how to make one."""
    tiers, withheld = read_edition(number)
    text = "\n".join(" ".join(words) for words in (*tiers, sorted(withheld)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[number]


def test_an_old_edition_keeps_its_vocabulary_but_shows_no_slur_found_since():
    first = standard_lexicon(1)
    assert "WOOFTER" in first.vocabulary(length=7)
    assert not first.is_showable("WOOFTER")


def test_an_imported_list_takes_its_tiers_from_its_own_edition():
    assert Lexicon.imported("Mine", ["UMAMI"], edition=1).tier("UMAMI") == 4
    assert Lexicon.imported("Mine", ["UMAMI"]).tier("UMAMI") < 4
