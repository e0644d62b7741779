from datetime import date

import msgspec
import pytest
from msgspec.structs import replace

from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.events import Cracked
from parlour.games.dailies.game import DAILY
from parlour.games.dailies.making.grid import place
from parlour.games.dailies.model.events import Began, Result
from parlour.games.dailies.model.puzzle import Puzzle
from parlour.games.table import Member, Table
from parlour.words.lexicon import Lexicon, standard_lexicon
from tests.support.dailies import DABBLE, MURDER, PUZZLES, laid
from tests.support.equipment import ODD_EQUIPMENT, ODD_POINTS
from tests.support.match import Match
from tests.support.playing import wrong_word

TRUTH = {"type": "accuse", "culprit": "BISHOP", "weapon": "ARSENIC", "place": "WELL"}


class Go(Match):
    def __init__(self, kind, puzzle=None, lexicon=None):
        super().__init__(DAILY, lexicon or standard_lexicon())
        self.table = Table(members=(Member(id="Ann", name="Ann"),), host="Ann")
        puzzle, day = puzzle or PUZZLES[kind], date(2026, 1, 3)
        self.record(
            Began(kind=kind, day=day, puzzle=puzzle, player="Ann", ranked=True, at=self.now)
        )

    def guess(self, sheet, word):
        self.send("Ann", {"type": "guess", "sheet": sheet, "word": word})

    def waste(self, guesses, sheet=1):
        length = self.view.sheets[sheet - 1].length
        for nth in range(guesses):
            self.guess(sheet, wrong_word(length, nth))

    def refuse(self, **command):
        return self.refusal("Ann", command).code


def test_a_dabble_is_won_by_cracking_all_three():
    go = Go("dabble")
    assert (go.view.number, go.view.guesses_left, go.view.turn) == (3, 15, "detectives")
    go.guess(2, "melon")
    assert go.view.sheets[1].guesses[0].marks == "LBLBB"
    go.wait(61_000)
    for sheet, word in enumerate(["PLANET", "LEMON", "THUMB"], 1):
        assert go.phase == "playing"
        go.guess(sheet, word)
    assert (go.view.winner, go.view.ending) == ("detectives", "solved")
    assert go.view.result == Result(won=True, cracked=3, guesses=4, millis=61_000)
    assert go.state == go.replayed()
    assert go.refuse(type="pass") == "game_over"
    assert len(DAILY.review(go.state, go.lexicon).guesses) == 4


def test_a_proved_word_cracks_by_itself_straight_after_the_guess():
    go = Go("dabble")
    go.guess(2, "DEMON")
    go.guess(1, "PLANET")
    assert [sheet.word for sheet in go.view.sheets] == ["PLANET", "LEMON", None]


def test_the_last_guess_can_still_win_and_otherwise_loses():
    misses = "TABLE TAKEN TALES TAPER TASTE TEASE TEETH TENSE TIRED TITLE TODAY"
    for last, ending in ("THUMB", "solved"), ("CRUMB", "solved"), ("TRUCK", "out_of_guesses"):
        go = Go("dabble")
        go.guess(1, "PLANET")
        go.guess(2, "LEMON")
        go.guess(3, "THOSE")
        for word in misses.split():
            go.guess(3, word)
        go.guess(3, last)
        assert (go.view.ending, go.view.result.guesses) == (ending, 15)
        assert go.view.sheets[2].word == "THUMB"


@pytest.mark.parametrize("kind", ["dabble", "murder"])
def test_a_pass_resigns_and_shows_every_word(kind):
    go = Go(kind)
    go.send("Ann", {"type": "pass"})
    assert (go.phase, go.view.winner, go.view.ending) == ("over", "mastermind", "resigned")
    assert all(sheet.word for sheet in go.view.sheets)


@pytest.mark.parametrize("kind", ["dabble", "murder", "case"])
def test_a_refused_command_costs_nothing(kind):
    go = Go(kind)
    before = go.view
    assert go.refuse(type="guess", sheet=1, word="Q" * before.sheets[0].length) == "not_a_word"
    assert go.refuse(type="guess", sheet=99, word="WORD") == "unknown_sheet"
    assert go.refuse(type="start") == go.refuse(type="again") == "already_started"
    assert go.refuse(**TRUTH) == ("too_early" if kind == "murder" else "no_lineup")
    assert go.view == before


def test_answers_are_accepted_under_a_dictionary_that_lacks_them():
    go = Go("dabble", lexicon=Lexicon("Tiny", [["MELON"], [], [], []]))
    for sheet, word in enumerate(DABBLE.laid.words, 1):
        go.guess(sheet, word.word)
    assert go.view.result.won


def test_a_sealed_word_shows_only_its_length_and_cannot_be_guessed():
    go = Go("murder")
    sealed = go.view.sheets[3]
    assert (sealed.length, sealed.sum, sealed.blanks, sealed.points) == (6, None, None, None)
    assert go.refuse(type="guess", sheet=4, word="BISHOP") == "sheet_sealed"


