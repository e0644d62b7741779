from datetime import date, timedelta

from msgspec import json

from parlour import best_words, solve_numbers
from parlour.games.letters_numbers.daily.making import suits
from parlour.games.letters_numbers.daily.model import Puzzle
from parlour.games.letters_numbers.puzzles.anagrams import best_everyday_word
from parlour.words.lexicon import Lexicon, standard_lexicon
from tests.support.dailies import make_puzzle

DAY = date(2027, 3, 1)


def made(day=DAY, secret=b"secret"):
    return make_puzzle("letters-numbers", day, secret, standard_lexicon())


def test_every_round_has_something_worth_finding():
    puzzles = [made(DAY + timedelta(day)) for day in range(6)]
    assert len({deal for puzzle in puzzles for deal in puzzle.deals}) == 30
    for puzzle in puzzles:
        assert json.decode(json.encode(puzzle), type=Puzzle) == puzzle
        *rounds, conundrum = puzzle.deals
        for deal in rounds[::2]:
            word = best_everyday_word(deal.letters, standard_lexicon())
            assert len(deal.letters) == 9 >= len(word) >= 7
            assert word not in deal.letters
        for large, deal in enumerate(rounds[1::2], 1):
            assert solve_numbers(deal.numbers, deal.target).value == deal.target
            assert (len(deal.numbers), sum(tile > 10 for tile in deal.numbers)) == (6, large)
        assert best_words(conundrum.scramble) == [conundrum.word] != [conundrum.scramble]


def test_the_rounds_depend_on_the_date_and_the_secret_alone():
    assert made() == made() != made(secret=b"another")


def test_a_handful_of_words_does_not_suit_it():
    assert suits(standard_lexicon())
    assert not suits(Lexicon("Tiny", [["PLANETS", "CHOCOLATE"], [], [], []]))
