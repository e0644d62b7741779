from functools import partial
from itertools import permutations

import pytest

from parlour import best_words, is_word
from parlour.rooms.model import own_words
from parlour.store import dictionaries
from tests.support.playing import ONE_ROUND, start_clock, wait_for_house
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio


def nonsense(letters, length=9):
    return next(w for w in map("".join, permutations(letters, length)) if not is_word(w))


def scores(phone):
    return [player["score"] for player in phone.view["players"]]


async def refused_at_the_reveal(node, **options):
    """Ann, the host, has the best real word. Bo's uses every tile, and is not one."""
    _, ann, bo = await node.table("letters-numbers", "Ann", "Bo", **ONE_ROUND | options)
    letters = (await start_clock(ann))["round"]["letters"]
    await ann.do("answer", text=next(w for n in (5, 7, 9) for w in best_words(letters[:n])))
    await bo.do("answer", text=(word := nonsense(letters)))
    for phone in ann, bo:
        await phone.do("ready")
    assert scores(ann)[1] == 0 < scores(ann)[0]
    return ann, bo, word


async def wobble_table(node):
    code, ann, bo, cy = await node.table("wobble", "Ann", "Bo", "Cy")
    await ann.do("start")
    sheet = (await wait_for_house(node.clock, ann))["sheets"][0]
    return code, ann, bo, cy, {"sheet": sheet["id"], "word": "QXJZVKQXJ"[: sheet["length"]]}


async def test_allowing_a_word_rescores_the_round_on_show_and_can_be_taken_back(node):
    ann, bo, word = await refused_at_the_reveal(node)
    before = ann.view["round"]
    await bo.do("appeal", word=word.lower())
    assert ann.view["appeals"] == [{"player": bo.player, "word": word, "allowed": None}]

    await ann.do("allow_word", word=word)
    assert scores(bo)[1] == bo.view["round"]["maximum"] == 18
    assert bo.view["round"]["results"][0]["player"] == bo.player
    assert bo.view["appeals"][0]["allowed"] is True
    assert "appeals" not in ann.view

    await ann.do("allow_word", word=word, allowed=False)
    assert ann.view["round"] == before


async def test_where_only_the_best_scores_an_allowed_word_takes_the_points(node):
    ann, bo, word = await refused_at_the_reveal(node, scoring="best")
    await ann.do("allow_word", word=word)
    assert scores(ann) == [0, 18]
    placings = (await ann.do("ready"))["night"]["matches"][0]["placings"]
    assert placings[0]["player"] == bo.player


async def test_a_round_that_is_no_longer_on_show_keeps_its_scores(node):
    ann, bo, word = await refused_at_the_reveal(node, letters_rounds=2)
    await ann.do("ready")
    await bo.do("appeal", word=word)
    await ann.do("allow_word", word=word)
    assert (scores(ann)[1], ann.view["allowed_words"]) == (0, [word])


async def test_whoever_has_left_keeps_their_place_in_a_rescored_round(node):
    ann, bo, word = await refused_at_the_reveal(node)
    await ann.do("leave")
    await bo.do("allow_word", word=word)
    assert [each["player"] for each in bo.view["round"]["results"]] == [bo.player, ann.player]


async def test_an_appeal_is_no_way_to_consult_the_dictionary_against_the_clock(node):
    _, ann, bo = await node.table("letters-numbers", "Ann", "Bo")
    letters = (await start_clock(ann))["round"]["letters"]
    for word in best_words(letters)[0], nonsense(letters):
        await bo.do("answer", text=word)
        with refused("not_refused", f"has not refused {word}"):
            await bo.do("appeal", word=word)


async def test_an_allowed_word_counts_in_its_own_room_through_restarts_and_games(node):
    code, ann, bo, _, guess = await wobble_table(node)
    with refused("not_a_word"):
        await bo.do("guess", **guess)
    with refused("not_host"):
        await bo.do("allow_word", word=guess["word"])
    await ann.do("allow_word", word=guess["word"])
    await bo.do("guess", **guess)
    await ann.do("end")
    await ann.do("switch", game="letters-numbers")
    await node.restart()
    assert (await node.join(code, token=ann.token)).view["allowed_words"] == [guess["word"]]

    _, other, *_ = await wobble_table(node)
    await other.do("appeal", word=guess["word"])


async def test_only_its_author_and_the_host_see_an_appealed_word(node):
    code, ann, bo, cy, _ = await wobble_table(node)
    tv = await node.watch(code)
    await bo.do("appeal", word="SNOGGLE")
    await ann.do("allow_word", word="SNOGGLE")
    assert [notice["kind"] for notice in tv.view["notices"][-2:]] == ["appealed", "allowed"]
    assert "SNOGGLE" not in str([tv.frames, cy.frames])


async def test_a_word_that_was_turned_down_cannot_be_asked_for_again_at_once(node):
    _, ann, bo, *_ = await wobble_table(node)
    await bo.do("appeal", word="SNOGGLE")
    await ann.do("allow_word", word="SNOGGLE", allowed=False)
    assert bo.view["appeals"][0]["allowed"] is False
    with refused("turned_down"):
        await bo.do("appeal", word="SNOGGLE")


@pytest.mark.parametrize("kind", ["appeal", "allow_word"])
async def test_some_words_can_be_neither_appealed_nor_allowed(node, kind):
    node.database.run(partial(dictionaries.rule, changes={"MOIST": False}))
    _, ann, *_ = await wobble_table(node)
    await ann.do("family")
    for code, word in [
        ("banned", "MOIST"),
        ("not_for_family", "FUCKZ"),
        ("bad_word", "<b>hi</b>"),
        ("bad_word", "A" * 16),
        ("bad_word", "straße"),
    ]:
        with refused(code):
            await ann.do(kind, word=word)


async def test_the_owners_rulings_reach_the_next_match_and_not_a_running_one(node):
    _, ann, *_ = await wobble_table(node)
    node.database.run(partial(dictionaries.rule, changes={"SNOGGLE": True, "MOIST": False}))
    await node.upkeep.beat()
    await ann.do("appeal", word="SNOGGLE")
    with refused("not_refused"):
        await ann.do("appeal", word="MOIST")

    await ann.do("end")
    await ann.do("start")
    with refused("not_refused"):
        await ann.do("appeal", word="SNOGGLE")
    lexicon = (await node.room(ann.view["code"]).begin()).lexicon
    assert "MOIST" not in lexicon
    assert "MOIST" not in lexicon.vocabulary(length=5)


async def test_a_room_allows_only_so_many_words_at_once(node, monkeypatch):
    monkeypatch.setattr(own_words, "MOST_ALLOWED", 2)
    _, ann = await node.table("wobble", "Ann")
    for word in "ZORP", "BLIX", "BLIX":
        await ann.do("allow_word", word=word)
    with refused("too_many_words", "at most 2"):
        await ann.do("allow_word", word="SNARF")
    await ann.do("allow_word", word="ZORP", allowed=False)
    assert (await ann.do("allow_word", word="SNARF"))["allowed_words"] == ["BLIX", "SNARF"]
