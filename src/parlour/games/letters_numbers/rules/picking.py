"""Who picks a round's tiles, and drawing them."""

from random import Random

from parlour.games.game import Context
from parlour.games.letters_numbers.model.commands import Pile
from parlour.games.letters_numbers.model.events import AnyEvent, LetterDrawn, NumberDrawn
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.table import PlayerId, Table

_WEIGHTS: dict[Pile, int] = {"vowel": 2, "consonant": 3, "large": 1, "small": 3}


def next_picker(state: State, table: Table) -> PlayerId | None:
    """The connected player who has waited longest for the pick; in seat order at first."""
    last_picked = {played.picker: played.number for played in state.rounds}
    connected = filter(table.is_connected, state.seats)
    return min(connected, key=lambda player: last_picked.get(player, 0), default=None)


def choices(state: State, round_: Round) -> tuple[Pile, ...]:
    """The piles that may be asked for next. There are none once the pick is complete."""
    if round_.kind == "letters":
        return letters.choices(round_.letters, state.options.fewest_consonants)
    return numbers.choices(round_.numbers) if round_.kind == "numbers" else ()


def sensible_choice(piles: tuple[Pile, ...], random: Random) -> Pile:
    """Choose as people tend to: more consonants than vowels, and one or two large numbers."""
    return random.choices(piles, [_WEIGHTS[pile] for pile in piles])[0]


def draw(round_: Round, pile: Pile, context: Context) -> LetterDrawn | NumberDrawn:
    match pile:
        case "vowel" | "consonant":
            return LetterDrawn(letters.draw(pile, round_.letters, context.random), context.now)
        case "large" | "small":
            return NumberDrawn(numbers.draw(pile, round_.numbers, context.random), context.now)


def finish(state: State, context: Context) -> list[AnyEvent]:
    """Draw all the tiles that a picker has left undrawn."""
    drawn: list[AnyEvent] = []
    while piles := choices(state, state.rounds[-1]):
        drawn.append(draw(state.rounds[-1], sensible_choice(piles, context.random), context))
        state = evolve(state, drawn[-1])
    return drawn
