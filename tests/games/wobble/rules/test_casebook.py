import msgspec
import pytest
from msgspec import to_builtins

from parlour.games.crossword.marks import BOX
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.rules.casebook.cases import case_numbered
from parlour.games.wobble.rules.casebook.dial import options_at
from parlour.games.wobble.rules.powers.deck import MASTERMIND_CARDS
from tests.support.wobble import START, Chased, guess, seat


def casebook(experience=None, **fields):
    return {"type": "casebook", "experience": experience, **fields}


def options(**changes):
    return {"type": "options", "options": changes}


def opened(experience="regulars", *names, **more):
    table = Chased(*names, **more)
    table.send(table.table.host, casebook(experience))
    return table


def level(table):
    return table.view.record.standing.level


class TestTheLobby:
    def test_a_new_room_has_the_house_rules_and_offers_the_casebook(self):
        view = Chased().view
        assert (view.options, view.case, view.record) == (Options(), None, None)
        assert (view.lobby.casebook.chosen, view.lobby.casebook.options.casebook) == (False, True)

    def test_a_better_table_starts_higher(self):
        views = [opened(each).view for each in ("beginners", "regulars", "experts")]
        assert [view.record.rank for view in views] == ["Cadet", "Sergeant", "Superintendent"]
        assert views[0].options.head_start < views[1].options.head_start
        assert views[2].options.skill == "crafty"

    def test_it_can_be_chosen_as_a_preset_or_when_the_room_is_made(self):
        table = Chased()
        table.send("Ann", options(**to_builtins(table.view.lobby.casebook.options)))
        for view in table.view, Chased(casebook=True).view:
            assert (view.case.number, view.options) == (1, opened("beginners").view.options)

    def test_only_the_host_opens_it_and_only_in_the_lobby(self):
        table = Chased("Ann", "Bo")
        assert table.refusal("Bo", casebook()).code == "not_host"
        table.send("Ann", START)
        assert table.refusal("Ann", casebook()).code == "already_started"

    def test_the_tables_own_options_leave_it_open_and_any_other_closes_it(self):
        table = opened()
        table.send("Ann", options(take_turns=True, powers=True, rotate_seats=False))
        assert table.view.lobby.casebook.chosen
        table.send("Ann", options(board=11))
        assert (table.view.case, table.view.options.board) == (None, 11)

    def test_the_rank_waits_while_other_rules_are_played(self):
        table = opened("experts")
        table.send("Ann", options(**to_builtins(table.view.lobby.presets[0].options)))
        table.play_out()
        table.again().send("Ann", casebook())
        assert table.view.record == opened("experts").view.record

    def test_a_person_in_the_chair_and_the_casebook_displace_each_other(self):
        table = opened("regulars", "Ann", "Bo")
        table.send("Bo", seat("mastermind"))
        assert (table.view.case, table.view.options) == (None, Options())
        table.send("Ann", casebook())
        assert (table.view.chair.holder, table.team) == ("house", ["Ann", "Bo"])

    def test_a_standing_can_be_brought_from_another_room(self):
        first = opened()
        first.play_out()
        second = Chased()
        second.send("Ann", casebook(standing=to_builtins(first.view.record.standing)))
        assert (second.view.record, second.view.case.number) == (first.view.record, 2)

    @pytest.mark.parametrize("wrong", [{"level": 101}, {"level": -1}, {"cases": -1}])
    def test_but_not_an_impossible_one(self, wrong):
        standing = {"level": 5, "evidence": 0, "cases": 0, "solved": 0} | wrong
        with pytest.raises(msgspec.ValidationError, match=f"standing.{next(iter(wrong))}"):
            Chased().send("Ann", casebook(standing=standing))

    def test_with_powers_the_house_holds_the_villains_card(self):
        table = opened(powers=True)
        for _ in MASTERMIND_CARDS:
            assert table.state.cast.mastermind == table.view.case.villain
            table.play_out()
            table.again()


