"""What a computer player makes of its views."""

from random import Random

from parlour.games.commands import Command
from parlour.games.letters_numbers.model.commands import Answer, Buzz, Pick, Ready
from parlour.games.letters_numbers.model.strengths import STRENGTHS, Ability
from parlour.games.letters_numbers.puzzles import letters
from parlour.games.letters_numbers.puzzles.anagrams import anagrams, showable_words
from parlour.games.letters_numbers.puzzles.solver import solve_numbers
from parlour.games.letters_numbers.rules.tiles import picking
from parlour.games.letters_numbers.views.shapes import PrivateView, PublicView
from parlour.games.table import PlayerId
from parlour.words.lexicon import Lexicon


def think(
    seat: PlayerId, view: PublicView, _private: PrivateView, lexicon: Lexicon, random: Random
) -> Command:
    """Pick, answer or buzz. A computer that has found nothing says that it is done."""
    round_ = view.round
    assert round_ is not None, "a computer has turns only during a round"
    if round_.stage == "picking":
        return Pick(picking.sensible_choice(round_.choices, random))
    strength = next(STRENGTHS[p.computer] for p in view.players if p.id == seat and p.computer)
    if round_.target:
        tiles = _noticed(round_.numbers, random.choice(strength.tiles_used), random)
        return Answer(solve_numbers(tiles, round_.target).expression)
    if round_.kind == "letters":
        word = _spot_word(round_.letters, strength, lexicon, random)
        return Answer(word) if word else Ready()
    solutions = anagrams(round_.scramble, lexicon)
    return Buzz(solutions[0]) if solutions and random.random() < strength.conundrums else Ready()


def _noticed(tiles: tuple[int, ...], count: int, random: Random) -> list[int]:
    """Some of the tiles, always with the largest, which is where anyone would start."""
    *others, largest = sorted(tiles)
    return [largest, *random.sample(others, count - 1)]


def _spot_word(tiles: str, strength: Ability, lexicon: Lexicon, random: Random) -> str | None:
    for length in range(random.choice(strength.word_lengths), letters.SHORTEST_WORD - 1, -1):
        words = showable_words(tiles, length, lexicon)
        if known := [word for word in words if lexicon.tier(word) <= strength.vocabulary]:
            return random.choice(known[:3])
    return None
