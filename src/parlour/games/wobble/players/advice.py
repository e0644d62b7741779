"""A suggested play for a person in the chair."""

from random import Random

from msgspec.structs import replace

from parlour.games.game import Context, Drafted
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import Lay, PlayPreview, Refusal
from parlour.games.wobble.model.state import State
from parlour.games.wobble.players.house import rookie
from parlour.games.wobble.players.house.situation import Situation
from parlour.games.wobble.rules.laying import preview_play
from parlour.games.wobble.views.build import private_view, public_view

_LENGTHS = (4, 3, None)
"""A word that is worth guessing, if there is one."""


def suggest(state: State, player: PlayerId, number: int, context: Context) -> Drafted:
    """One of the rookie's plays: from NOW on the mastermind's turn, and otherwise from NEXT.

    It is worked out on the event loop, so it keeps to the everyday words, whose index is ready.
    """
    state.require_side(player, "mastermind")
    public, private = public_view(state, context.table), private_view(state, context.table, player)
    assert private is not None, "the player holds the chair"
    public = replace(public, options=replace(public.options, vocabulary="everyday"))
    if state.turn != "mastermind":
        private = private.with_racks_switched()
    for shortest in _LENGTHS:
        situation = Situation(public, private, context.lexicon, shortest)
        if play := rookie.choose_play(situation, Random(number)):
            tiles = Lay.of(play.tiles).tiles
            preview = replace(preview_play(state, tiles, context), suggestion=tiles)
            return Drafted(public=False, preview=preview)
    refusal = Refusal("no_suggestion", "No everyday word can be made from this rack.")
    return Drafted(public=False, preview=PlayPreview(refusal=refusal))
