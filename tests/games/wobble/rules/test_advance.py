import pytest

from parlour.errors import RuleError
from parlour.games.crossword.model.events import Laid
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.events import Scripted
from tests.support.match import Match
from tests.support.wobble import AGAIN, ANY_WORD, PASS, START, Scene, guess, lay, seat

NAMES = ("Ann", "Bob", "Cy", "Di")


def options(**changes):
    return {"type": "options", "options": changes}


def two_words():
    """COW (6 points) across the middle, and CAT (2) down from its C."""
    scene = Scene("Ann", "Bob")
    scene.play("COW")
    scene.play(".AT", 5, 5, "down")
    return scene


class TestOptions:
    def test_the_host_changes_some_and_the_rest_stay(self):
        scene = Scene(start=False, target=70)
        scene.send("Mo", options(board=15))
        assert (scene.view.options.target, len(scene.view.board.rows)) == (70, 15)
        assert scene.code("Ann", options(board=13)) == "not_host"

    @pytest.mark.parametrize(
        "bad", [{"board": 12}, {"target": 19}, {"target": 151}, {"guesses": 4}, {"colour": "red"}]
    )
    def test_a_bad_one_is_refused_by_name(self, bad):
        with pytest.raises(RuleError, match=next(iter(bad))):
            WOBBLE.create(bad)

    def test_they_are_fixed_once_the_game_starts(self):
        scene = Scene()
        assert scene.code("Mo", options(target=20)) == scene.code("Mo", START) == "already_started"

    def test_a_preset_is_chosen_by_sending_its_options(self):
        scene = Scene(start=False)
        house, even = scene.view.lobby.presets
        assert (house.chosen, even.chosen) == (True, False)
        scene.send("Mo", {"type": "options", "options": even.options})
        assert [preset.chosen for preset in scene.view.lobby.presets] == [False, True]


class TestARound:
    @pytest.mark.parametrize(("detectives", "guesses"), [(1, 2), (2, 2), (3, 3), (4, 3)])
    def test_the_opening_has_one_word_for_each_guess(self, detectives, guesses):
        view = Scene(*NAMES[:detectives]).view
        assert (view.turn, view.guesses_per_round, view.words_left) == (
            "mastermind",
            guesses,
            guesses,
        )

    @pytest.mark.parametrize(("words", "owed"), [(1, 1), (2, 2), ("per-guess", 3)])
    def test_later_rounds_have_the_chosen_number(self, words, owed):
        scene = Scene(guesses=3, words=words).open_with("CAT")
        scene.send("Ann", PASS)
        assert (scene.view.round, scene.view.words_left, scene.view.guesses_left) == (2, owed, 3)

    def test_guesses_are_fixed_as_it_starts_by_who_is_connected(self):
        scene = Scene(*NAMES[:3]).open_with("CAT")
        scene.change("Cy", connected=False)
        assert scene.view.guesses_left == 3
        scene.send("Ann", PASS)
        assert scene.view.guesses_left == 2

    def test_any_detective_spends_the_teams_guesses_and_the_last_ends_the_turn(self):
        scene = two_words()
        scene.send("Bob", guess(1, "PIG"))
        assert scene.view.guesses_left == 1
        scene.send("Bob", guess(2, "PIG"))
        assert WOBBLE.moment(scene.state).stage == scene.view.turn == "mastermind"
        assert scene.code("Ann", guess(1, "COW")) == "not_your_turn"

    def test_a_refused_guess_costs_nothing(self):
        scene = two_words()
        scene.send("Ann", guess(2, "CAT"))
        codes = [scene.code("Ann", guess(*each)) for each in [(1, "XQJ"), (2, "CAT"), (0, "COW")]]
        assert codes == ["not_a_word", "sheet_cracked", "unknown_sheet"]
        assert scene.view.guesses_left == 1

    def test_guesses_need_not_be_words_if_the_table_says_so(self):
        scene = Scene(real_words=False).open_with("CAT")
        scene.send("Ann", guess(1, "AEI"))
        assert scene.view.sheets[0].guesses[0].marks == "L.."

    def test_a_proved_sheet_cracks_only_when_the_turn_ends(self):
        scene = Scene(guesses=3)
        scene.play("COW")
        scene.play(".AT", 5, 5, "down")
        scene.send("Mo", PASS)
        scene.send("Ann", guess(2, "CAB"))
        scene.send("Ann", guess(2, "SIT"))
        assert scene.view.scores.detectives == 0
        scene.send("Ann", PASS)
        assert (scene.view.scores.detectives, scene.view.sheets[1].word) == (4, "CAT")

    def test_with_no_sheet_open_the_detectives_turn_ends_by_itself(self):
        scene = Scene()
        scene.send("Mo", PASS)
        assert (scene.phase, scene.view.round, scene.view.turn) == ("playing", 2, "mastermind")

    def test_play_waits_while_no_detective_is_connected(self):
        scene = Scene()
        scene.change("Ann", connected=False)
        assert scene.view.needs_detective
        assert scene.code("Mo", PASS) == "no_detectives"
        scene.change("Ann", connected=True)
        scene.play("CAT")
        assert not scene.view.needs_detective

    def test_a_detectives_line_is_shown_to_all_and_added_up(self):
        scene = two_words()
        drafted = scene.draft("Ann", {"type": "guess", "sheet": 2, "text": "bat"})
        assert (drafted.public, drafted.preview.sum, drafted.preview.can_match) == (True, 3, False)
        with pytest.raises(RuleError, match="Only a detective"):
            scene.draft("Mo", {"type": "guess", "sheet": 2, "text": "CAT"})


