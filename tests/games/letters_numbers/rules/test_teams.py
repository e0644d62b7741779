from collections import Counter

from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from tests.support.letters_numbers import Studio, mark_junior

CLASS = [f"Pupil {number}" for number in range(40)]


def move(player, team):
    return {"type": "set_team", "player": player, "team": team}


def two_pairs(**options):
    """Ann and Bob against Cat and Dev."""
    studio = Studio("Ann", "Bob", "Cat", "Dev", teams=2, **options)
    for index, name in enumerate(studio.scores):
        studio.send("Ann", move(name, index // 2))
    return studio.start()


def team_scores(studio):
    return [team.score for team in studio.view.teams]


def test_a_deal_shares_out_the_players_and_the_juniors_evenly():
    studio = Studio(*CLASS)
    for name in CLASS[:8]:
        studio.send(CLASS[0], mark_junior(name))
    studio.send(CLASS[0], {"type": "options", "options": {"teams": 8}})
    shares = Counter((player.team, player.junior) for player in studio.view.players)
    assert shares == {(team, j): 1 if j else 4 for team in range(8) for j in (True, False)}


def test_a_team_scores_its_best_answer_and_its_players_share_its_place():
    studio = two_pairs(rounds="L").deal_letters()
    studio.reveal(Ann="HOUND", Bob="ROUND", Cat="HUNGRY").move_on()
    assert team_scores(studio) == [5, 6]
    placings = LETTERS_NUMBERS.placings(studio.state, studio.table)
    assert {each.player: each.rank for each in placings} == {"Cat": 1, "Dev": 1, "Ann": 2, "Bob": 2}


def test_a_move_counts_from_the_next_round_and_takes_no_points_along():
    studio = two_pairs(rounds="LL").deal_letters()
    studio.send("Ann", move("Bob", 1))
    assert team_scores(studio.reveal(Bob="HOUND")) == [5, 0]
    assert team_scores(studio.move_on().deal_letters().reveal(Bob="GREY")) == [5, 4]


def test_a_team_keeps_a_leavers_points_and_gets_the_next_newcomer():
    studio = two_pairs().deal_letters().reveal(Dev="HOUND")
    studio.remove("Dev")
    studio.join("Eve")
    assert (team_scores(studio), studio.player("Eve").team) == ([0, 5], 1)


def test_teams_and_juniors_last_into_the_next_game():
    studio = two_pairs(rounds="C")
    studio.send("Ann", mark_junior("Dev"))
    studio.reveal().move_on().send("Ann", {"type": "again"})
    seats = [(player.team, player.junior) for player in studio.view.players]
    assert seats == [(0, False), (0, False), (1, False), (1, True)]


def test_only_the_host_arranges_teams_and_only_such_as_can_play():
    studio = Studio(teams=2)
    assert studio.refusal("Bob", move("Bob", 0)).code == "not_host"
    assert studio.refusal("Ann", move("Bob", 2)).code == "bad_team"
    assert studio.refusal("Ann", move("Zed", 0)).code == "unknown_player"
    assert Studio().refusal("Ann", {"type": "deal_teams"}).code == "no_teams"
    studio.send("Ann", move("Bob", studio.player("Ann").team))
    assert studio.refusal("Ann", {"type": "start"}).code == "one_team"
