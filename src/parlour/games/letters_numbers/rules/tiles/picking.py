"""Who picks a round's tiles, and drawing them."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.letters_numbers.model.commands import Pile
from parlour.games.letters_numbers.model.events import (
    AnyEvent,
    ConundrumDealt,
    LetterDrawn,
    NumberDrawn,
)
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import conundrum, letters, numbers
from parlour.games.letters_numbers.rules.tiles.pack_words import scramble_word
from parlour.games.table import PlayerId, Table

_WEIGHTS: dict[Pile, int] = {"vowel": 2, "consonant": 3, "large": 1, "small": 3}
_OTHER_PILE: dict[Pile, Pile] = {
    "vowel": "consonant",
    "consonant": "vowel",
    "large": "small",
    "small": "large",
}


class Selection(Struct, frozen=True):
    """A whole round's tiles: `count` of this kind, and the rest of the other."""

    kind: Pile
    count: int


def next_picker(state: State, table: Table) -> PlayerId | None:
    """The connected player who has waited longest for the pick; in seat order at first."""
    last_picked = {played.picker: played.number for played in state.rounds}
    connected = filter(table.is_connected, state.seats)
    return min(connected, key=lambda player: last_picked.get(player, 0), default=None)


def picker(state: State, round_: Round, table: Table) -> PlayerId | None:
    """Whose pick it is. Where the tiles are typed in, it is whoever is the host just now."""
    return table.host if state.options.typed_tiles else round_.picker


def choices(state: State, round_: Round) -> tuple[Pile, ...]:
    """The piles that may be asked for next. There are none once the pick is complete."""
    if round_.kind == "letters":
        return letters.choices(round_.letters, state.options.fewest_consonants)
    if round_.kind == "numbers":
        return numbers.choices(round_.numbers)
    return () if round_.word else ("conundrum",)


def slots(round_: Round) -> int:
    return numbers.TILES if round_.kind == "numbers" else len(round_.word) or letters.TILES


def selections(state: State, round_: Round) -> tuple[Selection, ...]:
    """The ways in which the pick may still end, by its vowels or its large numbers."""
    if round_.kind == "conundrum" or not choices(state, round_):
        return ()
    kind: Pile = "vowel" if round_.kind == "letters" else "large"
    return tuple(Selection(kind, count) for count in _counts(state, round_, kind))


def select(state: State, round_: Round, wanted: Selection, context: Context) -> list[AnyEvent]:
    """Draw the rest of the tiles. Raises `RuleError` unless the pick may end in this way."""
    counts = _counts(state, round_, wanted.kind)
    if not counts:
        raise RuleError("bad_pick", f"A {round_.kind} round has no selection of that kind.")
    if wanted.count not in counts:
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise RuleError("bad_pick", f"This pick can end with {span} {wanted.kind} tiles.")
    other = _OTHER_PILE[wanted.kind]
    piles = [wanted.kind] * (wanted.count - _drawn(round_, wanted.kind))
    piles += [other] * (slots(round_) - wanted.count - _drawn(round_, other))
    if round_.kind == "letters":
        context.random.shuffle(piles)
    return _draw_each(state, piles, context)


def sensible_choice(piles: tuple[Pile, ...], random: Random) -> Pile:
    """Choose as people tend to: more consonants than vowels, and one or two large numbers."""
    return random.choices(piles, [_WEIGHTS.get(pile, 1) for pile in piles])[0]


def draw(state: State, pile: Pile, context: Context) -> AnyEvent:
    round_ = state.rounds[-1]
    match pile:
        case "vowel" | "consonant":
            return LetterDrawn(letters.draw(pile, round_.letters, context.random), context.now)
        case "large" | "small":
            return NumberDrawn(numbers.draw(pile, round_.numbers, context.random), context.now)
        case "conundrum":
            return draw_conundrum(state, context)


def draw_conundrum(state: State, context: Context) -> ConundrumDealt:
    if dealt := scramble_word(state, context):
        return dealt
    played = {earlier.word for earlier in state.rounds}
    word = conundrum.choose(context.lexicon, played, context.random)
    return ConundrumDealt(word, conundrum.scramble(word, context.lexicon, context.random))


def finish(state: State, context: Context) -> list[AnyEvent]:
    """Draw all the tiles that a picker has left undrawn."""
    drawn: list[AnyEvent] = []
    while piles := choices(state, state.rounds[-1]):
        drawn.append(draw(state, sensible_choice(piles, context.random), context))
        state = evolve(state, drawn[-1])
    return drawn


def _draw_each(state: State, piles: Iterable[Pile], context: Context) -> list[AnyEvent]:
    drawn: list[AnyEvent] = []
    for pile in piles:
        drawn.append(draw(state, pile, context))
        state = evolve(state, drawn[-1])
    return drawn


def _drawn(round_: Round, pile: Pile) -> int:
    match pile:
        case "vowel" | "consonant":
            return letters.count(pile, round_.letters)
        case "large" | "small":
            return sum(number in numbers.PILES[pile] for number in round_.numbers)
        case "conundrum":
            return 0


def _counts(state: State, round_: Round, pile: Pile) -> range:
    """How many tiles of a pile the round may end with."""
    fewest: dict[Pile, int] = {}
    if round_.kind == "letters":
        fewest = {"vowel": letters.FEWEST_VOWELS, "consonant": state.options.fewest_consonants}
    elif round_.kind == "numbers":
        fewest = {"large": 0, "small": numbers.TILES - numbers.PILES["large"].total()}
    if pile not in fewest:
        return range(0)
    own, other = (max(fewest[each], _drawn(round_, each)) for each in (pile, _OTHER_PILE[pile]))
    return range(own, slots(round_) - other + 1)
