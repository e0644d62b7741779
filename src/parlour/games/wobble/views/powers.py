"""Build the public view of the cards and charges."""

from parlour.games.crossword.model.sides import Side
from parlour.games.crossword.wording import in_words
from parlour.games.table import PlayerId
from parlour.games.wobble.model.cast import Cast
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import Card, Power, TablePower
from parlour.games.wobble.rules.powers.deck import DECK, HOUSE_CARDS, holders, mastermind_amounts
from parlour.games.wobble.rules.powers.pool import POOL
from parlour.games.wobble.views.shapes import CardView, GlimpseView, PowersView, PowerView


class _Amount(int):
    """A number in a card's wording, which the format `in words` spells out if it is small."""

    def __format__(self, style: str) -> str:
        return in_words(self) if style == "in words" else str(self)


def show_powers(state: State) -> PowersView:
    held = holders(state)
    cards = DECK if state.phase == "lobby" else held
    return PowersView(
        charges=state.cast.charges,
        cards=tuple(_show_card(state, DECK[card], held.get(card)) for card in cards),
        pool=tuple(_show_power(state, power, "detectives", power.text) for power in POOL),
        mastermind_amounts=mastermind_amounts(state),
        glimpse=_show_glimpse(state.cast),
    )


def _show_glimpse(cast: Cast) -> GlimpseView | None:
    if (seen := cast.glimpse) is None:
        return None
    return GlimpseView(
        round=seen.round,
        now=seen.now,
        next=seen.next,
        unplayed=len(cast.foreseen),
        traces=cast.traces,
    )


def _show_card(state: State, card: Card, holder: PlayerId | None) -> CardView:
    figures = state.figures.cards[card.id]
    amounts: dict[str, _Amount] = {name: _Amount(n) for name, n in figures.amounts.items()}
    return CardView(
        id=card.id,
        name=card.name,
        side=card.side,
        holder=holder,
        people_only=card.side == "mastermind" and card.id not in HOUSE_CARDS,
        district=figures.district,
        district_bonus=figures.district_bonus,
        district_claimed=card.id in state.cast.claimed,
        trait_name=card.trait_name,
        trait=card.trait.format_map(amounts),
        power=_show_power(state, card.power, card.side, card.power.text.format_map(amounts)),
    )


def _show_power(state: State, power: Power, side: Side, text: str) -> PowerView:
    cost = state.figures.costs[power.id]
    in_time = state.turn is not None and side in ("detectives", state.turn) and not state.suspended
    usable = in_time and state.cast.charges.of(side) >= cost
    sheets: tuple[int, ...] = ()
    if isinstance(power, TablePower):
        usable = usable and power.obstacle(state) is None
    elif usable:
        crossword = state.crossword
        sheets = tuple(each.id for each in crossword.open_sheets if power.suits(crossword, each))
        usable = bool(sheets)
    return PowerView(
        id=power.id,
        name=power.name,
        cost=cost,
        text=text,
        needs=power.needs,
        usable=usable,
        sheets=sheets,
    )
