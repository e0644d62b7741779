"""Teams with secrets of their own: what their sockets are sent, and the ways round that."""

import json

import pytest

from parlour.millis import SECOND
from tests.support.manhunt import right_guess, wrong_guess
from tests.support.node import Node
from tests.support.refusals import refused

pytestmark = pytest.mark.anyio

NAMES = ("Ann", "Bo", "Cy", "Di")


class Hunt:
    """Ann and Cy are the Hounds, and Bo and Di the Owls. Each has a device of their own name."""

    async def start(self, *nodes):
        self.node = nodes[0]
        self.code = await self.node.create("manhunt")
        self.ann, self.bo, self.cy, self.di = [
            await node.join(self.code, name, device=name)
            for name, node in zip(NAMES, [nodes[0], *[nodes[-1]] * 3], strict=True)
        ]
        self.screen = await nodes[-1].watch(self.code)
        await self.ann.do("start")
        return self

    @property
    def state(self):
        return self.node.room(self.code).state.match.state

    async def finish(self):
        while self.ann.view["phase"] == "playing":
            for phone in self.ann, self.bo:
                if phone.view["guesses_left"]:
                    await phone.do("guess", **right_guess(self.state, phone.player))

    async def assert_only_squadmates_hear(self):
        miss, hit = (each(self.state, self.ann.player) for each in (wrong_guess, right_guess))
        for guess in miss, hit:
            assert await self.ann.draft(type="guess", sheet=1, text=guess["word"])
            await self.ann.do("guess", **guess)
        late = await self.node.watch(self.code)
        assert [draft["text"] for _, draft in self.cy.drafts] == [miss["word"], hit["word"]]
        assert self.cy.view["sheets"][0]["word"] == hit["word"]
        for outsider in self.bo, self.di, self.screen, late:
            heard = json.dumps(outsider.frames)
            assert outsider.view["squads"][0]["cracked"] == [1]
            assert outsider.drafts == []
            assert not any(f'"{guess["word"]}"' in heard for guess in (miss, hit))


@pytest.fixture
async def hunt(node):
    return await Hunt().start(node)


async def test_typing_and_guesses_reach_squadmates_and_nobody_else(hunt):
    await hunt.assert_only_squadmates_hear()


async def test_it_is_the_same_across_nodes(postgres, clock):
    url = postgres.new_database()
    async with Node(url, clock) as one, Node(url, clock, seed=1) as two:
        await one.upkeep.beat()
        await (await Hunt().start(one, two)).assert_only_squadmates_hear()


async def test_a_replay_says_who_saw_each_keystroke(hunt, node):
    await hunt.ann.draft(type="guess", sheet=1, text="AB")
    await hunt.finish()
    (draft,) = (await node.get(f"/api/replays/{hunt.ann.view['replay']}"))["drafts"]
    assert (draft["public"], draft["teammates"]) == (False, [hunt.cy.player])


@pytest.mark.parametrize(("name", "device"), [("Cy", None), ("Spy", "Cy")])
async def test_whoever_leaves_comes_back_to_their_own_squad(hunt, node, name, device):
    for leaver in hunt.cy, hunt.di:
        await leaver.do("leave")
    assert (await node.join(hunt.code, "Ed")).view["squad"] == "hounds"
    back = await node.join(hunt.code, name, device=device)
    assert (back.view["squad"], back.view["seen_secrets"]) == ("hounds", [])


async def test_one_squads_device_under_anothers_name_only_watches_that_match(hunt, node):
    for leaver in hunt.cy, hunt.di:
        await leaver.do("leave")
    spy = await node.join(hunt.code, "Di", device="Cy")
    assert ("sheets" in spy.view, spy.view["seen_secrets"]) == (False, [spy.player])
    await hunt.ann.do("end")
    assert spy.player in [each["id"] for each in spy.view["players"]]


async def test_a_device_that_has_seen_one_squads_letters_cannot_take_a_rivals_seat(hunt, node):
    await hunt.cy.do("leave")
    hunt.di.drop()
    await node.clock.run_for(11 * SECOND)
    with refused("seen_racks"):
        await node.join(hunt.code, "Di", device="Cy")


async def test_a_seat_is_taken_by_name_only_with_a_squadmates_leave(hunt, node):
    await hunt.bo.draft(type="guess", sheet=1, text="AB")
    hunt.di.drop()
    await node.clock.run_for(11 * SECOND)
    claimant = await node.join(hunt.code, "Di", device="new")
    await hunt.bo.draft(type="guess", sheet=1, text="ABC")
    assert [frame["type"] for frame in claimant.frames] == ["waiting"]
    with refused("not_guardian"):
        await hunt.ann.do("allow", player=hunt.di.player)
    await hunt.bo.do("allow", player=hunt.di.player)
    assert (claimant.view["squad"], claimant.drafts[-1][1]["text"]) == ("owls", "ABC")


async def test_a_family_room_masks_a_squadmates_rude_word_for_all_but_its_author(hunt):
    await hunt.ann.do("family", on=True)
    word = {4: "SHIT", 5: "SHITS", 6: "SHITTY"}[hunt.ann.view["sheets"][0]["length"]]
    await hunt.ann.draft(type="guess", sheet=1, text=word)
    await hunt.ann.do("guess", sheet=1, word=word)
    assert hunt.ann.view["log"][0]["word"] == word
    assert word not in json.dumps(hunt.cy.frames)
    assert "*" in hunt.cy.view["sheets"][0]["guesses"][0]["word"]
