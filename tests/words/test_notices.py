import pytest

from parlour.words.notices import notices


@pytest.mark.parametrize(
    ("title", "wording"),
    [
        ("SCOWL", "Copyright 2000-2011 by Kevin Atkinson"),
        ("The UK Advanced Cryptics Dictionary", "Copyright (c) J Ross Beresford 1993-1999"),
        ("wordfreq", "creativecommons.org/licenses/by-sa/4.0"),
        ("WordNet", "WordNet 3.1 Copyright 2011 by Princeton University"),
        ("The CMU Pronouncing Dictionary", "Carnegie Mellon University. All rights reserved."),
    ],
)
def test_each_source_ships_with_its_terms(title, wording):
    assert wording in {notice.title: notice.text for notice in notices()}[title]
