"""A socket that asks for patches knows just what one that is sent whole views does."""

import json
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect

from parlour import RuleError
from parlour.games.registry import GAMES
from parlour.rooms.model.patches import edit_between, fields_of, patched
from parlour.rooms.model.screen import Public, Screen
from parlour.rooms.model.views import OwnView, RoomView
from tests.support.evening import SHORT_GAMES, Evening
from tests.support.node import Node
from tests.support.playing import some_guess, wait_for_house

PATCH = ["patch"]
LONG = "a text that is long enough to be worth keeping and not sending again"

names = st.sampled_from(["a", "b", "0", "from", "length", "__proto__", ""])
values = st.recursive(
    st.sampled_from([None, True, 0, 2, 1.5, "", "[", "é", LONG]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
    max_leaves=12,
)
documents = st.dictionaries(names, values, max_size=3)


def between(old, new):
    return json.loads(msgspec.json.encode(edit_between(old, new)))


def as_text(value):
    """Which tells `true` from 1, as `==` does not."""
    return json.dumps(value, sort_keys=True)


@given(documents, documents)
def test_a_patch_turns_any_object_into_any_other(old, new):
    kept = as_text(old)
    assert as_text(patched(old, between(old, new))) == as_text(new)
    assert as_text(old) == kept


@given(st.lists(values, max_size=5), st.lists(values, max_size=3), st.data())
def test_a_patch_follows_a_list_that_gains_and_loses_items_at_either_end(items, more, data):
    cut = data.draw(st.integers(0, len(items)))
    old = {"list": [LONG, *items]}
    for new in [*more, LONG, *items[:cut]], [*items[cut:], *more, LONG]:
        assert as_text(patched(old, between(old, {"list": new}))) == as_text({"list": new})


@given(documents, documents, st.sets(names), st.sets(names))
def test_a_field_may_be_private_in_one_view_and_public_in_the_next(old, new, was, now):
    def screen(view, secret):
        public = {name: value for name, value in view.items() if name not in secret}
        private = {name: value for name, value in view.items() if name in secret}
        return Screen(Public(public), private)

    patch = json.loads(screen(new, now).patch_from(screen(old, was)))
    assert as_text(patched(old, patch)) == as_text(new)


class Leaf(msgspec.Struct, frozen=True, tag="leaf"):
    size: int


class Branch(msgspec.Struct, frozen=True, omit_defaults=True):
    size: int = 0
    twig: object = None
    twigs: tuple = ()
    named: dict = {}


sizes = st.integers(0, 2)
trees = st.recursive(
    st.builds(Leaf, sizes),
    lambda inner: st.builds(
        Branch,
        sizes,
        st.none() | inner,
        st.lists(inner, max_size=3).map(tuple),
        st.dictionaries(names, inner, max_size=2),
    ),
    max_leaves=6,
)


@given(trees, trees)
def test_a_patch_follows_structs_with_tags_and_fields_that_are_left_out(one, other):
    old, new = Branch(twig=one), Branch(twig=other)
    before, after = (json.loads(msgspec.json.encode(each)) for each in (old, new))
    assert as_text(patched(before, between(fields_of(old), fields_of(new)))) == as_text(after)


def types_within(kind, found):
    """Every type that a value of this one may hold."""
    if not any(kind is other for other in found):
        found.append(kind)
        inner = [field.type for field in getattr(kind, "fields", ())]
        inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [getattr(kind, name, None) for name in ("item_type", "value_type", "type")]
        for each in filter(None, inner):
            types_within(each, found)
    return found


def test_views_are_equal_just_when_their_json_is_and_are_sent_under_their_own_names():
    """Patches go by the structs, and take this for granted."""
    views = [RoomView, OwnView]
    for game in GAMES.values():
        views += filter(None, (game.types.public_view, game.types.private_view))
    found = []
    for view in inspect.multi_type_info(views):
        assert not view.tag
        types_within(view, found)
    assert len(found) > 100
    for kind in found:
        match kind:
            case inspect.StructType():
                assert not kind.array_like
                assert all(field.name == field.encode_name for field in kind.fields)
                if kind.cls.__struct_config__.omit_defaults:
                    assert not any(f.default for f in kind.fields if f.default != msgspec.NODEFAULT)
            case inspect.UnionType():  # True == 1
                assert not {inspect.BoolType, inspect.IntType} <= set(map(type, kind.types))
            case inspect.DictType():
                assert isinstance(kind.key_type, inspect.StrType | inspect.LiteralType)
            case _:
                assert not isinstance(kind, inspect.AnyType | inspect.NamedTupleType)


def test_a_patch_holds_only_what_changed():
    old = {"same": LONG, "gone": 1, "log": [LONG, 2], "sheets": [{"id": LONG, "sum": 9}]}
    new = {"same": LONG, "turn": None, "log": [3, LONG], "sheets": [{"id": LONG, "sum": 8}]}
    assert between(old, new) == {
        "gone": [],
        "turn": [None],
        "log": {"from": -1, "0": [3]},
        "sheets": {"0": {"sum": [8]}},
    }


def numbers(phone):
    return [each.get("number") for each in phone.frames if each["type"] in ("view", "patch")]


async def follow(node, code, token, features):
    phone = await node.connect(code)
    await phone.send("join" if token else "watch", token=token, features=features)
    return phone


class Twins:
    """Two sockets with the same rights. The one that has patches is slow, and moves about."""

    def __init__(self, nodes, code, token, random):
        self.nodes, self.code, self.token, self.random = nodes, code, token, random
        self.whole = self.patching = None
        self.compared = 0

    async def step(self):
        with suppress(RuleError):
            if not (self.whole and self.whole.wire.open):
                self.whole = await follow(self.nodes[0], self.code, self.token, [])
            if self.patching is None or self.random.random() < 0.05:
                if self.patching:
                    self.patching.drop()
                node = self.random.choice(self.nodes)
                self.patching = await follow(node, self.code, self.token, PATCH)
        if self.patching is None:
            return
        if self.random.random() < 0.4:
            self.patching.block()
            return
        await self.patching.unblock()
        if self.whole.wire.open and self.patching.wire.open:
            assert as_text(self.patching.view) == as_text(self.whole.view)
            self.compared += 1
        counted = numbers(self.patching)
        assert counted == list(range(1, len(counted) + 1))
        assert sum(each["type"] == "view" for each in self.patching.frames) == 1
        assert not any(numbers(self.whole))


@pytest.mark.anyio
@pytest.mark.parametrize("game", SHORT_GAMES)
async def test_patches_rebuild_the_view_through_drops_slowness_and_nodes(postgres, clock, game):
    url, random = postgres.new_database(), Random(game)
    async with Node(url, clock) as one, Node(url, clock, seed=1) as two:
        await one.upkeep.beat()
        code = await one.create(game, **SHORT_GAMES[game])
        evening = Evening(one, code, await one.watch(code), random)
        evening.restart = evening.wait
        seats = [await evening.join(name=name, device=name) for name in ("Ann", "Bo")]
        if game == "wobble":
            await seats[1].do("seat", role="mastermind")
        await seats[0].do("start")
        tokens = None, *(phone.token for phone in seats)
        twins = [Twins((one, two), code, token, random) for token in tokens]
        for _ in range(80):
            await evening.step()
            for each in twins:
                await each.step()
        assert min(each.compared for each in twins) > 5


@pytest.mark.anyio
async def test_patches_lead_from_a_squads_own_board_to_wobbles_public_one(node):
    code, ann, bo = await node.table("manhunt", "Ann", "Bo", squads=2, rounds=4)
    phone = await follow(node, code, ann.token, PATCH)
    await ann.do("start")
    while ann.view["phase"] == "playing":
        await (ann if ann.view["guesses_left"] else bo).do("pass")
    assert "board" in phone.view
    await ann.do("switch", game="wobble")
    assert as_text(phone.view) == as_text(ann.view)


@pytest.mark.anyio
async def test_a_secret_move_sends_others_nothing_and_leaves_no_gap_in_their_numbers(node):
    code, ann, bo = await node.table("letters-numbers", "Ann", "Bo", typed_tiles=True)
    others = [await follow(node, code, token, PATCH) for token in (None, bo.token)]
    await ann.do("start")
    await ann.do("set_tiles", letters="GYHDNOEUR")
    await ann.do("answer", text="HOUND")
    heard = [len(phone.frames) for phone in others]
    await ann.do("answer", text="YOUNGER")
    assert "YOUNGER" in as_text(ann.view)
    assert [len(phone.frames) for phone in others] == heard

    await bo.do("answer", text="DOG")
    for phone in others:
        assert numbers(phone) == list(range(1, len(numbers(phone)) + 1))
        assert "HOUND" not in as_text(phone.frames)
        assert "YOUNGER" not in as_text(phone.frames)


@pytest.mark.anyio
async def test_a_guess_costs_under_a_fifth_of_its_view(node):
    code, ann = await node.table("wobble", "Ann")
    screen = await follow(node, code, None, [*PATCH, "a feature from the future"])
    await ann.do("start")
    await wait_for_house(node.clock, ann)
    await ann.do("guess", **some_guess(ann.view))
    assert 5 * len(json.dumps(screen.frames[-1])) < len(json.dumps(screen.view))


@pytest.mark.anyio
async def test_a_watcher_who_joins_starts_again_from_a_whole_view(node):
    code = await node.create("wobble")
    phone = await follow(node, code, None, PATCH)
    arrived = await phone.send("join", name="Ann", features=PATCH)
    assert [each["type"] for each in arrived if "number" in each].count("view") == 1
    assert phone.view == (await node.watch(code)).view
