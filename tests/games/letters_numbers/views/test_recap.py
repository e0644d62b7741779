from tests.support.letters_numbers import Studio, mark_junior


def test_the_recap_has_every_round_once_the_game_is_over():
    studio = Studio("Ann", "Bob", "Cat", rounds="LNC")
    studio.send("Ann", mark_junior("Bob"))
    studio.start().deal_letters().reveal(Ann="HOUND", Cat="GREYHOUND").move_on()
    studio.remove("Cat")
    studio.deal_numbers().reveal(Ann="100x7+25", Bob="100x7+5x4").move_on()
    word = studio.solution
    assert studio.reveal().view.recap == ()

    view = studio.move_on().view
    assert [(each.best, each.found_by) for each in view.recap] == [
        ("GREYHOUND", ("Cat",)),
        ("100 × 7 + 25", ("Ann",)),  # Bob has ten points too, but by his allowance.
        (word, ()),
    ]
    answers = [(each.player, each.text, each.points) for each in view.recap[0].answers]
    assert answers == [("Cat", "GREYHOUND", 18), ("Ann", "HOUND", 5), ("Bob", None, 0)]
    assert [player.name for player in view.left_early] == ["Cat"]
