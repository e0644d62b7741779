"""Drawing a whole round by chance, as a sensible picker would."""

from collections.abc import Container
from random import Random

from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.letters_numbers.puzzles.solver import solve_numbers
from parlour.games.letters_numbers.solo.deals import NumbersDeal


def draw_letters(random: Random) -> str:
    """Three or four vowels, and then the consonants."""
    vowels, tiles = random.randint(3, 4), ""
    for nth in range(letters.TILES):
        tiles += letters.draw("vowel" if nth < vowels else "consonant", tiles, random)
    return tiles


def draw_numbers(random: Random, *, large: int, steps: Container[int]) -> NumbersDeal:
    """A target that can be made exactly, by a shortest route of so many steps."""
    while True:
        tiles: list[int] = []
        for nth in range(numbers.TILES):
            tiles.append(numbers.draw("large" if nth < large else "small", tiles, random))
        target = random.choice(numbers.TARGETS)
        solution = solve_numbers(tiles, target)
        if solution.value == target and len(solution.steps) in steps:
            return NumbersDeal(tuple(tiles), target)
