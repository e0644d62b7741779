from random import Random

from parlour.games.letters_numbers.puzzles import conundrum
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from parlour.words.lists import read_list
from tests.support.letters_numbers import READY, START, Studio, answer, buzz, conundrum_round


def test_only_everyday_words_with_one_solution_that_are_not_plurals_are_dealt():
    lexicon = standard_lexicon()
    fair = conundrum.fair_words(lexicon)
    assert {"CHOCOLATE", "HAPPINESS"} < set(fair)
    assert {"EDUCATION", "COUNTRIES", "QUESTIONS", "MINIMIZES"}.isdisjoint(fair)
    assert all(len(word) == 9 and lexicon.tier(word) <= EVERYDAY for word in fair)
    assert all(map(lexicon.is_showable, fair))


def test_none_is_unfit_for_a_family_or_spelt_otherwise_abroad():
    unfit = {"VASECTOMY", "STILLBORN", "TOMBSTONE", "PNEUMONIA", "UNDERWEAR"}
    unfit |= {"COLOURFUL", "FAVORABLE", "RECOGNIZE", "TRAVELLED", "IMPROVISE", "BENEFITED"}
    assert unfit.isdisjoint(conundrum.fair_words(standard_lexicon()))
    assert len(conundrum.fair_words(standard_lexicon())) > 1900


def test_fairness_follows_the_dictionary_in_use():
    lexicon = Lexicon.imported("Small", ["EDUCATION", "CHOCOLATE", "ETALOCOHC"])
    assert conundrum.fair_words(lexicon) == ("EDUCATION",)


def test_a_word_is_not_dealt_twice_while_another_is_left():
    lexicon = Lexicon.imported("Small", ["EDUCATION", "CHOCOLATE"])
    assert {conundrum.choose(lexicon, {"EDUCATION"}, Random(n)) for n in range(9)} == {"CHOCOLATE"}
    assert conundrum.choose(lexicon, set(lexicon), Random(0)) in lexicon


def test_a_scramble_is_never_a_solution_and_hides_no_blocked_word():
    lexicon, random, blocked = standard_lexicon(), Random(1), read_list("blocked")
    for word in random.sample(conundrum.fair_words(lexicon), 200):
        text = conundrum.scramble(word, lexicon, random)
        assert sorted(text) == sorted(word)
        assert text not in lexicon
        assert not any(bad in text for bad in blocked)


def test_a_scramble_is_two_shorter_words_where_it_can_be():
    lexicon = Lexicon.imported("Small", ["CHOCOLATE", "COOL", "TEACH"])
    assert conundrum.scramble("CHOCOLATE", lexicon, Random(1)) in ("COOLTEACH", "TEACHCOOL")


def test_a_dictionary_with_no_fair_word_cannot_start_a_game_that_needs_one():
    studio = Studio(lexicon=Lexicon.imported("Tiny", ["CAT"]))
    assert studio.refusal("Ann", START).code == "no_conundrum"


def test_wrong_buzzes_cost_nothing_and_only_the_first_right_one_wins():
    studio = conundrum_round()
    studio.send("Bob", buzz("WRONG"))
    studio.send("Bob", buzz(studio.round.scramble))
    assert (studio.round.stage, studio.player("Bob").buzzes) == ("thinking", 2)
    studio.send("Bob", buzz(f" {studio.solution.lower()} "))
    assert studio.refusal("Ann", buzz(studio.solution)).code == "too_late"
    assert studio.scores == {"Ann": 0, "Bob": 10}


def test_an_unsolved_conundrum_scores_nothing_and_is_shown():
    studio = conundrum_round().reveal()
    assert studio.scores == {"Ann": 0, "Bob": 0}
    assert [shown.word for shown in studio.round.words] == [studio.solution]


def test_everyone_can_give_up():
    studio = conundrum_round()
    studio.send("Ann", READY)
    studio.send("Bob", READY)
    assert studio.round.stage == "reveal"


def test_a_conundrum_takes_buzzes_only():
    assert conundrum_round().refusal("Ann", answer("WORD")).code == "wrong_round"
