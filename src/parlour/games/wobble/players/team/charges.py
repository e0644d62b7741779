"""When a power is worth its charges to the team."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from parlour.games.crossword.search.candidates import hint_giver
from parlour.games.crossword.search.effort import guesses_needed
from parlour.games.crossword.search.facts import open_squares, squares_of
from parlour.games.crossword.tiles import VOWELS
from parlour.games.crossword.views.shapes import SheetView
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.players.team import glimpses
from parlour.games.wobble.views.shapes import PowerView, TableView
from parlour.words.lexicon import Lexicon

_SAMPLE = 24
"""How many of a sheet's words a power is tried on."""
_WORTH_WAITING = 0.12
"""The guesses that a charge must save, or it is better kept for another sheet."""
_POINTS_A_GUESS = 3.5
_SAME_EVIDENCE = 0.7
"""How often another word's letter could carry the evidence found on a square."""
_SAME_LETTER = 0.55
"""How often another word that fits holds a letter drawn from the answer."""


class Quarry(NamedTuple):
    """The sheet that the team means to guess next, and the words that it thinks fit."""

    sheet: SheetView
    words: Sequence[str]
    doubt: float
    """The number of equally likely words that would be as hard to choose among."""


def purchase(
    seats: Sequence[PlayerId], public: TableView, quarry: Quarry, lexicon: Lexicon
) -> tuple[PlayerId, UsePower] | None:
    """The power that saves the most guesses beyond its price, and who is to use it, if any does."""
    price = _price(public)
    best_profit, best = 0.0, None
    for seat, power in _on_offer(seats, public, quarry.sheet):
        for command, saved in _savings(power, quarry, public, lexicon):
            if (profit := saved - price * power.cost) > best_profit:
                best_profit, best = profit, (seat, command)
    return best


def _savings(
    power: PowerView, quarry: Quarry, public: TableView, lexicon: Lexicon
) -> Iterator[tuple[UsePower, float]]:
    """Each way to use a power, and the guesses that it would save."""
    if power.id == "expert_in_deduction":
        yield UsePower(power.id), glimpses.saving(public)
    if len(quarry.words) < 2:
        return
    unknown = open_squares(quarry.sheet, public.board)
    places = [n for n, square in enumerate(squares_of(quarry.sheet)) if square in unknown]
    sample = quarry.words[:: -(-len(quarry.words) // _SAMPLE)]
    unaided = guesses_needed(quarry.doubt, len(places))
    for command, surviving in _uses(power, quarry.sheet, sample, places, public, lexicon):
        yield command, unaided - guesses_needed(1 + (quarry.doubt - 1) * surviving, len(places))


def _price(public: TableView) -> float:
    """The guesses that a charge must save, since it could be kept and goes to the mastermind."""
    if public.last_round or public.powers is None:
        return 0
    headline = public.powers.mastermind_amounts.get("headline_bonus", 0)
    harm = {"demolition": 1, "buy_a_headline": headline / _POINTS_A_GUESS}
    powers = [card.power for card in public.powers.cards if card.power.cost]
    return max([_WORTH_WAITING, *(harm.get(power.id, 0) / power.cost for power in powers)])


def _on_offer(
    seats: Sequence[PlayerId], public: TableView, sheet: SheetView
) -> Iterator[tuple[PlayerId, PowerView]]:
    if public.powers is None:
        return
    offers = [(seats[0], power) for power in public.powers.pool]
    offers += [
        (card.holder, card.power)
        for card in public.powers.cards
        if card.holder is not None and card.holder in seats
    ]
    for seat, power in offers:
        if power.usable and (power.needs in ("letter", "nothing") or sheet.id in power.sheets):
            yield seat, power


def _uses(
    power: PowerView,
    sheet: SheetView,
    words: Sequence[str],
    places: Sequence[int],
    public: TableView,
    lexicon: Lexicon,
) -> Iterator[tuple[UsePower, float]]:
    """Each way to use a power on a sheet, and the share of wrong words that would survive it."""
    on_sheet = UsePower(power.id, sheet.id)
    match power.id:
        case "background_check" | "wiretap":
            yield on_sheet, _alike(hint_giver(lexicon)(power.id, word) for word in words)
        case "case_file":
            yield on_sheet, 0
        case "patience":
            yield on_sheet, _alike(tuple(letter in VOWELS for letter in word) for word in words)
        case "door_to_door":
            yield on_sheet, _alike(tuple(map(public.letter_points.get, word)) for word in words)
        case "tip_off":
            yield on_sheet, _SAME_EVIDENCE ** len(places)
        case "haul_in":
            yield on_sheet, _SAME_LETTER
        case "autopsy":
            for place in places:
                yield UsePower(power.id, sheet.id, place), _alike(word[place] for word in words)
        case "spiritual_guidance":
            for letter in _letters_in_doubt(sheet, words, public):
                yield UsePower(power.id, letter=letter), _alike(letter in word for word in words)


def _letters_in_doubt(sheet: SheetView, words: Sequence[str], public: TableView) -> list[str]:
    """The letters of these words that the spirits can be asked about."""
    aids, shown = sheet.aids, "".join(public.board.rows)
    settled = aids.proved + aids.unplaced + aids.ruled_out if aids else ""
    letters = sorted(set("".join(words)).difference(settled))
    return [letter for letter in letters if shown.count(letter) < public.supply.copies[letter]]


def _alike(answers: Iterable[Hashable]) -> float:
    """The chance that two different words get the same answer."""
    groups = Counter(answers)
    total = groups.total()
    return sum(size * (size - 1) for size in groups.values()) / (total * (total - 1))