class TestEndings:
    def test_drawing_level_wins_at_once(self):
        scene = Scene(guesses=3)
        scene.play("CAT")
        scene.play(".OT", 5, 5, "down")
        scene.send("Mo", PASS)
        scene.send("Ann", guess(1, "CAT"))
        view = scene.view
        assert (view.scores.mastermind, view.scores.detectives) == (4, 4)
        assert (scene.phase, view.winner, view.ending) == ("over", "detectives", "caught")
        assert [sheet.word for sheet in view.sheets] == ["CAT", "COT"]
        assert (
            scene.code("Ann", guess(2, "COT")) == scene.code("Ann", seat("watcher")) == "game_over"
        )

    def test_on_the_target_no_more_words_are_laid_and_the_round_is_the_last(self):
        scene = Scene(target=20)
        scene.play("JUKEBOX", 5, 2)
        assert (scene.view.turn, scene.view.last_round) == ("detectives", True)
        scene.send("Ann", PASS)
        assert (scene.view.winner, scene.view.ending) == ("mastermind", "escaped")

    def test_a_free_crack_in_the_last_round_still_catches_the_mastermind(self):
        scene = Scene(target=20, real_words=False)
        scene.play("JUKEBOX", 5, 2)
        scene.send("Ann", guess(1, "JUKEBAG"))
        scene.send("Ann", guess(1, "MAILBOX"))
        assert (scene.view.ending, scene.kinds()[-1]) == ("caught", "cascade")

    def test_two_passes_with_the_bag_empty_end_it_after_that_rounds_guesses(self):
        scene = Scene().open_with("COW")
        scene.empty_bag()
        scene.send("Ann", PASS)
        assert not scene.view.last_round
        scene.send("Mo", PASS)
        assert scene.view.last_round
        scene.send("Ann", PASS)
        assert (scene.view.winner, scene.view.ending) == ("mastermind", "dead_game")

    def test_a_word_between_two_passes_keeps_the_game_alive(self):
        scene = Scene().open_with("COW")
        scene.send("Ann", PASS)
        scene.play("S", 5, 8)
        scene.empty_bag()
        for player in ("Ann", "Mo", "Ann"):
            scene.send(player, PASS)
        assert scene.phase == "playing"

    def test_two_passes_with_tiles_in_the_bag_concede_only_if_no_sheet_is_open(self):
        idle, hiding = Scene(), Scene().open_with("COW")
        for word in "PIG", "HEN":
            idle.send("Mo", PASS)
            hiding.send("Ann", guess(1, word))
            hiding.send("Ann", PASS)
            hiding.send("Mo", PASS)
        assert (idle.view.winner, idle.view.ending) == ("detectives", "conceded")
        assert hiding.phase == "playing"

    def test_it_is_a_dead_game_when_the_mastermind_is_stuck_and_the_team_does_not_guess(self):
        scene = two_words()
        for player in ("Ann", "Mo", "Ann", "Mo"):
            assert scene.view.ending_on_pass == (None if scene.view.round < 3 else "dead_game")
            scene.send(player, PASS)
        assert (scene.view.ending_on_pass, scene.view.bag > 0) == ("dead_game", True)
        scene.send("Ann", PASS)
        assert (scene.view.winner, scene.view.ending) == ("mastermind", "dead_game")

    def test_the_view_warns_of_a_pass_that_would_concede(self):
        scene = Scene()
        assert scene.view.ending_on_pass is None
        scene.send("Mo", PASS)
        assert scene.view.ending_on_pass == "conceded"

    def test_the_host_deals_again_with_the_same_seats_and_options(self):
        scene = Scene(target=30).open_with("CAT")
        assert scene.code("Mo", AGAIN) == "already_started"
        scene.send("Ann", guess(1, "CAT"))
        latest = scene.view.happenings[-1].id
        assert scene.code("Ann", AGAIN) == "not_host"
        scene.send("Mo", AGAIN)
        assert scene.view == Scene(target=30, start=False).view
        scene.send("Mo", START)
        scene.play("COW")
        assert [happening.id for happening in scene.view.happenings] == [latest + 1]


def test_a_scripted_house_makes_plays_worked_out_beforehand_and_then_passes():
    rehearsal = two_words()
    rehearsal.send("Ann", PASS)
    rehearsal.play("S", 5, 8)
    cow, cat, cows = (event for event in rehearsal.log if isinstance(event, Laid))

    match = Match(WOBBLE, ANY_WORD, "Ann")
    match.record(Scripted(plays=(cow, cat, None, cows)))
    match.send("Ann", START)
    assert match.refusal("Ann", lay("S", 5, 8)).code == "not_mastermind"
    scores = []
    while match.phase == "playing":
        scores.append(match.view.scores.mastermind)
        match.send("Ann", PASS)
    assert (scores, match.view.ending) == ([8, 8, 14, 14, 14], "dead_game")
