from parlour.words.lexicon import Lexicon
from tests.support.letters_numbers import Studio, buzz, letters_round, numbers_round, pick

NAMES = ("Ann", "Bob", "Cat")


def test_there_are_fifteen_rounds():
    assert "".join(kind[0] for kind in Studio(tv_rules=True).view.plan) == "llnllnllnllllnc"


def test_the_letters_need_four_consonants():
    studio = Studio(tv_rules=True).start()
    for _ in range(5):
        studio.send("Ann", pick("vowel"))
    assert studio.round.choices == ("consonant",)


def test_only_the_longest_good_words_score():
    studio = letters_round(*NAMES, "Dev", tv_rules=True)
    studio.reveal(Ann="HOUND", Bob="ROUND", Cat="GREY", Dev="HOUNDGREY")
    assert studio.scores == {"Ann": 5, "Bob": 5, "Cat": 0, "Dev": 0}
    assert studio.result("Cat").reason == "Only the best answer scores."


def test_only_the_nearest_sums_score_even_among_those_worth_the_same():
    studio = numbers_round(*NAMES, target=703, tv_rules=True)
    studio.reveal(Ann="100x7+2", Bob="100x7+4", Cat="100x7+5")
    assert studio.scores == {"Ann": 7, "Bob": 7, "Cat": 0}


def test_each_player_has_one_buzz_and_the_round_ends_when_all_are_spent():
    studio = Studio(tv_rules=True).start().skip_to("conundrum")
    studio.send("Ann", buzz("WRONG"))
    assert studio.refusal("Ann", buzz(studio.solution)).code == "no_buzz_left"
    studio.send("Bob", buzz("WRONG"))
    assert studio.round.stage == "reveal"


def test_the_leaders_play_conundrums_until_a_tie_is_broken():
    studio = letters_round(*NAMES, tv_rules=True).reveal(Ann="HOUND", Bob="ROUND").move_on()
    studio.skip_to("conundrum").reveal().move_on()
    assert (studio.round.number, studio.round.tie_break) == (16, True)
    assert studio.refusal("Cat", buzz(studio.solution)).code == "not_playing"
    studio.reveal().move_on()
    studio.send("Bob", buzz(studio.solution))
    ranks = [(line.player, line.rank) for line in studio.move_on().view.standings]
    assert ranks == [("Bob", 1), ("Ann", 2), ("Cat", 3)]
    assert len(studio.view.plan) == 17


def test_a_tie_stands_when_none_of_the_leaders_is_there_to_break_it():
    studio = letters_round(*NAMES, tv_rules=True).reveal(Bob="HOUND", Cat="ROUND").move_on()
    studio.change("Bob", connected=False)
    studio.change("Cat", connected=False)
    assert studio.skip_to("conundrum").reveal().move_on().phase == "over"


def test_a_format_with_no_conundrum_still_plays_the_tie_break_that_it_announces():
    studio = letters_round(tv_rules=True, rounds="L").reveal(Ann="HOUND", Bob="HOUND")
    assert studio.round.sequel == "tie_break"
    assert (studio.move_on().round.kind, studio.round.tie_break) == ("conundrum", True)


def test_a_tie_stands_when_the_dictionary_has_no_conundrum_to_break_it():
    studio = letters_round(tv_rules=True, rounds="L", lexicon=Lexicon.imported("Tiny", ["HOUND"]))
    standings = studio.reveal(Ann="HOUND", Bob="HOUND").move_on().view.standings
    assert [line.rank for line in standings] == [1, 1]


def test_each_reveal_says_what_follows_it():
    studio = Studio(tv_rules=True).start()
    assert studio.round.sequel is None
    assert studio.reveal().round.sequel == "round"
    assert studio.skip_to("conundrum").reveal().round.sequel == "tie_break"
    studio.move_on().send("Bob", buzz(studio.solution))
    assert studio.round.sequel == "end"
