"""The five masterminds."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.tiles import Evidence, Tile
from parlour.games.game import Context, Event
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.model.events import (
    BonusBanked,
    GuessLost,
    TileBlanked,
    TilesExchanged,
    TilesSpun,
)
from parlour.games.wobble.model.racks import tile_at
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import MastermindCard, TablePower, no_effect


def _count(evidence: Evidence, tiles: Sequence[Tile | LaidTile]) -> int:
    return sum(tile.evidence == evidence for tile in tiles)


def _transmute(state: State, command: UsePower, context: Context) -> Sequence[Event]:
    slots, bag = command.slots, state.racks.bag
    most = min(state.amounts("doctor_dee")["transmuted_tiles"], len(bag))
    if not 1 <= len(set(slots)) == len(slots) <= most:
        raise RuleError("bad_choice", f"Choose from 1 to {most} different tiles to swap.")
    returned = tuple(tile_at(state.racks.now, slot) for slot in slots)
    return [TilesExchanged(returned=returned, drawn=tuple(context.random.sample(bag, len(slots))))]


DOCTOR_DEE = MastermindCard(
    id="doctor_dee",
    name="Doctor Dee",
    trait="+{poison_bonus} for each poison tile laid.",
    bonus=lambda laid, amounts: amounts["poison_bonus"] * _count("poison", laid.tiles),
    spends="poison",
    power=TablePower(
        id="transmute",
        name="Transmute",
        text="Swap up to {transmuted_tiles} tiles with the bag.",
        needs="tiles",
        obstacle=lambda state: None if state.racks.bag else "The bag is empty.",
        effect=_transmute,
    ),
)


def _poison_pen(state: State, command: UsePower, _context: Context) -> Sequence[Event]:
    rack = state.racks.now
    if not _count("blackmail", rack):
        raise no_effect("There is no blackmail tile on this rack.")
    match [tile_at(rack, slot) for slot in command.slots]:
        case [Tile(evidence="blackmail") as tile]:
            return [TileBlanked(tile=tile)]
    raise RuleError("bad_choice", "Choose one blackmail tile on this rack.")


WORDSMITH = MastermindCard(
    id="wordsmith",
    name="The Wordsmith",
    trait="Racks hold {rack_size} tiles."
    " +{long_word_bonus} for a word of {long_word} or more letters.",
    bonus=lambda laid, amounts: (
        amounts["long_word_bonus"]
        * sum(len(new.word) >= amounts["long_word"] for new in laid.words)
    ),
    hoards="blackmail",
    power=TablePower(
        id="poison_pen",
        name="Poison Pen",
        text="A blackmail tile on this rack becomes a blank.",
        needs="blackmail",
        effect=_poison_pen,
    ),
)


def _demolition_obstacle(state: State) -> str | None:
    if state.round.guesses_left < state.round.guesses:
        return "Demolition works only once a round."
    return "The team always keeps one guess." if state.round.guesses_left <= 1 else None


MAD_BOMBER = MastermindCard(
    id="mad_bomber",
    name="The Mad Bomber",
    trait="+{bomb_bonus} for each bomb tile laid.",
    bonus=lambda laid, amounts: amounts["bomb_bonus"] * _count("bomb", laid.tiles),
    spends="bomb",
    power=TablePower(
        id="demolition",
        name="Demolition",
        text="The team has one guess fewer this round, but never none. Once a round.",
        obstacle=_demolition_obstacle,
        effect=lambda *_: [GuessLost()],
    ),
)


def _buy_a_headline(state: State, _command: UsePower, _context: Context) -> Sequence[Event]:
    points = state.amounts("senator_golden")["headline_bonus"]
    return [BonusBanked(side="mastermind", card="senator_golden", points=points)]


SENATOR_GOLDEN = MastermindCard(
    id="senator_golden",
    name="Senator Golden",
    trait_name="Thoroughly Corrupt",
    trait="As your turn starts, gain a charge for each money tile on this rack,"
    " {corruption_cap} at most.",
    income=lambda rack, amounts: min(_count("money", rack), amounts["corruption_cap"]),
    hoards="money",
    power=TablePower(
        id="buy_a_headline",
        name="Buy a Headline",
        text="Score +{headline_bonus}.",
        effect=_buy_a_headline,
    ),
)


def _spin(state: State, command: UsePower, _context: Context) -> Sequence[Event]:
    if len(command.slots) != 2:
        raise RuleError("bad_choice", "Choose one tile from each rack.")
    out, back = map(tile_at, (state.racks.now, state.racks.next), command.slots)
    if out == back:
        raise no_effect("Those two tiles are the same.")
    return [TilesSpun(from_now=out, from_next=back)]


SPIDER_QUEEN = MastermindCard(
    id="spider_queen",
    name="The Spider Queen",
    trait="Choose your rack each turn, but never lay ahead."
    " +{extra_word_bonus} for each extra word that a play makes.",
    chooses_rack=True,
    bonus=lambda laid, amounts: amounts["extra_word_bonus"] * (len(laid.words) - 1),
    power=TablePower(
        id="spin",
        name="Spin",
        text="Swap one tile between your racks.",
        needs="swap",
        effect=_spin,
    ),
)

MASTERMINDS = (DOCTOR_DEE, WORDSMITH, MAD_BOMBER, SENATOR_GOLDEN, SPIDER_QUEEN)
