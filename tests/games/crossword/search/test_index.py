from itertools import combinations

import pytest

from parlour.games.crossword.search.index import WordIndex, word_index
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.words.lexicon import COMMON, standard_lexicon

POINTS = TODAYS_TILES.points


def test_sets_are_spelled_out_in_the_order_given():
    index = WordIndex(["TREE", "TRAP", "FREE", "EYED"], 4)

    assert list(index.spell(index.matching(".RE."))) == ["TREE", "FREE"]
    assert list(index.spell(index.with_copies("E", 2))) == ["TREE", "FREE", "EYED"]
    assert index.numbers(index.with_any(0, "EF")).tolist() == [2, 3]
    assert index.with_copies("E", 3) == 0


def test_each_word_of_a_set_can_be_picked_by_its_place():
    index = word_index(standard_lexicon(), COMMON, 5)

    for words in index.everything, index.matching("S...E"), 1 << len(index.words) - 1:
        assert [index.nth(words, n) for n in range(words.bit_count())] == list(index.spell(words))


def test_an_index_of_no_words_finds_nothing():
    index = WordIndex([], 5)

    assert index.matching("A....") == index.sums(POINTS).summing_to(0, 1, range(5)) == 0
    assert index.numbers(index.everything).tolist() == []


@pytest.mark.parametrize(
    ("blanks", "among", "known"),
    [(0, range(5), []), (1, range(5), []), (2, [0, 2, 4], []), (2, [0, 1], [3]), (3, range(5), [])],
)
def test_a_sum_allows_for_every_placing_of_the_blanks(blanks, among, known):
    index = word_index(standard_lexicon(), COMMON, 5)
    placings = [{*known, *others} for others in combinations(among, blanks - len(known))]

    def can_make_four(word):
        return any(
            sum(POINTS[letter] for n, letter in enumerate(word) if n not in placing) == 4
            for placing in placings
        )

    found = list(index.spell(index.sums(POINTS).summing_to(4, blanks, among, known)))

    assert found
    assert found == list(filter(can_make_four, index.words))


def test_sums_are_kept_for_a_few_tile_sets_and_no_more():
    index = WordIndex(["QUIZ", "TREE"], 4)
    kept = index.sums(POINTS)
    assert index.sums(dict(POINTS)) is kept

    for worth in range(100, 110):
        sums = index.sums(POINTS | {"E": worth, "T": worth})
        assert list(index.spell(sums.summing_to(3 * worth, 0, ()))) == ["TREE"]
    assert index.sums(POINTS) is not kept
