from datetime import date, timedelta
from random import Random

import pytest
from msgspec import json

from parlour.games.dailies.making import suits_dailies
from parlour.games.dailies.making.stories import usable_words
from parlour.games.dailies.making.trials import casual_go, is_usually_solved
from parlour.games.dailies.model.puzzle import KINDS, Puzzle, Spread
from parlour.games.daily import Chance
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from tests.support.dailies import DABBLE, make_puzzle
from tests.support.oracles.daily_guarantees import answers, check, is_plural
from tests.support.oracles.daily_leaks import what_the_past_tells

DAY = date(2027, 3, 1)


@pytest.mark.parametrize(("kind", "days"), [("dabble", 25), ("murder", 25), ("case", 4)])
def test_puzzles_keep_their_promises_and_the_casual_detective_usually_solves_them(kind, days):
    lexicon, wins, seen = standard_lexicon(), [], set()
    for day in range(days):
        puzzle = make_puzzle(kind, DAY + timedelta(day), b"secret", lexicon)
        check(kind, puzzle, lexicon)
        assert json.decode(json.encode(puzzle), type=Puzzle) == puzzle
        seen.add(frozenset(new.word for new in answers(puzzle)))
        wins += [casual_go(kind, puzzle, lexicon, Random(n)).won for n in range(40 // days + 1)]
    assert len(seen) == days
    assert sum(wins) > len(wins) / 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_depends_on_the_date_and_the_secret_alone(kind):
    first, again, other = (
        make_puzzle(kind, DAY, secret, standard_lexicon()) for secret in (b"one", b"one", b"two")
    )
    assert first == again != other


def test_puzzles_are_made_from_an_imported_dictionary():
    lexicon = Lexicon.imported("No J or K", (w for w in standard_lexicon() if not {*w} & {*"JK"}))
    assert suits_dailies(lexicon)
    for kind in KINDS:
        check(kind, make_puzzle(kind, DAY, b"secret", lexicon), lexicon)


def test_a_handful_of_words_does_not_suit_the_dailies():
    assert not suits_dailies(Lexicon("Tiny", [["PLANET", "LEMON", "WELL"], [], [], []]))


def test_nor_does_a_dictionary_with_no_two_letter_words():
    longer = [word for word in standard_lexicon().vocabulary(EVERYDAY) if len(word) > 2]
    assert not suits_dailies(Lexicon.imported("Longer", longer))


def test_a_puzzle_that_takes_luck_fails_its_trial():
    tight = Spread(board=DABBLE.board, laid=DABBLE.laid, guesses=5)
    assert not is_usually_solved("dabble", tight, standard_lexicon(), Random(0))


def test_the_murders_of_other_days_do_not_point_at_todays_solution():
    told = what_the_past_tells("murder", days=62, secret=b"secret")
    assert told.keys() == {"seen before", "seen a whole number of cycles ago"}
    assert all(abs(found - by_chance) < 0.1 for found, by_chance in told.values()), told


def test_nor_do_the_dabbles_of_other_days_hold_todays_words():
    told = what_the_past_tells("dabble", days=100, secret=b"secret")
    assert "seen before" in told
    assert all(abs(found - by_chance) < 0.06 for found, by_chance in told.values()), told


def test_a_name_has_one_turn_in_a_cycle_which_depends_on_the_secret():
    def turns(secret):
        days = (Chance(secret, "murder", DAY + timedelta(day)) for day in range(200))
        return [at for at, chance in enumerate(days) if chance.is_turn_of("VICAR AXE BARN", 100)]

    first, second = turns(b"one")
    assert second - first == 100
    assert turns(b"two") != [first, second]


@pytest.mark.parametrize(("name", "least"), [("culprits", 120), ("weapons", 80), ("places", 120)])
def test_the_murders_lists_are_long_and_hold_only_everyday_words(name, least):
    words, lexicon = usable_words(name), standard_lexicon()
    assert len(set(words)) == len(words) >= least
    assert [word for word in words if lexicon.tier(word) > EVERYDAY] == []
    assert [word for word in words if is_plural(word) or not lexicon.is_showable(word)] == []
