"""With a word pack, the house lays the pack's words, and takes the tiles for them from the bag."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from parlour.games.crossword.search.placing import place_one
from parlour.games.game import Context, Event, PackUse
from parlour.games.wobble.model.events import TilesExchanged
from parlour.games.wobble.model.evolve import evolve
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.laying import put_down

CROSSWORD = PackUse("Wobble’s crossword", 3, Options().board)


def lay_pack_word(state: State, context: Context) -> Sequence[Event]:
    """Nothing if no word of the pack fits, so the house then plays from its rack as ever.

    It also keeps to a rack that the team has paid to see.
    """
    if not context.pack or state.seats.chair != HOUSE:
        return ()
    if state.round.number % 2 in state.cast.foreseen:
        return ()
    crossword, rack, bag = state.crossword, state.racks.now, state.racks.bag
    on_board = {sheet.word for sheet in crossword.sheets}
    use = replace(CROSSWORD, longest=crossword.board.size)
    words = [word for word in use.words(context, state.retired) if word not in on_board]
    if not words:
        return ()
    supply = (*rack, *context.random.sample(bag, len(bag)))
    if (tiles := place_one(words, crossword.board, supply, context.random)) is None:
        return ()
    needed = Counter(laid.tile for laid in tiles)
    drawn, spare = tuple((needed - Counter(rack)).elements()), Counter(rack) - needed
    swap = TilesExchanged(returned=tuple(spare.elements())[: len(drawn)], drawn=drawn)
    return [swap, *put_down(evolve(state, swap), tiles, context, refill=min(len(tiles), len(rack)))]
