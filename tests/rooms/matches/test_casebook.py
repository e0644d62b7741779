"""The Casebook and the deputies, in a real room."""

import pytest

from parlour.millis import SECOND
from tests.golden.playing import play_out, right_guess, wait

pytestmark = pytest.mark.anyio

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


async def test_the_rank_the_rota_and_the_words_last_through_another_game_and_a_restart(node):
    code, *phones = await node.table("wobble", *NAMES)
    await phones[0].do("casebook", experience="regulars")
    ending = await play_out(node, phones)
    await phones[0].do("switch", game="letters-numbers")
    await node.restart(after=SECOND)
    phones = [await node.join(code, token=phone.token) for phone in phones]
    lobby = await phones[0].do("switch", game="wobble")

    assert (lobby["record"], lobby["case"]["number"]) == (ending["record"], 2)
    assert [player["name"] for player in lobby["players"]] == ["Cy", "Di", "Ed", "Flo"]
    retired = node.room(code).state.match.state.retired
    assert retired == tuple(sheet["word"] for sheet in ending["sheets"])


async def test_deputies_are_placed_with_the_team_and_only_a_late_one_is_partial(node):
    code, *phones = await node.table("wobble", *NAMES)
    await phones[0].do("start")
    await node.join(code, "Gus")
    night = (await play_out(node, phones))["night"]

    placings = night["matches"][0]["placings"]
    assert [each["name"] for each in placings if each.get("partial")] == ["Gus"]
    assert [row["points"] for row in night["standings"]] == [10] * 7


async def test_a_deputys_typing_reaches_nobody_and_their_tip_everybody(node):
    code, ann, *_, flo = await node.table("wobble", *NAMES)
    tv = await node.watch(code)
    await ann.do("start")
    await wait(node, ann, lambda view: view["turn"] == "detectives")
    tip = right_guess(node, ann)
    await flo.draft(type="guess", sheet=tip["sheet"], text="Q")
    await ann.draft(type="guess", sheet=tip["sheet"], text="Z")
    await flo.do("tip", **tip)

    assert [player for player, _ in tv.drafts] == [ann.player]
    assert tv.view["tips"] == [{"player": flo.player, **tip}]
