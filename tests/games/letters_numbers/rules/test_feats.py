from tests.support.letters_numbers import Studio, answer, buzz, letters_round, numbers_round


def feats(studio):
    """Let the game run out, and return its feats by title, the best first."""
    while studio.phase == "playing":
        studio.reveal().move_on()
    found = {}
    for feat in sorted(studio.game.feats(studio.state), key=lambda feat: -feat.merit):
        found.setdefault(feat.title, []).append(f"{feat.player} {feat.text}")
    return found


def send_after(studio, millis, player, command):
    studio.wait(millis)
    studio.send(player, command)


def test_each_player_has_their_best_of_each_title():
    studio = Studio(letters_rounds=2, numbers_rounds=1).start().deal_letters()
    send_after(studio, 4000, "Ann", answer("HOUND"))
    send_after(studio, 25_000, "Bob", answer("GREYHOUND"))
    studio.reveal().move_on().deal_numbers()
    send_after(studio, 6000, "Bob", answer("100x7+25-2"))
    send_after(studio, 10_500, "Ann", answer("100x7+25"))
    studio.reveal().move_on().deal_letters()
    send_after(studio, 20_000, "Ann", answer("HUNGRY"))
    word = studio.reveal().move_on().solution
    send_after(studio, 3240, "Bob", buzz(word))
    assert feats(studio) == {
        "Longest word": ["Bob found GREYHOUND", "Ann found HUNGRY"],
        "Fastest conundrum": [f"Bob unscrambled {word} in 3.2 seconds"],
        "Sharpest sum": ["Ann hit 725 in 16.5 seconds", "Bob came within 2 of 725 in 6 seconds"],
        "Out in front": [
            "Bob beat the whole table with GREYHOUND",
            "Ann beat the whole table with HUNGRY",
        ],
        "Nerves of steel": ["Bob scored 18 with 1 second to spare"],
        "Quick off the mark": [
            "Ann scored 5 after only 4 seconds",
            "Bob scored 7 after only 6 seconds",
        ],
        "On a roll": ["Ann scored in 3 rounds running", "Bob scored in 2 rounds running"],
    }


def test_a_sound_answer_that_scored_nothing_is_still_a_feat():
    beaten = letters_round(tv_rules=True).reveal(Ann="HOUND", Bob="GO")
    assert "Bob found GO" in feats(beaten)["Longest word"]
    far_off = numbers_round()
    send_after(far_off, 2000, "Ann", answer("100x5"))
    assert feats(far_off) == {"Sharpest sum": ["Ann came within 225 of 725 in 2 seconds"]}


def test_a_faulty_answer_is_no_feat_and_nor_is_that_of_a_player_who_left():
    studio = letters_round("Ann", "Bob", "Cat").reveal(Ann="DNUOH", Bob="HOOD", Cat="HOUND")
    studio.remove("Cat")
    studio.move_on().deal_numbers().reveal(Ann="7/2")
    studio.skip_to("conundrum").send("Bob", buzz("WRONG"))
    assert feats(studio) == {}
