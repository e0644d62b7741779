"""Family mode."""

import re

import pytest

from parlour import mark_guess
from parlour.games.letters_numbers.model.events import LetterDrawn
from tests.support.playing import ONE_ROUND, connected, finish_round, start_clock, wait_for_house
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

RUDE = {3: "ASS", 4: "CRAP", 5: "ARSES", 6: "BUGGER", 7: "BASTARD", 8: "BOLLOCKS"}


async def test_a_rude_name_is_refused_only_in_a_family_room(node):
    code, ann, rude = await node.table("wobble", "Ann", "Arse")
    assert connected(ann.view) == ["Ann", "Arse"]
    assert connected(await ann.do("family")) == ["Ann", "*****"]
    assert "Arse" not in str(ann.view)
    with refused("bad_name", "family"):
        await node.join(code, "Sh1t Head")
    with refused("bad_name", "family"):
        await ann.do("rename", player=rude.player, name="Bugger")
    assert connected((await node.join(code, "Dick Smith")).view)[-1] == "Dick Smith"


@pytest.mark.parametrize("family", [True, False])
async def test_a_guess_is_masked_for_everyone_else_and_marked_as_ever(node, clock, family):
    code, ann, bo = await node.table("wobble", "Ann", "Bo", target=20, guesses=3, skill="crafty")
    screen = await node.watch(code)
    await ann.do("family", on=family)
    await ann.do("start")
    sheet = max((await wait_for_house(clock, ann))["sheets"], key=lambda each: each["length"])
    word = RUDE[sheet["length"]]
    await ann.draft(type="guess", sheet=sheet["id"], text=word.lower())
    await ann.do("guess", sheet=sheet["id"], word=word)
    assert ann.view["log"][0]["word"] == word
    while (await wait_for_house(clock, ann))["phase"] == "playing":
        await ann.do("pass")

    replay = f"api/replays/{ann.view['replay']}"
    for shown in (
        bo.frames,
        screen.frames,
        await node.get(replay),
        await node.get(f"{replay}/review"),
    ):
        assert (f"'{word}'" in str(shown).upper()) != family
    answer = screen.view["sheets"][sheet["id"] - 1]["word"]
    assert screen.view["log"][0]["marks"] == mark_guess(word, answer)


async def test_a_rude_answer_is_masked_and_keeps_its_points(node):
    _, ann, bo = await node.table("letters-numbers", "Ann", "Bo", **ONE_ROUND)
    await ann.do("family")
    await ann.do("start")
    draws = [LetterDrawn(letter, node.clock.now()) for letter in "CRAPLASIC"]
    await node.room(ann.view["code"]).change(lambda step: step.emit(*draws))
    for phone, word in (ann, "CLASSIC"), (bo, "CRAP"):
        await phone.do("answer", text=word)
        await phone.do("ready")
    results = {r["player"]: (r["text"], r["points"]) for r in ann.view["round"]["results"]}
    assert (results[bo.player], results[ann.player][0]) == (("****", 4), "CLASSIC")
    assert "CRAP" in [result["text"] for result in bo.view["round"]["results"]]
    await ann.do("ready")
    view = await ann.do("finish_night")
    for shown in ann.views, await node.get(f"api/replays/{view['replay']}"):
        assert not re.search(r"\bCRAP\b", str(shown))


async def test_a_leaderboard_and_a_nights_page_never_show_a_rude_name(node):
    go = await node.post("api/dailies/dabble", name="Big Arse")
    await (await node.join(go["code"], token=go["token"])).do("pass")
    assert (await node.get("api/dailies/dabble/leaderboard"))["placings"][0]["name"] == "*****"
    _, rude = await node.table("letters-numbers", "Big Arse", **ONE_ROUND)
    await start_clock(rude)
    night = (await finish_round(rude))["night"]["id"]
    assert "Arse" not in str(await node.get(f"api/nights/{night}"))
