from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from parlour.games.letters_numbers.rules.scoring.judging import judge
from parlour.words.definitions import definition
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from parlour.words.lists import read_list
from tests.support.letters_numbers import letters_round, numbers_round


@pytest.mark.parametrize(
    ("text", "points", "reason"),
    [
        ("greyhound", 18, None),
        ("HYDROGEN", 8, None),
        (" ｇｏ ", 2, None),
        ("O", 0, "A word needs two letters or more."),
        ("DRYGO", 0, "Not in the dictionary."),
        ("GOOD", 0, "There is only one O."),
        ("CAT", 0, "There is no C."),
        ("GO!", 0, "A word has letters only."),
    ],
)
def test_a_word_gets_its_points_or_the_reason_for_none(text, points, reason):
    result = letters_round().reveal(Ann=text).result("Ann")
    assert (result.points, result.reason) == (points, reason)


@pytest.mark.parametrize(
    ("target", "points"), [(725, 10), (724, 7), (730, 7), (731, 5), (715, 5), (714, 0), (736, 0)]
)
def test_a_sum_scores_by_its_distance(target, points):
    result = numbers_round(target=target).reveal(Ann="100x7+25").result("Ann")
    assert (result.points, result.value, result.distance) == (points, 725, abs(725 - target))
    assert (result.reason is None) == (points > 0)


def test_a_broken_sum_and_a_false_claim_score_nothing():
    studio = numbers_round().reveal(Ann="7/2", Bob="100 + 2 = 725")
    assert studio.result("Ann").reason == "7 ÷ 2 is not whole."
    assert studio.scores == {"Ann": 0, "Bob": 0}


def test_everyone_scores_their_own_answer_and_the_best_is_listed_first():
    studio = letters_round("Ann", "Bob", "Cat").reveal(Bob="HOUND", Cat="HUNGRY")
    lines = [(result.player, result.text, result.points) for result in studio.round.results]
    assert lines == [("Cat", "HUNGRY", 6), ("Bob", "HOUND", 5), ("Ann", None, 0)]


def test_the_reveal_shows_the_best_words_with_their_definitions():
    shown = letters_round().reveal().round
    assert [(w.word, w.definition) for w in shown.words] == [("GREYHOUND", definition("GREYHOUND"))]
    assert shown.runners_up[0].word == "HYDROGEN"
    assert shown.maximum == 18


def test_the_best_everyday_word_is_always_among_the_five_shown():
    lexicon, random, studio = standard_lexicon(), Random(1), letters_round()
    everyday = [(word, Counter(word)) for word in lexicon.vocabulary(EVERYDAY) if len(word) <= 9]
    outdone = 0
    for _ in range(25):
        tiles = "".join(random.sample("AAEEEIIOOU", 4) + random.sample("BCDGLMNNPRRSSTT", 5))
        shown = judge(studio.state, replace(studio.state.round, letters=tiles), lexicon)
        held, words = Counter(tiles), [each.word for each in shown.words + shown.runners_up]
        makeable = (
            word for word, needs in everyday if held.keys() >= needs.keys() and needs <= held
        )
        best = max(makeable, key=len)
        assert best in words
        assert len(set(words)) == len(words) <= 5
        outdone += len(best) < len(words[0])
    assert outdone > 5


def test_the_reveal_shows_the_easiest_route_or_the_nearest_total():
    assert numbers_round().reveal().round.solution.expression == "100 × 7 + 25"
    hopeless = numbers_round(tiles=(1, 1, 2, 2, 3, 3), target=999).reveal().round
    assert (hopeless.solution.value, hopeless.maximum) == (81, 0)


def test_a_sensitive_word_scores_but_is_never_offered_as_the_best():
    word = min(word for word in read_list("sensitive") if len(word) == 6)
    lexicon = Lexicon("Small", [[word, word[:2]], [], [], []])
    studio = letters_round(letters=word + "AEZ", lexicon=lexicon, conundrum=False).reveal(Ann=word)
    assert [shown.word for shown in studio.round.words] == [word[:2]]
    assert studio.scores["Ann"] == studio.round.maximum == 6
