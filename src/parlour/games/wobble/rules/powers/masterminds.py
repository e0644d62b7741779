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
from parlour.games.wobble.rules.powers import figures
from parlour.games.wobble.rules.powers.card import MastermindCard, TablePower, no_effect


def _count(evidence: Evidence, tiles: Sequence[Tile | LaidTile]) -> int:
    return sum(tile.evidence == evidence for tile in tiles)


def _transmute(state: State, command: UsePower, context: Context) -> Sequence[Event]:
    slots, bag = command.slots, state.racks.bag
    most = min(figures.TRANSMUTED_TILES, len(bag))
    if not 1 <= len(set(slots)) == len(slots) <= most:
        raise RuleError("bad_choice", f"Choose from 1 to {most} different tiles to swap.")
    returned = tuple(tile_at(state.racks.now, slot) for slot in slots)
    return [TilesExchanged(returned=returned, drawn=tuple(context.random.sample(bag, len(slots))))]


DOCTOR_DEE = MastermindCard(
    id="doctor_dee",
    name="Doctor Dee",
    district="O",
    trait=f"+{figures.POISON_BONUS} for each poison tile laid.",
    bonus=lambda laid: figures.POISON_BONUS * _count("poison", laid.tiles),
    spends="poison",
    power=TablePower(
        id="transmute",
        name="Transmute",
        text=f"Swap up to {figures.TRANSMUTED_TILES} tiles with the bag.",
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
    district="L",
    trait=f"Racks hold {figures.WORDSMITH_RACK} tiles."
    f" +{figures.LONG_WORD_BONUS} for a word of {figures.LONG_WORD} or more letters.",
    rack_size=figures.WORDSMITH_RACK,
    bonus=lambda laid: (
        figures.LONG_WORD_BONUS * sum(len(new.word) >= figures.LONG_WORD for new in laid.words)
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
    district="W",
    trait=f"+{figures.BOMB_BONUS} for each bomb tile laid.",
    bonus=lambda laid: figures.BOMB_BONUS * _count("bomb", laid.tiles),
    spends="bomb",
    power=TablePower(
        id="demolition",
        name="Demolition",
        text="The team has one guess fewer this round, but never none. Once a round.",
        obstacle=_demolition_obstacle,
        effect=lambda *_: [GuessLost()],
    ),
)

SENATOR_GOLDEN = MastermindCard(
    id="senator_golden",
    name="Senator Golden",
    district="H",
    trait_name="Thoroughly Corrupt",
    trait="As your turn starts, gain a charge for each money tile on this rack,"
    f" {figures.CORRUPTION_CAP} at most.",
    income=lambda rack: min(_count("money", rack), figures.CORRUPTION_CAP),
    hoards="money",
    power=TablePower(
        id="buy_a_headline",
        name="Buy a Headline",
        text=f"Score +{figures.HEADLINE_BONUS}.",
        effect=lambda *_: [
            BonusBanked(side="mastermind", card="senator_golden", points=figures.HEADLINE_BONUS)
        ],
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
    district="M",
    trait="Choose your rack each turn, but never lay ahead."
    f" +{figures.EXTRA_WORD_BONUS} for each extra word that a play makes.",
    chooses_rack=True,
    bonus=lambda laid: figures.EXTRA_WORD_BONUS * (len(laid.words) - 1),
    power=TablePower(
        id="spin",
        name="Spin",
        text="Swap one tile between your racks.",
        needs="swap",
        effect=_spin,
    ),
)

MASTERMINDS = (DOCTOR_DEE, WORDSMITH, MAD_BOMBER, SENATOR_GOLDEN, SPIDER_QUEEN)
