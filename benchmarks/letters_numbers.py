"""Time the numbers solver against a plain exhaustive search, and time the best words."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import thread_time

from parlour import best_words, solve_numbers
from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.letters_numbers.puzzles.anagrams import index_anagrams
from parlour.words.lexicon import standard_lexicon
from tests.support.oracles.exhaustive_sums import nearest_distance

ROUNDS = 1000


def millis(function: Callable[..., object], *args: object) -> float:
    """Processor time, which other work on the machine does not inflate."""
    started = thread_time()
    function(*args)
    return (thread_time() - started) * 1000


def numbers_round(random: Random) -> tuple[list[int], int]:
    tiles: list[int] = []
    large = random.randint(0, 4)
    for position in range(numbers.TILES):
        tiles.append(numbers.draw("large" if position < large else "small", tiles, random))
    return tiles, random.choice(numbers.TARGETS)


def letters_round(random: Random) -> str:
    tiles, vowels = "", random.randint(3, 5)
    for position in range(letters.TILES):
        tiles += letters.draw("vowel" if position < vowels else "consonant", tiles, random)
    return tiles


def main() -> None:
    random = Random(1)
    rounds = [numbers_round(random) for _ in range(ROUNDS)]
    pairs = [(millis(solve_numbers, *each), millis(nearest_distance, *each)) for each in rounds]
    solver, plain = zip(*pairs, strict=True)
    print(f"Solver, median of {ROUNDS} rounds: {median(solver):.2f} ms")
    print(f"Exhaustive search, median: {median(plain):.2f} ms")
    print(f"Ratio: {median(solver) / median(plain):.2f} (target: at most 0.20)")
    print(f"Solver, worst: {max(solver):.1f} ms (target: under 50 ms)")

    print(f"Anagram index, built once: {millis(index_anagrams, standard_lexicon()):.0f} ms")
    words = [millis(best_words, letters_round(random)) for _ in range(ROUNDS)]
    print(f"Best words, median: {median(words):.2f} ms")
    print(f"Best words, worst: {max(words):.2f} ms (target: under 5 ms)")


if __name__ == "__main__":
    main()
