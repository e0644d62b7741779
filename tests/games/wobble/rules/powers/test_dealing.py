from parlour.games.wobble.game import WOBBLE
from tests.support.match import Match
from tests.support.wobble import ANY_WORD, PASS, Scene, guess, power, seat


def held(match):
    return {card.holder: card.id for card in match.view.powers.cards if card.holder}


def card(name, player=None):
    return {"type": "card", "card": name, "player": player}


def test_every_seat_gets_a_different_card_and_the_house_never_the_spider_queen():
    dealt_to_house = set()
    for seed in range(30):
        cards = held(Match(WOBBLE, ANY_WORD, "Ann", "Bob", "Cy", "Di", seed=seed, powers=True))
        assert len(set(cards.values())) == 5
        dealt_to_house.add(cards["house"])
    assert dealt_to_house == {"doctor_dee", "wordsmith", "mad_bomber", "senator_golden"}


def test_the_whole_deck_is_shown_only_in_the_lobby():
    assert len(Scene(powers=True, start=False).view.powers.cards) == 12
    assert len(Scene(powers=True).view.powers.cards) == 2


def test_a_player_may_swap_for_a_free_card_of_their_side_before_the_start():
    scene = Scene("Ann", "Bob", cards=["wordsmith", "doctor_quill", "scoop_malone"], start=False)
    assert scene.code("Ann", card("scoop_malone")) == "card_taken"
    assert scene.code("Ann", card("doctor_dee")) == "wrong_side"
    scene.send("Ann", card("captain_marlin"))
    scene.send("Bob", card("doctor_quill"))
    scene.send("Mo", card("spider_queen"))
    assert held(scene) == {"Mo": "spider_queen", "Ann": "captain_marlin", "Bob": "doctor_quill"}
    assert Scene(powers=True).code("Ann", card("doctor_quill")) == "already_started"


def test_the_host_chooses_for_the_house_and_for_computers_but_not_for_people():
    match = Match(WOBBLE, ANY_WORD, "Ann", "Bob", powers=True)
    match.send("Ann", card("mad_bomber", "house"))
    assert held(match)["house"] == "mad_bomber"
    assert match.refusal("Ann", card("spider_queen", "house")).code == "not_for_house"
    assert [each.id for each in match.view.powers.cards if each.people_only] == ["spider_queen"]
    assert match.refusal("Bob", card("wordsmith", "house")).code == "not_host"
    assert match.refusal("Ann", card("doctor_quill", "Bob")).code == "not_your_card"
    assert match.refusal("Ann", card("doctor_quill", "Nobody")).code == "not_seated"


def test_the_house_is_dealt_again_if_the_spider_queen_leaves_the_lobby_but_not_mid_game():
    lobby, running = (Scene(cards=["spider_queen"], start=start) for start in (False, True))
    for scene in (lobby, running):
        scene.send("Mo", seat("house"))
    assert held(lobby)["house"] != "spider_queen"
    assert held(running)["house"] == "spider_queen"


def test_a_late_arrival_is_dealt_in_with_the_next_round_and_a_leaver_gives_theirs_back():
    scene = Scene(powers=True).open_with("COW")
    scene.join("Bob")
    assert "Bob" not in held(scene)
    scene.send("Ann", PASS)
    scene.remove("Ann")
    assert set(held(scene)) == {"Mo", "Bob"}


def test_leaving_ones_seat_and_coming_back_does_not_change_ones_card():
    scene = Scene(cards=["wordsmith", "doctor_quill"])
    for _ in range(5):
        scene.send("Ann", seat("watcher"))
        scene.send("Ann", seat("detective"))
        assert held(scene)["Ann"] == "doctor_quill"


def test_with_powers_off_there_are_no_cards_charges_or_bonuses():
    scene = Scene(cards=["doctor_dee"], start=False)
    scene.send("Mo", {"type": "options", "options": {"powers": False}})
    assert scene.code("Mo", card("wordsmith")) == "powers_off"
    scene.send("Mo", {"type": "start"})
    scene.open_with("CAT", 5, 3).send("Ann", guess(1, "DOG"))
    assert (scene.view.powers, scene.kinds()) == (None, ["laid", "passed", "guessed"])
    assert scene.code("Ann", power("wiretap", sheet=1)) == "powers_off"