def test_every_five_cases_meet_every_mastermind_and_twenty_have_titles_of_their_own():
    cases = [case_numbered(number) for number in range(1, 26)]
    for first in range(21):
        assert {case.villain for case in cases[first : first + 5]} == set(MASTERMIND_CARDS)
    assert len({case.title for case in cases}) == 20


def test_every_level_has_options_that_a_host_could_ask_for():
    for tenths in range(1001):
        wanted = options_at(tenths / 10, Options(powers=tenths % 2 == 0))
        assert Options().changed(to_builtins(wanted)) == wanted


class TestAnEnding:
    def test_of_two_lost_cases_the_one_with_more_cracked_leaves_the_table_higher(self):
        tables = [opened("experts") for _ in range(2)]
        views = [table.play_out(cracks) for table, cracks in zip(tables, (0, 5), strict=True)]
        assert {view.winner for view in views} == {"mastermind"}
        assert views[0].case.debrief.cracked == 0 < views[1].case.debrief.cracked
        assert level(tables[0]) < level(tables[1]) < level(opened("experts"))

    def test_a_win_brings_a_harder_case_with_the_next_villain(self):
        table = opened("beginners")
        before, ending = table.view, table.play_out()
        assert (ending.winner, ending.case.debrief.next) == ("detectives", "harder")
        assert (ending.record.standing.solved, ending.case.number) == (1, 1)
        after = table.again().view
        assert after.options.head_start > before.options.head_start
        assert after.case.villain != before.case.villain

    def test_one_lucky_guess_does_not_make_experts(self):
        table = Chased()
        table.send("Ann", casebook(standing={"level": 0, "evidence": 0, "cases": 0, "solved": 0}))
        table.send("Ann", START)
        while table.until_guessing().phase == "playing":
            sheet = max(table.state.crossword.open_sheets, key=lambda sheet: sheet.points)
            table.send("Ann", guess(sheet.id, sheet.word))
        assert {each.marks[0] for each in table.view.log} == {BOX}
        assert 0 < level(table) <= 32

    def test_nothing_is_adjusted_during_a_case(self):
        table = opened()
        table.play_out(cracks=2)
        tags = [type(event).__name__ for event in table.log]
        during = tags[tags.index("Started") : tags.index("Ended")]
        assert not {"OptionsSet", "StandingSet", "CaseOpened"} & set(during)
        assert table.replayed() == table.state


class TestTheWords:
    def test_none_comes_again_though_the_same_tiles_are_dealt(self):
        table, words = Chased(), []
        for number in range(4):
            table.random.seed(1)
            words.append([sheet.word for sheet in table.play_out(cracks=0).sheets])
            table.again()
            if number == 0:
                table.send("Ann", casebook())
        cases = [word for case in words[1:] for word in case]
        assert len(set(cases)) == len(cases) > 20
        assert not set(cases) & set(words[0])

    def test_the_table_is_not_told_which_are_retired(self):
        table = opened()
        table.send("Ann", START)
        table.until_guessing()
        for word in table.private("house").retired:
            assert f'"{word}"'.encode() not in table.seen_by("Ann")
        assert len(table.private("house").retired) == 3

    def test_a_called_off_case_retires_its_words_and_is_opened_again(self):
        table = opened()
        table.send("Ann", START)
        laid = table.until_guessing().private("house").retired
        lobby, table.state = WOBBLE.carry_over(table.state), WOBBLE.initial
        table.record(*lobby)
        assert (table.state.retired, table.view.case.number) == (laid, 1)


@pytest.mark.parametrize(
    ("changes", "cracks", "offered"),
    [({}, 9, True), ({"powers": True}, 9, True), ({}, 0, False), ({"board": 13}, 9, False)],
)
def test_a_quick_win_under_the_house_rules_offers_the_casebook(changes, cracks, offered):
    table = Chased(**changes)
    assert table.play_out(cracks).too_easy == offered
    assert not table.again().view.too_easy
