"""Rounds, the clock, and who wins."""

from parlour.games.manhunt.game import MANHUNT
from parlour.games.manhunt.rules.advance import LAST_CALL
from parlour.millis import SECOND
from tests.support.manhunt import NAMES, crack, hunt, miss, squad, wrong_guess

PASS = {"type": "pass"}
CLOCK = 150 * SECOND


def places(match):
    return [(each.squad, each.rank, each.won) for each in match.view.result.places]


def makes_arrest(match, player):
    """Whether cracking every open word would."""
    own = match.state.squad_of(player)
    return (
        own.score + 2 * sum(each.points for each in own.crossword.open_sheets) >= match.view.house
    )


def on_the_brink(*names):
    """Every squad has cracked each word first go, and the newest is worth the arrest."""
    match = hunt(*names, squads=len(names))
    while not makes_arrest(match, names[0]):
        for name in names:
            crack(match, name)
    return match


def test_a_round_ends_when_every_squad_is_done_and_a_clean_sheet_saves_guesses():
    match = hunt()
    crack(match, "Ann")
    assert (squad(match, "Ann").status, match.view.round) == ("done", 1)
    assert match.refusal("Ann", PASS).code == "no_guesses"
    miss(match, "Bo", 4)
    assert match.view.round == 2
    assert [(each.spent, each.guesses_left) for each in match.view.squads] == [(1, 4), (4, 4)]
    assert squad(match, "Ann").score == 2 * match.view.crossword.sheets[0].points


def test_guesses_that_are_passed_or_lost_to_the_clock_are_spent():
    match = hunt()
    match.send("Ann", PASS)
    miss(match, "Bo")
    match.wait(CLOCK - 1)
    assert match.view.round == 1
    match.wait(1)
    assert (match.view.round, [each.spent for each in match.view.squads]) == (2, [4, 4])


def test_the_fewest_guesses_wins_though_a_rival_was_quicker():
    match = on_the_brink("Ann", "Bo")
    miss(match, "Ann")
    crack(match, "Ann")
    assert (match.phase, squad(match, "Bo").guesses_left) == ("playing", 2)
    assert match.refusal("Ann", PASS).code == "chase_over"
    crack(match, "Bo")
    assert places(match) == [("owls", 1, True), ("hounds", 2, False)]


def test_it_ends_as_soon_as_nobody_can_match_the_arrest():
    match = on_the_brink("Ann", "Bo")
    crack(match, "Ann")
    miss(match, "Bo")
    assert places(match) == [("hounds", 1, True), ("owls", 2, False)]
    assert all(sheet.word for sheet in match.view.crossword.sheets)


def test_level_arrests_share_the_win():
    match = on_the_brink("Ann", "Bo")
    crack(match, "Ann")
    crack(match, "Bo")
    assert places(match) == [("hounds", 1, True), ("owls", 1, True)]


def test_a_squad_with_guesses_in_hand_plays_on_into_the_next_round():
    match = hunt()
    for name in "Ann", "Bo":
        crack(match, name)
    while not match.view.to_beat:
        miss(match, "Ann", 3)
        if makes_arrest(match, "Bo"):
            match.send("Bo", PASS)
        else:
            crack(match, "Bo")
        crack(match, "Ann")
    assert match.phase == "playing"
    assert (squad(match, "Ann").guesses_left, squad(match, "Bo").status) == (0, "thinking")
    while match.phase == "playing":
        crack(match, "Bo")
    assert places(match)[0] == ("owls", 1, True)


def test_the_rest_are_placed_by_their_points_after_as_many_guesses_as_the_winner_took():
    match = hunt(*NAMES[:3], squads=3)
    while not makes_arrest(match, "Ann"):
        crack(match, "Ann")
        crack(match, "Bo") if match.view.round == 1 else match.send("Bo", PASS)
        miss(match, "Cy", 3)
        crack(match, "Cy")
    crack(match, "Ann")
    _, second, third = match.view.result.places
    assert squad(match, "Cy").score > squad(match, "Bo").score
    assert second.score == third.score == squad(match, "Bo").score


def test_with_no_arrest_the_closest_squad_wins_and_with_no_crack_nobody_does():
    for cracks, expected in (
        (1, [("owls", 1, True), ("hounds", 2, False)]),
        (0, [("hounds", 1, False), ("owls", 1, False)]),
    ):
        match = hunt(rounds=4)
        while match.phase == "playing":
            crack(match, "Bo") if match.view.round <= cracks else match.send("Bo", PASS)
            match.send("Ann", PASS)
        assert (match.view.result.ending, match.view.round) == ("escaped", 4)
        assert places(match) == expected


def test_a_locked_phone_gets_a_last_call_and_its_clock_back():
    match = hunt()
    deadline = match.view.deadline
    match.change("Bo", connected=False)
    crack(match, "Ann")
    assert match.view.deadline == match.now + LAST_CALL
    match.wait(LAST_CALL - 1)
    match.change("Bo", connected=True)
    assert (match.view.round, match.view.deadline) == (1, deadline)


def test_a_squad_that_stays_away_is_waited_for_once():
    match = hunt()
    match.change("Bo", connected=False)
    crack(match, "Ann")
    match.wait(LAST_CALL)
    crack(match, "Ann")
    assert match.view.round == 3
    match.change("Bo", connected=True)
    crack(match, "Ann")
    assert (match.view.round, squad(match, "Bo").status) == (3, "thinking")


def test_a_squad_that_lets_a_round_go_by_is_not_waited_for_until_it_guesses():
    match = hunt()
    crack(match, "Ann")
    match.wait(CLOCK)
    crack(match, "Ann")
    assert (match.view.round, squad(match, "Bo").status) == (3, "away")
    miss(match, "Bo")
    crack(match, "Ann")
    assert match.view.round == 3


def test_a_squad_that_has_emptied_holds_nobody_up_and_cannot_win():
    match = on_the_brink("Ann", "Bo", "Cy")
    crack(match, "Cy")
    match.remove("Cy")
    match.remove("Bo")
    miss(match, "Ann")
    crack(match, "Ann")
    assert [(each.player, each.won) for each in MANHUNT.placings(match.state, match.table)] == [
        ("Ann", True)
    ]


def test_the_rounds_do_not_tick_by_with_nobody_there():
    match = hunt()
    for name in NAMES[:2]:
        match.change(name, connected=False)
    match.wait(20 * CLOCK)
    assert match.view.round == 1


def test_a_refused_guess_costs_nothing():
    match = hunt()
    tried = {"type": "guess", **wrong_guess(match.state, "Ann")}
    match.send("Ann", tried)
    assert match.refusal("Ann", tried).code == "repeated_guess"
    assert match.refusal("Ann", tried | {"word": "Q" * len(tried["word"])}).code == "not_a_word"
    match.send("Bo", tried)
    assert [each.spent for each in match.view.squads] == [1, 1]


def test_the_arrest_is_the_best_feat():
    match = on_the_brink("Ann", "Bo")
    miss(match, "Bo")
    crack(match, "Ann")
    best = MANHUNT.feats(match.state)[0]
    assert (best.player, best.text) == ("Ann", f"made the arrest on guess {match.view.to_beat}")