def test_until_the_end_nothing_tells_two_murders_with_the_same_clues_apart():
    words = [*MURDER.laid.words[:-1], place("GULF", 0, 1, "down", sealed=True)]
    solution = msgspec.structs.replace(MURDER.mystery.solution, place="GULF")
    mystery = msgspec.structs.replace(MURDER.mystery, solution=solution, story="Another story.")
    other = msgspec.structs.replace(MURDER, laid=laid(*words), mystery=mystery)
    goes = Go("murder"), Go("murder", other)
    for sheet, word in (1, "PLANET"), (1, "CLINIC"), (2, "HOUSE"), (3, "PAIN"):
        assert goes[0].seen_by("Ann") == goes[1].seen_by("Ann")
        for go in goes:
            go.guess(sheet, word)
    assert goes[0].seen_by("Ann") == goes[1].seen_by("Ann")
    assert goes[0].phase == "playing"


def test_two_cracked_witnesses_allow_one_accusation():
    go = Go("murder")
    go.guess(1, "CLINIC")
    assert not go.view.can_accuse
    go.guess(2, "HOUSE")
    assert go.refuse(**TRUTH | {"weapon": "BANANA"}) == "not_in_lineup"
    go.send("Ann", TRUTH | {"culprit": " bishop "})
    assert go.view.result == Result(won=True, cracked=2, guesses=2, millis=0)
    assert go.view.verdict.story == MURDER.mystery.story
    assert go.refuse(**TRUTH) == "game_over"


def test_with_the_guesses_gone_only_the_accusation_is_left():
    go = Go("murder")
    go.waste(14)
    assert go.view.can_accuse
    assert go.refuse(type="guess", sheet=2, word="HOUSE") == "no_guesses"
    go.send("Ann", TRUTH | {"place": "MOAT"})
    assert (go.view.ending, go.view.winner) == ("wrong_accusation", "mastermind")
    assert (go.view.verdict.accusation.place, go.view.verdict.solution.place) == ("MOAT", "WELL")


def test_a_case_is_a_game_of_wobble_whose_plays_come_one_round_at_a_time():
    go = Go("case")
    assert (len(go.view.sheets), go.view.guesses_left, go.view.scores.mastermind) == (4, 2, 9)
    assert b"GRAVE" not in go.seen_by("Ann")
    go.waste(2)
    assert (len(go.view.sheets), go.view.chase.round, go.view.guesses_left) == (5, 2, 2)
    go.guess(5, "GRAVE")
    assert go.phase == "playing"
    go.guess(1, "MATH")
    assert (go.view.ending, go.view.result.guesses) == ("solved", 4)
    assert go.state == go.replayed()


def test_a_pass_in_a_case_gives_up_only_the_round():
    go = Go("case")
    for last_round in False, False, True:
        assert (go.phase, go.view.chase.last_round) == ("playing", last_round)
        go.send("Ann", {"type": "pass"})
    assert (go.view.ending, go.view.winner) == ("escaped", "mastermind")


def test_a_line_is_added_up_as_it_is_typed():
    drafted = Go("dabble").draft("Ann", {"type": "guess", "sheet": 2, "text": "MELON"})
    assert (drafted.preview.sum, drafted.preview.can_match) == (3, True)


@pytest.mark.parametrize("kind", ["dabble", "murder", "case"])
def test_a_go_is_played_with_its_puzzles_equipment(kind):
    go = Go(kind, replace(PUZZLES[kind], equipment=ODD_EQUIPMENT))
    assert go.view.letter_points == ODD_POINTS
    assert go.draft("Ann", {"type": "guess", "sheet": 1, "text": "CAT"}).preview.sum == 6
    sheet = go.state.crossword.sheets[0]
    go.guess(sheet.id, sheet.word)
    assert next(each for each in go.log if isinstance(each, Cracked)).points == 3 * sheet.points
    assert go.replayed().began.puzzle.equipment is go.state.crossword.equipment


@pytest.mark.parametrize("kind", ["dabble", "murder", "case"])
def test_a_puzzle_stored_with_no_equipment_has_the_first_releases(kind):
    stored = msgspec.to_builtins(PUZZLES[kind])
    del stored["equipment"]
    assert Go(kind, msgspec.convert(stored, Puzzle)).state.crossword.equipment == FIRST_EQUIPMENT


def test_a_murder_says_how_many_witnesses_it_needs():
    go = Go("murder", replace(MURDER, mystery=replace(MURDER.mystery, witnesses_needed=3)))
    go.guess(1, "CLINIC")
    go.guess(2, "HOUSE")
    assert go.refusal("Ann", TRUTH).message == "Crack three witnesses before you accuse."


def test_suspects_are_kept_until_they_are_changed_and_cost_no_guess():
    go = Go("murder")
    for part, word in ("culprit", "critic"), ("place", "MOAT"), ("culprit", "HERMIT"):
        go.send("Ann", {"type": "suspect", "part": part, "word": word})
    assert (go.view.suspects, go.view.guesses_left) == ({"culprit": "HERMIT", "place": "MOAT"}, 14)
    assert go.refuse(type="suspect", part="weapon", word="MOAT") == "not_in_lineup"
    assert Go("dabble").refuse(type="suspect", part="place", word="MOAT") == "no_lineup"
