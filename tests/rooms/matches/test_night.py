"""The night's points, standings, awards and page."""

import pytest
from msgspec import json

from parlour.games.placing import Feat, Placing
from parlour.millis import DAY
from parlour.rooms.live.upkeep import Upkeep
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.record import Night, Played
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.rooms.model.night.standings import standings
from tests.support.playing import (
    ONE_ROUND,
    PICKS,
    finish_round,
    let_the_house_escape,
    wait_for_house,
    win_a_round,
)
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
        night = night.after(
            Played.of(match, None, json.encode(feats if number == 1 else ()).decode())
        )
    return night


def points(*matches):
    return {row.name: row.points for row in standings(night_of(*matches), {}, {}).values()}


@pytest.mark.parametrize(
    ("placings", "expected"),
    [
        (race(*"AB"), {"A": 10, "B": 2}),
        (race(*"ABCDE"), {"A": 10, "B": 8, "C": 6, "D": 4, "E": 2}),
        ([placed("A", 1), placed("B", 1), placed("C", 3)], {"A": 10, "B": 10, "C": 2}),
        ([placed("A", 1), placed("B", 2), placed("C", 2)], {"A": 10, "B": 4, "C": 4}),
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


def test_a_missed_match_gives_its_average_but_not_once_one_has_gone_for_good():
    night = race(*"ABC"), race(*"DAB"), race(*"DCA")
    assert points(*night) == {"D": 6 + 10 + 10, "A": 10 + 6 + 2, "C": 2 + 6 + 6, "B": 6 + 2}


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
    night = night_of(race(*"ABCD"), feats=feats)
    given = awards(night, standings(night, {}, {}))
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
        feats = [Feat(player="A", title=title, text="", merit=1) for title in titles]
        night = night.after(Played.of(match, None, json.encode(feats).decode()))
    assert [award.title for award in awards(night, standings(night, {}, {}))] == [
        "Crack",
        "Longest",
    ]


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


def rows(view, *names):
    return {row["name"]: tuple(row[name] for name in names) for row in view["night"]["standings"]}


async def test_those_with_no_seat_share_the_teams_fortune_against_the_house(node, clock):
    _, ann, bo = await node.table("letters-numbers", "Ann", "Bo", **ONE_ROUND)
    await win_a_round(ann, bo)
    await ann.do("ready")
    await bo.do("sit_out")
    await ann.do("switch", game="wobble")
    assert rows(await let_the_house_escape(clock, ann), "gained") == {"Bo": (2,), "Ann": (2,)}


async def test_giving_up_never_beats_coming_last(node):
    code, ann, bo, cy, di = await node.table(
        "letters-numbers", "Ann", "Bo", "Cy", "Di", **ONE_ROUND
    )
    await win_a_round(ann, bo, cy, di)
    await ann.do("ready")
    await ann.do("again")
    await ann.do("options", options={"letters_rounds": 2})
    await win_a_round(ann, ann, bo, cy, di)
    await cy.do("leave")
    await di.do("leave")
    di = await node.join(code, "di")
    await ann.do("ready")
    for kind in PICKS:
        await bo.do("pick", kind=kind)
    view = await finish_round(ann, bo, di)
    assert rows(view, "gained", "played") == {
        "Ann": (10, 2),
        "Bo": (4, 2),
        "di": (4, 2),
        "Cy": (2, 1),
    }


async def test_a_mastermind_who_steps_away_comes_last_and_a_latecomer_is_spared(node, clock):
    code, ann, mo = await node.table("wobble", "Ann", "Mo", target=20)
    await mo.do("seat", role="mastermind")
    for command in (ann, "start"), (mo, "pass"), (mo, "pass"), (ann, "again"), (ann, "start"):
        await command[0].do(command[1])
    await node.join(code, "Late")
    await mo.do("seat", role="house")
    while (await wait_for_house(clock, ann))["phase"] == "playing":
        await ann.do("pass")
    placings = ann.view["night"]["matches"][-1]["placings"]
    assert [(each["name"], each.get("partial")) for each in placings] == [
        ("Ann", None),
        ("Late", True),
    ]
    assert rows(ann.view, "gained")["Mo"] == (2,)


async def test_a_line_follows_its_person_and_not_their_name(node):
    code, ann, sam = await node.table("letters-numbers", "Ann", "Sam", **ONE_ROUND)
    await win_a_round(ann, sam)
    await ann.do("ready")
    await ann.do("rename", player=sam.player, name="Sam B")
    await sam.do("leave")
    other = await node.join(code, "Sam")
    await ann.do("again")
    await win_a_round(ann, other)
    await ann.do("ready")
    back = await node.join(code, "sam b")
    view = await ann.do("rename", player=back.player, name="Samuel")
    assert rows(view, "player", "played", "colour") == {
        "Sam": (other.player, 1, 2),
        "Samuel": (back.player, 1, 1),
        "Ann": (ann.player, 2, 0),
    }
    page = await node.get(f"api/nights/{view['night']['id']}")
    assert rows({"night": page}, "points", "played") == rows(view, "points", "played")
