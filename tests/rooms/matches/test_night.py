"""The night's points, standings, awards and page."""

import pytest

from parlour.games.placing import Feat, Placing
from parlour.games.table import Member
from parlour.millis import DAY
from parlour.rooms.live.upkeep import Upkeep
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.record import Night
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.rooms.model.night.standings import standings
from tests.support.playing import ONE_ROUND, let_the_house_escape, win_a_round
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


def placed(name, rank, /, **more):
    return Placing(
        **{"player": name, "name": name, "colour": 0, "score": 0, "won": rank == 1} | more,
        rank=rank,
    )


def race(*names):
    return [placed(name, rank) for rank, name in enumerate(names, 1)]


def team(names, rank, side="detectives"):
    return [placed(name, rank, side=side) for name in names]


def night_of(*matches, feats=()):
    night = Night()
    for number, placings in enumerate(matches, 1):
        match = FinishedMatch(number=number, game="", replay="", placings=tuple(placings))
        night = night.after(match, feats if number == 1 else ())
    return night


def points(*matches):
    return {row.name: row.points for row in standings(night_of(*matches), ())}


@pytest.mark.parametrize(
    ("placings", "expected"),
    [
        (race(*"AB"), {"A": 10, "B": 2}),
        (race(*"ABCDE"), {"A": 10, "B": 8, "C": 6, "D": 4, "E": 2}),
        ([placed("A", 1), placed("B", 1), placed("C", 3)], {"A": 8, "B": 8, "C": 2}),
        (team("ABC", 1) + team("M", 2, "mastermind"), {"A": 10, "B": 10, "C": 10, "M": 2}),
        (team("M", 1, "mastermind") + team("AB", 2), {"M": 10, "A": 2, "B": 2}),
        (team("AB", 1), {"A": 10, "B": 10}),
        (team("AB", 2), {"A": 2, "B": 2}),
        ([placed("Cog", 1, computer="perfect"), placed("A", 2), placed("B", 3)], {"A": 6, "B": 2}),
        ([*race(*"AB"), placed("Late", 3, partial=True)], {"A": 10, "B": 6, "Late": 8}),
    ],
)
def test_a_match_scores_from_ten_down_to_two(placings, expected):
    assert points(placings) == expected


def test_a_latecomer_and_one_who_sits_out_get_the_average_of_what_they_missed():
    assert points(race(*"ABC"), race(*"DAB")) == {"A": 16, "D": 16, "B": 8, "C": 8}


@pytest.mark.parametrize("rank", [1, 2])
def test_a_seat_against_the_house_is_no_advantage_and_no_risk(rank):
    before, after = points(race(*"ABCDE")), points(race(*"ABCDE"), team("AE", rank))
    assert len({after[name] - before[name] for name in "ABCDE"}) == 1


def test_someone_who_left_and_came_back_has_one_line():
    night = night_of(race("Sam", "Ann"), [placed("p9", 1, name="SAM"), placed("Ann", 2)])
    rows = standings(night, [Member(id="Ann", name="Ann"), Member(id="p9", name="SAM")])
    assert [(r.player, r.rank, r.points, r.gained, r.played, r.won) for r in rows] == [
        ("p9", 1, 20, 10, 2, 2),
        ("Ann", 2, 4, 2, 2, 0),
    ]


def test_each_title_goes_to_its_best_and_everyone_else_gets_a_mention():
    done = [
        ("A", "Long", 9),
        ("B", "Long", 5),
        ("B", "Long", 6),
        ("A", "Fast", 3),
        ("C", "Fast", 3),
        ("A", "Sums", 1),
        ("A", "Luck", 1),
    ]
    feats = [
        Feat(player=p, title=title, text=f"did {merit}", merit=merit) for p, title, merit in done
    ]
    given = awards(night_of(race(*"ABCD"), feats=feats), ())
    assert [(award.name, award.title, award.text) for award in given] == [
        ("A", "Long", "did 9"),
        ("C", "Fast", "did 3"),
        ("A", "Sums", "did 1"),
        ("B", None, "did 6"),
        ("D", None, "played a game"),
    ]


def test_a_modest_title_of_one_game_does_not_crowd_out_a_proud_one_of_the_next():
    night = Night()
    for number, titles in enumerate([("Crack", "Legwork"), ("Longest", "Quickest")], 1):
        match = FinishedMatch(number=number, game="any", replay="", placings=tuple(race("A")))
        night = night.after(match, [Feat(player="A", title=t, text="", merit=1) for t in titles])
    assert [award.title for award in awards(night, ())] == ["Crack", "Longest"]


@pytest.fixture
async def evening(node, clock):
    """Ann has lost to the house alone, and Bo, who came late, has won a round."""
    code, ann = await node.table("wobble", "Ann", target=20)
    await let_the_house_escape(clock, ann)
    await ann.do("switch", game="letters-numbers")
    await ann.do("options", options=ONE_ROUND)
    bo = await node.join(code, "Bo")
    await win_a_round(ann, bo)
    await ann.do("ready")
    return code, ann, bo


async def test_the_finale_is_the_same_on_every_screen_and_after_a_restart(evening, node):
    code, ann, bo = evening
    assert ann.view["night"]["awards"] is None
    night = (await ann.do("finish_night"))["night"]
    assert [(row["name"], row["points"]) for row in night["standings"]] == [("Bo", 12), ("Ann", 4)]
    assert {award["name"] for award in night["awards"]} == {"Ann", "Bo"}
    await node.restart()
    assert bo.view["night"] == night == (await node.watch(code)).view["night"]


@pytest.mark.parametrize(
    "commands",
    [
        [("finish_night", {}), ("finish_night", {"finished": False})],
        [("finish_night", {}), ("again", {})],
        [("finish_night", {}), ("switch", {"game": "wobble"})],
        [("again", {}), ("finish_night", {}), ("switch", {"game": "letters-numbers"})],
        [("again", {}), ("finish_night", {}), ("start", {})],
    ],
)
async def test_playing_on_puts_the_finale_away_and_keeps_the_night(evening, commands):
    _, ann, _ = evening
    before = ann.view["night"]
    for kind, fields in commands:
        await ann.do(kind, **fields)
    assert ann.view["night"] == before


async def test_the_night_is_not_finished_before_it_has_begun_or_during_a_game(node):
    _, ann = await node.table("wobble", "Ann")
    with refused("nothing_played"):
        await ann.do("finish_night")
    await ann.do("start")
    with refused("still_playing"):
        await ann.do("finish_night")


async def test_one_link_has_the_whole_night_and_outlasts_the_room(evening, node):
    code, ann, _ = evening
    night = (await ann.do("finish_night"))["night"]
    for match in night["matches"]:
        assert night["id"] not in str(await node.get(f"api/replays/{match['replay']}"))
    assert (await node.get(f"api/nights/{night['id']}"))["deleted_replays"] == []
    await node.restart(after=2 * DAY)
    await Upkeep(node.directory, keep_replays_for=0).tidy()
    page = await node.get(f"api/nights/{night['id']}")
    assert page["deleted_replays"] == [match["replay"] for match in night["matches"]]
    assert {name: page[name] for name in night} == night
    assert code not in str(page)
    for wrong in code, "%00":
        with refused("unknown_night"):
            await node.get(f"api/nights/{wrong}")
