from datetime import timedelta

import pytest

from parlour.millis import MINUTE, SECOND
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

KIND = "letters-numbers"
PERFECT = ("GREYHOUND", "100*7+25", "CHOCOLATE", "75*(6-1)+9-3", "BREAKFAST")


async def begin(parlour, name):
    return await parlour.open(await parlour.start(name, kind=KIND))


async def play_round(parlour, phone, text=None, seconds=0):
    """Take it as far as its reveal."""
    await parlour.node.clock.run_for(seconds * SECOND)
    if text:
        await phone.do(
            "buzz" if phone.view["round"]["kind"] == "conundrum" else "answer", text=text
        )
    if phone.view["round"]["stage"] == "thinking":
        await phone.do("ready")


async def play(parlour, name, answers=PERFECT, seconds=0):
    phone = await begin(parlour, name)
    for text in answers:
        await play_round(parlour, phone, text, seconds)
        await phone.do("ready")
    return phone.view


async def board(parlour, day=None):
    found = await parlour.node.get(f"api/dailies/{KIND}/leaderboard", date=day)
    return [(each["rank"], each["name"], each["result"]["score"]) for each in found["placings"]]


async def test_goes_rank_by_score_and_then_by_time_on_the_clock(any_parlour):
    await play(any_parlour, "Blank", [None] * 5)
    slow = await play(any_parlour, "Slow", seconds=2)
    await play(any_parlour, "Hasty", ("GORE", "100*7+25-2", "ZZZ", None, "FASTBREAK"))
    await play(any_parlour, "Quick", seconds=1)
    await play(any_parlour, "Quick")
    assert slow["result"] == {"won": True, "score": 66, "millis": 10 * SECOND}
    assert slow["players"][0]["score"] == slow["standings"][0]["maximum"] == 66
    ranked = [(1, "Quick", 66), (2, "Slow", 66), (3, "Hasty", 11), (4, "Blank", 0)]
    assert await board(any_parlour) == ranked


async def test_it_is_listed_apart_from_the_first_three_and_has_a_streak_of_its_own(parlour):
    await play(parlour, "Ann")
    parlour.turn_to(parlour.today + timedelta(1))
    await play(parlour, "Ann", [None] * 5)
    practice = await parlour.start("Ann", kind=KIND)
    day = await parlour.dailies("Ann")
    assert [each.streak for each in day.puzzles] == [0, 0, 0]
    assert [(each.kind, each.streak) for each in day.more_puzzles] == [(KIND, 2)]
    assert (day.unfinished, [go.code for go in day.more_unfinished]) == ((), [practice.code])
    history = await parlour.node.get(f"api/dailies/{KIND}/history", "Ann")
    assert (history["best_streak"], history["goes_by_score"]) == (2, {"0": 1, "66": 1})


async def test_no_tile_is_sent_before_its_clock_starts(parlour):
    phone = await begin(parlour, "Ann")
    coming = ["[100, 25, 7", "TEACHLOCO", "[75, 50, 9", "FASTBAKER"]
    for _ in range(4):
        await play_round(parlour, phone)
        await parlour.node.clock.run_for(2 * MINUTE)
        assert [tiles for tiles in coming if tiles in str(phone.frames)] == []
        round_ = (await phone.do("ready"))["round"]
        assert coming.pop(0) in str(round_)
        assert round_["deadline"] == parlour.node.clock.time + 30 * SECOND
    assert "BREAKFAST" not in str(phone.frames)


async def test_the_first_clock_waits_for_the_player_to_arrive(parlour):
    go = await parlour.start("Ann", kind=KIND)
    await parlour.node.clock.run_for(MINUTE)
    phone = await parlour.open(go)
    first = next(frame["view"] for frame in phone.frames if frame["type"] == "view")["round"]
    assert (first["number"], first["stage"]) == (1, "thinking")
    assert first["deadline"] == parlour.node.clock.time + 30 * SECOND


async def test_walking_away_buys_no_time_and_costs_only_that_round(parlour):
    go = await parlour.start("Ann", kind=KIND)
    phone = await parlour.open(go)
    with refused("forbidden"):
        await phone.do("pause")
    await parlour.node.drop_everyone()
    await parlour.node.clock.run_for(2 * MINUTE)
    phone = await parlour.open(go)
    with refused("too_late"):
        await phone.do("answer", text="HYDROGEN")
    for text in PERFECT[1:]:
        await phone.do("ready")
        await play_round(parlour, phone, text)
    assert (await phone.do("ready"))["result"] == {"won": True, "score": 48, "millis": 30 * SECOND}


async def test_a_player_who_leaves_at_the_last_reveal_is_still_ranked(parlour):
    phone = await begin(parlour, "Ann")
    for text in PERFECT[:-1]:
        await play_round(parlour, phone, text)
        await phone.do("ready")
    await play_round(parlour, phone, PERFECT[-1])
    await parlour.node.drop_everyone()
    await parlour.node.clock.run_for(MINUTE)
    assert await board(parlour) == [(1, "Ann", 66)]


async def test_a_tables_commands_are_refused(parlour):
    phone = await begin(parlour, "Ann")
    for command, fields in ("pick", {"kind": "vowel"}), ("options", {"options": {}}), ("again", {}):
        with refused("already_started"):
            await phone.do(command, **fields)


async def test_its_replay_is_private_and_its_board_open_only_for_its_day(parlour):
    day, replay = parlour.today, f"api/replays/{(await play(parlour, 'Ann'))['replay']}"
    late = await parlour.start("Bob", kind=KIND)
    with refused("forbidden"):
        await parlour.node.get(replay)
    parlour.turn_to(day + timedelta(1), plus=60 * MINUTE)
    assert "CHOCOLATE" in str(await parlour.node.get(replay))
    phone = await parlour.open(late)
    for _ in range(10):
        await phone.do("ready")
    assert (phone.view["phase"], phone.view["ranked"]) == ("over", False)
    assert await board(parlour, day) == [(1, "Ann", 66)]
