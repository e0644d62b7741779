import re
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from parlour import evaluate_sum, solve_numbers
from tests.support.oracles.exhaustive_sums import totals_by_subset
from tests.support.refusals import refused

LARGE = [25, 50, 75, 100]


def selection(seed):
    random = Random(seed)
    return random.sample(LARGE, seed % 5) + random.sample([*range(1, 11)] * 2, 6 - seed % 5)


@pytest.mark.parametrize("seed", range(25))
def test_the_solver_agrees_with_an_exhaustive_search(seed):
    tiles = selection(seed)
    fewest = {}
    for subset, totals in totals_by_subset(tiles).items():
        for total in totals:
            fewest[total] = min(fewest.get(total, 6), subset.bit_count())
    for target in Random(seed).sample(range(101, 1000), 8):
        solution = solve_numbers(tiles, target)
        best = min((abs(total - target), count) for total, count in fewest.items())
        assert (abs(solution.value - target), len(re.findall(r"\d+", solution.expression))) == best
        assert evaluate_sum(solution.expression, tiles) == solution.value
        assert (
            evaluate_sum("\n".join(solution.steps) or solution.expression, tiles) == solution.value
        )


def test_the_famous_952_is_solved():
    tiles = [25, 50, 75, 100, 3, 6]
    assert evaluate_sum(solve_numbers(tiles, 952).expression, tiles) == 952


def test_of_equally_short_routes_the_one_with_smaller_steps_wins():
    assert solve_numbers([100, 9, 3], 300).steps == ("100 × 3 = 300",)
    assert solve_numbers([100, 8, 2], 400).steps == ("8 ÷ 2 = 4", "100 × 4 = 400")


def test_a_target_out_of_reach_gives_the_nearest_total():
    assert solve_numbers([1, 1, 2, 2, 3, 3], 999).value == 81


def test_a_tile_alone_can_be_the_answer():
    solution = solve_numbers([100, 50], 101)
    assert (solution.value, solution.expression, solution.steps) == (100, "100", ())


@pytest.mark.parametrize(
    ("tiles", "target"),
    [([], 100), ([1] * 7, 100), ([0], 100), ([-3], 100), ([True], 1), ([5], 0), ([5], "5"), (5, 5)],
)
def test_bad_arguments_are_refused(tiles, target):
    with refused("bad_numbers"):
        solve_numbers(tiles, target)


@pytest.mark.slow
def test_the_published_census_of_four_large_is_reproduced():
    distances = Counter(
        abs(solve_numbers([*LARGE, *small], target).value - target)
        for small in combinations_with_replacement(range(1, 11), 2)
        for target in range(101, 1000)
    )
    assert (distances.total(), distances[0], distances[1]) == (55 * 899, 43_710, 4_661)
