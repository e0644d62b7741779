"""What the owner does in the console."""

import gzip
from itertools import product
from string import ascii_lowercase

import pytest

from parlour.games.calendar import day_at
from parlour.web.protocol import CloseCode
from tests.support.command_line import parlour
from tests.support.dailies import DABBLE, plant
from tests.support.node import Node
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

CLUB = "\n".join(map("".join, product(ascii_lowercase, repeat=3))).encode()


@pytest.fixture
async def node(database_url, clock):
    async with Node(database_url, clock) as running:
        plant(running.database, day_at(clock.time))
        yield running


async def rooms(node):
    return {room["code"]: room for room in (await node.as_owner("GET", "rooms"))["rooms"]}


async def win_a_dabble(node, name, device):
    go = await node.post("api/dailies/dabble", name=name, device=device)
    phone = await node.join(go["code"], token=go["token"])
    for sheet, new in enumerate(DABBLE.laid.words, 1):
        await phone.do("guess", sheet=sheet, word=new.word)
    return go


async def board(node):
    found = await node.get("api/dailies/dabble/leaderboard")
    return sorted(entry["name"] for entry in found["placings"])


async def names(node, search=""):
    found = await node.as_owner("GET", "names", params={"search": search})
    return {each["name"]: each["state"] for each in found["names"]}


async def test_tables_are_listed_without_being_woken_and_games_for_one_are_not(node):
    code, ann, _ = await node.table("letters-numbers", "Ann", "<b>Bo</b>")
    await ann.do("start")
    await win_a_dabble(node, "Cy", "cy's phone")
    await node.post("api/drills/conundrum", device="cy's phone")
    before = await rooms(node)
    await node.restart()
    assert (await rooms(node), list(node.directory)) == (before, [])
    room = before.pop(code)
    assert (room["game"], room["phase"], before) == ("letters-numbers", "playing", {})
    assert (room["people"], room["connected"]) == (["Ann", "<b>Bo</b>"], 2)


async def test_closing_a_room_sends_everyone_away_for_good(node):
    code, ann, _ = await node.table("wobble", "Ann", "Bo")
    tv = await node.watch(code)
    await ann.do("start")
    assert (await node.as_owner("DELETE", f"rooms/{code.lower()}"))["rooms"] == []
    await node.clock.run_for(60_000)
    for screen in ann, tv:
        assert screen.wire.close_code == CloseCode.UNKNOWN_ROOM
        assert "has closed the room" in screen.frames[-1]["message"]
    for _ in range(2):
        with refused("unknown_room"):
            await node.join(code, token=ann.token)
        with refused("unknown_room"):
            await node.as_owner("DELETE", f"rooms/{code}")
        await node.restart()


async def test_a_room_closes_on_every_node(postgres, clock):
    url = postgres.new_database()
    async with Node(url, clock) as here, Node(url, clock, seed=1) as there:
        code, ann = await there.table("wobble", "Ann")
        here.services.bus.connected = False
        await here.as_owner("DELETE", f"rooms/{code}")
        with refused("unknown_room"):
            await ann.do("start")
        assert ann.wire.close_code == CloseCode.UNKNOWN_ROOM


async def test_family_mode_is_for_new_rooms_and_their_hosts_may_change_it(node):
    _, earlier = await node.table("wobble", "Ann")
    assert (await node.as_owner("PUT", "family", json={"on": True}))["family"]
    await node.restart()
    _, bo = await node.table("wobble", "Bo")
    assert (earlier.view["family"], bo.view["family"]) == (False, True)
    assert not (await bo.do("family", on=False))["family"]
    await node.as_owner("PUT", "family", json={"on": False})
    assert not (await node.table("wobble", "Cy"))[1].view["family"]


async def test_a_renamed_player_keeps_their_place_and_the_old_name_is_barred(node):
    await win_a_dabble(node, "Rude", "one")
    await win_a_dabble(node, "Ann", "two")
    for to, code in ("ANN", "name_taken"), (" ", "bad_name"):
        with refused(code):
            await node.as_owner("POST", "names/rename", json={"name": "Rude", "to": to})
    await node.as_owner("POST", "names/rename", json={"name": "RUDE", "to": "Ruth"})
    assert await board(node) == ["Ann", "Ruth"]
    assert await names(node, "Ru") == {"Ruth": "held", "rude": "barred"}
    assert not (await node.post("api/dailies/murder", name="Rude", device="one"))["ranked"]
    assert (await node.post("api/dailies/case", name="Ruth", device="one"))["ranked"]


async def test_a_removed_name_leaves_every_board_and_cannot_return(node):
    unfinished = await node.post("api/dailies/murder", name="Rude", device="one")
    await win_a_dabble(node, "rude", "one")
    await node.as_owner("POST", "names/remove", json={"name": "Rude"})
    await (await node.join(unfinished["code"], token=unfinished["token"])).do("pass")
    assert (await node.get("api/dailies/murder/leaderboard"))["placings"] == []
    await win_a_dabble(node, "Rude", "another")
    assert (await board(node), await names(node)) == ([], {"rude": "barred"})
    with refused("unknown_name"):
        await node.as_owner("POST", "names/remove", json={"name": "Nobody"})


async def test_a_released_name_goes_to_the_next_device(node):
    await win_a_dabble(node, "Ann", "lost")
    await node.as_owner("POST", "names/release", json={"name": "ann"})
    assert (await board(node), await names(node)) == (["Ann"], {"Ann": "free"})
    assert (await node.post("api/dailies/murder", name="Ann", device="new"))["ranked"]


async def test_a_dictionary_is_previewed_imported_and_put_back(node):
    upload = {"content": gzip.compress(CLUB), "params": {"file": "Club.gz"}}
    preview = await node.as_owner("POST", "dictionary/preview", **upload)
    assert (preview["name"], preview["words"], preview["sample"][0]) == ("Club", 26**3, "AAA")
    assert not (await node.as_owner("GET", "dictionary"))["imported"]
    assert (await node.as_owner("PUT", "dictionary", **upload))["words"] == 26**3
    for content, cause in (
        (b"", "is empty"),
        (b"%PDF-1.7", "PDF"),
        (upload["content"][:99], "a.txt"),
    ):
        with refused("bad_list", cause):
            await node.as_owner("PUT", "dictionary", content=content, params={"file": "a.txt"})
    assert (await node.table("wobble", "Ann"))[1].view["dictionary"] == "Club"
    assert not (await node.as_owner("DELETE", "dictionary"))["imported"]


async def test_the_console_and_the_command_line_share_their_rulings(node):
    async def rule(ruling, *words):
        found = await node.as_owner(
            "POST", "dictionary/rulings", json={"ruling": ruling, "words": words}
        )
        return found["allowed"], found["banned"]

    parlour("words", "ban", "moist", "--database", node.url)
    assert await rule("allow", "zorp", "Snoggle") == (["SNOGGLE", "ZORP"], ["MOIST"])
    with refused("bad_word", "R2D2"):
        await rule("ban", "zorp", "R2D2")
    assert await rule("forget", "moist", "snoggle") == (["ZORP"], [])
    assert "Allowed: ZORP" in parlour("words", "info", "--database", node.url).out


async def test_a_downloaded_backup_restores(node, tmp_path):
    code = await node.create("wobble")
    (tmp_path / "backup.db").write_bytes((await node.ask_as_owner("GET", "backup")).content)
    assert parlour("restore", tmp_path / "backup.db", "--data", tmp_path / "new").status == 0
    async with Node(f"sqlite:///{tmp_path}/new/parlour.db", node.clock) as restored:
        assert list(await rooms(restored)) == [code]
