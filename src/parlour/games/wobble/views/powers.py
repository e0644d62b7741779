"""Build the public view of the cards and charges."""

from parlour.games.crossword.model.sides import Side
from parlour.games.table import PlayerId
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import Card, Power, TablePower
from parlour.games.wobble.rules.powers.deck import DECK, holders
from parlour.games.wobble.rules.powers.pool import POOL
from parlour.games.wobble.views.shapes import CardView, GlimpseView, PowersView, PowerView


def show_powers(state: State) -> PowersView:
    held, seen = holders(state), state.cast.glimpse
    cards = DECK if state.phase == "lobby" else held
    return PowersView(
        charges=state.cast.charges,
        cards=tuple(_show_card(state, DECK[card], held.get(card)) for card in cards),
        pool=tuple(_show_power(state, power, "detectives") for power in POOL),
        glimpse=GlimpseView(round=seen.round, now=seen.now, next=seen.next) if seen else None,
    )


def _show_card(state: State, card: Card, holder: PlayerId | None) -> CardView:
    return CardView(
        id=card.id,
        name=card.name,
        side=card.side,
        holder=holder,
        district=card.district,
        district_bonus=card.district_bonus,
        district_claimed=card.id in state.cast.claimed,
        trait_name=card.trait_name,
        trait=card.trait,
        power=_show_power(state, card.power, card.side),
    )


def _show_power(state: State, power: Power, side: Side) -> PowerView:
    in_time = state.turn is not None and side in ("detectives", state.turn) and not state.suspended
    usable = in_time and state.cast.charges.of(side) >= power.cost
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
        cost=power.cost,
        text=power.text,
        needs=power.needs,
        usable=usable,
        sheets=sheets,
    )
