import pytest

from parlour.games.game import Turn
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.players.pace import DETECTIVE_BEAT, HOUSE_BEAT, PEOPLE_IDLE, next_turn
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.wobble import START, Scene, guess, seat


def owed(match):
    turn = next_turn(match.state, match.table)
    return turn and Turn(turn.seat, turn.at - match.now)


def with_computers(*computers, people=("Ann",)):
    scene = Scene(*people, *computers, start=False, real_words=False)
    for name in computers:
        scene.change(name, computer="casual")
    scene.send("Mo", START)
    return scene.open_with("JUMBO")


def test_the_house_takes_a_beat_before_each_word_and_waits_for_a_detective():
    match = Match(WOBBLE, standard_lexicon(), "Ann")
    assert owed(match) is None
    match.send("Ann", START)
    assert owed(match) == Turn("house", HOUSE_BEAT)
    match.change("Ann", connected=False)
    assert owed(match) is None


def test_nothing_is_owed_at_a_table_of_people():
    scene = Scene()
    assert owed(scene) is None
    assert owed(scene.open_with("CAT")) is None


def test_computer_detectives_take_turns_at_a_watchable_pace():
    scene = with_computers("Hal", "Eve", people=())
    assert owed(scene) == Turn("Hal", DETECTIVE_BEAT)
    scene.wait(DETECTIVE_BEAT)
    scene.send("Hal", guess(1, "AAAAA"))
    assert owed(scene) == Turn("Eve", DETECTIVE_BEAT)


def test_a_computer_leaves_a_person_their_guess_unless_they_sit_idle():
    scene = with_computers("Hal")
    assert owed(scene) == Turn("Hal", DETECTIVE_BEAT)
    scene.send("Hal", guess(1, "AAAAA"))
    assert owed(scene) == Turn("Hal", PEOPLE_IDLE)
    scene.change("Ann", connected=False)
    assert owed(scene) == Turn("Hal", DETECTIVE_BEAT)


def test_a_computer_takes_the_guess_that_is_left_once_the_people_have_had_theirs():
    scene = with_computers("Hal")
    scene.send("Ann", guess(1, "AAAAA"))
    assert owed(scene) == Turn("Hal", DETECTIVE_BEAT)


@pytest.mark.parametrize("powers", [False, True])
def test_computers_alone_play_a_game_to_its_end(powers):
    match = Match(WOBBLE, standard_lexicon(), "Ann", powers=powers, target=30)
    match.send("Ann", seat("watcher"))
    for strength in WOBBLE.computers.strengths:
        match.join(strength, computer=strength)
    match.send("Ann", START)
    while match.play_computer():
        pass
    assert match.phase == "over"
    assert match.replayed() == match.state
