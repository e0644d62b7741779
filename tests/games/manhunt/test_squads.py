"""Who is in which squad."""

import pytest

from tests.support.manhunt import NAMES, hunt, lobby, play_honestly

CROWD = [f"P{number}" for number in range(19)]


def sizes(match):
    return [len(match.state.members(squad.id)) for squad in match.view.squads]


def test_squads_stay_even_as_people_come_and_go():
    match, seen = lobby(), {}
    for count, name in enumerate(CROWD[:16], 1):
        match.join(name)
        seen[count] = sorted(sizes(match))
    assert [seen[each] for each in (2, 5, 6, 9, 10, 16)] == [
        [1, 1], [2, 3], [2, 2, 2], [3, 3, 3], [2, 2, 3, 3], [4, 4, 4, 4],
    ]  # fmt: skip
    for name in match.random.sample(CROWD[:16], 15):
        match.remove(name)
        assert sorted(sizes(match)) == seen[len(match.table.members)]


def test_somebody_alone_cannot_start():
    match = lobby("Ann")
    assert not match.view.lobby.can_start
    assert match.refusal("Ann", {"type": "start"}).code == "needs_rival"


def test_whoever_moves_stays_put_and_somebody_else_makes_way():
    match = lobby(*NAMES[:4])
    match.send("Ann", {"type": "squad", "squad": "owls"})
    assert (match.state.roster["Ann"], sizes(match)) == ("owls", [2, 2])
    assert match.refusal("Ann", {"type": "squad", "squad": "foxes"}).code == "unknown_squad"


def test_people_who_all_choose_may_have_uneven_squads_but_not_one_squad():
    match = lobby(*NAMES[:4])
    for name in NAMES[:3]:
        match.send(name, {"type": "squad", "squad": "owls"})
    assert sizes(match) == [1, 3]
    match.send("Di", {"type": "squad", "squad": "owls"})
    assert match.refusal("Ann", {"type": "start"}).code == "needs_rival"
    assert match.refusal("Bo", {"type": "shuffle"}).code == "not_host"
    match.send("Ann", {"type": "shuffle"})
    assert sizes(match) == [2, 2]


def test_the_host_sets_the_number_of_squads_and_an_empty_one_does_not_race():
    match = lobby(*NAMES[:3])
    match.send("Ann", {"type": "options", "options": {"squads": 4}})
    assert sizes(match) == [1, 1, 1, 0]
    match.send("Ann", {"type": "start"})
    assert sizes(match) == [1, 1, 1]


@pytest.mark.parametrize("options", [{"squads": 1}, {"head_start": 9}, {"seconds": 0}, {"x": 1}])
def test_bad_options_are_refused(options):
    assert (
        lobby("Ann").refusal("Ann", {"type": "options", "options": options}).code == "bad_options"
    )


def test_a_latecomer_joins_the_smallest_squad_and_nobody_changes_sides():
    match = hunt(*NAMES[:5])
    match.remove("Bo")
    assert sizes(match) == [3, 1]
    match.join("Flo")
    assert match.private("Flo").squad == "owls"
    assert match.refusal("Ann", {"type": "squad", "squad": "owls"}).code == "already_started"
    assert match.refusal("Ann", {"type": "shuffle"}).code == "already_started"


def test_those_who_watched_a_full_game_have_places_in_the_next():
    match, benched = lobby(*CROWD), []
    for _ in range(3):
        benched.append(set(CROWD) - set(match.state.roster))
        assert sizes(match) == [4, 4, 4, 4]
        match.send("P0", {"type": "start"})
        assert match.refusal(min(benched[-1]), {"type": "pass"}).code == "not_detective"
        play_honestly(match, "keen").send("P0", {"type": "again"})
    assert len(set.union(*benched)) == 9


def test_somebody_who_sits_out_is_in_no_squad():
    match = lobby(*NAMES[:3])
    match.change("Bo", sitting_out=True)
    assert ("Bo" in match.state.roster, sizes(match)) == (False, [1, 1])
