from datetime import timedelta

import pytest

from parlour.dailies import standings

pytestmark = pytest.mark.anyio


async def test_winners_rank_by_guesses_then_time_and_losers_by_words_then_guesses(any_parlour):
    goes = {
        "Quitter": {"cracked": 0},
        "Slow": {"seconds": 2},
        "Wasteful": {"wasted": 1},
        "Near": {"cracked": 2, "wasted": 2},
        "Nearer": {"cracked": 2},
        "Quick": {"seconds": 1},
        "Twin": {"seconds": 1},
    }
    for name, how in goes.items():
        await any_parlour.play(await any_parlour.start(name), **how)
    await any_parlour.start("Unfinished")
    assert await any_parlour.board() == [
        (1, "Quick"),
        (1, "Twin"),
        (3, "Slow"),
        (4, "Wasteful"),
        (5, "Nearer"),
        (6, "Near"),
        (7, "Quitter"),
    ]


async def test_a_player_below_the_leaders_still_sees_their_own_line(parlour, monkeypatch):
    monkeypatch.setattr(standings, "_LEADERS", 1)
    for wasted, name in enumerate(["Ann", "Bob", "Cat"]):
        await parlour.play(await parlour.start(name), wasted=wasted)
    board = await parlour.leaderboard("Cat")
    assert [(line.rank, line.you) for line in board.placings] == [(1, False), (3, True)]
    assert board.players == 3


async def test_a_go_is_known_to_be_practice_before_it_begins(any_parlour):
    async def ranked(device, name):
        dailies = await any_parlour.dailies(device, name=name)
        return [puzzle.ranked for puzzle in dailies.puzzles]

    assert await ranked("", "Ann") == [True, True, True]
    await any_parlour.start("Ann", "hers")
    assert await ranked("hers", "Ann") == await ranked("hers", "Bob") == [False, True, True]
    assert await ranked("another", "ANN") == [False, False, False]


async def test_streaks_and_history_count_first_goes_alone(any_parlour):
    parlour, first = any_parlour, any_parlour.today
    for day, cracked in enumerate([3, 3, 3, 1, 3, 3]):
        parlour.turn_to(first + timedelta(day))
        await parlour.play(await parlour.start("Ann"), cracked=cracked, wasted=day % 2)
    await parlour.play(await parlour.start("Ann", day=first + timedelta(3)))
    parlour.turn_to(first + timedelta(6))

    history = await parlour.history("Ann")
    assert (history.played, history.won, history.streak, history.best_streak) == (6, 5, 2, 3)
    assert history.wins_by_guesses == {3: 3, 4: 2}
    assert [go.result["won"] for go in history.goes] == [True, True, False, True, True, True]
    dabble, murder, _ = (await parlour.dailies("Ann")).puzzles
    assert (dabble.streak, dabble.finished, murder.streak) == (2, None, 0)
    earlier = await parlour.dailies("Ann", first)
    assert earlier.puzzles[0].finished == history.goes[-1]
    assert (await parlour.history("Bob")).goes == ()
