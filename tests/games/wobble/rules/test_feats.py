from parlour.games.wobble.game import WOBBLE
from tests.support.wobble import ANY_WORD, PASS, Scene, guess, lay, seat


def feats(scene):
    assert scene.phase == "over"
    return [f"{feat.title}: {feat.player} {feat.text}" for feat in WOBBLE.feats(scene.state)]


def test_each_player_has_their_best_of_each_title_and_the_best_stories_come_first():
    scene = Scene("Ann", "Bob", "Cy")
    scene.play("JUMP")
    scene.play(".AT", 5, 7, "down")
    scene.play(".AR", 5, 5, "down")
    scene.send("Bob", guess(1, "LIMP"))
    scene.send("Cy", guess(1, "LAMP"))
    scene.send("Ann", guess(2, "MAT"))
    scene.send("Mo", PASS)
    scene.send("Bob", guess(3, "OIL"))
    scene.send("Ann", guess(1, "JUMP"))

    assert feats(scene) == [
        "Sixth sense: Ann cracked MAT at the first try",
        "Crack of the night: Ann cracked JUMP for 24 points",
        "Masterstroke: Mo laid JUMP for 12 points",
        "Safecracker: Ann cracked 2 words",
        "Hot on the trail: Bob turned up 2 letters with LIMP",
        "Shoe leather: Bob followed up 2 leads",
        "Shoe leather: Ann followed up 2 leads",
        "Shoe leather: Cy followed up 1 lead",
    ]


def test_a_mastermind_who_wins_has_a_getaway():
    scene = Scene(target=20)
    scene.play("JUKEBOX", 5, 2)
    scene.send("Ann", PASS)

    assert feats(scene)[0] == "Clean getaway: Mo got away 22 points ahead of the law"


def test_a_mastermind_who_stepped_away_is_credited_with_only_their_own_words():
    scene = Scene(target=20, lexicon=ANY_WORD).open_with("CAT")
    scene.deal("JAZ?", "OW")
    scene.send("Mo", lay(".OW", 5, 5, "down", ahead=True))
    scene.send("Mo", seat("house"))
    scene.send("Ann", PASS)
    scene.send("Ann", PASS)
    scene.send("house", lay("J.Zz", 4, 6, "down"))
    scene.send("Ann", PASS)

    assert feats(scene) == ["Masterstroke: Mo laid COW for 6 points"]
