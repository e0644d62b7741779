"""A year of dailies: how long each takes to make, whether it is sound, and how it plays."""

import secrets
import time
from datetime import date, timedelta
from random import Random
from statistics import mean, median

import typer

from parlour.games.dailies.making.trials import casual_go
from parlour.games.dailies.model.events import Result
from parlour.games.dailies.model.puzzle import KINDS, TITLES, Puzzle, PuzzleKind, Spread
from parlour.words.lexicon import standard_lexicon
from tests.support.dailies import make_puzzle
from tests.support.oracles.daily_guarantees import answers, check
from tests.support.oracles.daily_leaks import what_the_past_tells

FIRST = date(2027, 1, 1)
TARGET_SECONDS = 2


def identity(puzzle: Puzzle) -> frozenset[str]:
    """What must not come round again: a Murder's solution, or another puzzle's words."""
    if isinstance(puzzle, Spread) and puzzle.mystery:
        return frozenset(puzzle.mystery.solution)
    return frozenset(new.word for new in answers(puzzle))


def measure(kind: PuzzleKind, days: int, goes: int, secret: str) -> bool:
    """Print one puzzle's figures, and return whether they meet the targets."""
    lexicon, seen = standard_lexicon(), set()
    seconds: list[float] = []
    results: list[Result] = []
    for day in (FIRST + timedelta(days=offset) for offset in range(days)):
        started = time.process_time()
        puzzle = make_puzzle(kind, day, secret.encode(), lexicon)
        seconds.append(time.process_time() - started)
        check(kind, puzzle, lexicon)
        seen.add(identity(puzzle))
        # Fresh goes: the ones that got the puzzle chosen would flatter it.
        results += [casual_go(kind, puzzle, lexicon, Random(f"{day}/{go}")) for go in range(goes)]
    wins = [result.guesses for result in results if result.won]
    print(
        f"{TITLES[kind]}: {days} made, each keeping its promises, with {days - len(seen)} repeats\n"
        f"  Processor time: mean {mean(seconds):.3f} s, worst {max(seconds):.2f} s"
        f" (target: within {TARGET_SECONDS} s)\n"
        f"  The casual detective solved {len(wins) / len(results):.0%} of {len(results)} goes,"
        f" in a median of {median(wins):g} guesses"
    )
    if kind != "case":
        for habit, (found, by_chance) in what_the_past_tells(kind, days, secret.encode()).items():
            print(f"  Words {habit} are {found:.1%} of the answers, and {by_chance:.1%} by chance")
    return len(seen) == days and max(seconds) <= TARGET_SECONDS


def measure_rounds(days: int, secret: str) -> bool:
    seconds: list[float] = []
    for day in (FIRST + timedelta(days=offset) for offset in range(days)):
        started = time.process_time()
        make_puzzle("letters-numbers", day, secret.encode(), standard_lexicon())
        seconds.append(time.process_time() - started)
    print(f"Letters & Numbers: mean {mean(seconds):.3f} s, worst {max(seconds):.2f} s")
    return max(seconds) <= TARGET_SECONDS


def main(days: int = 365, goes: int = 5, secret: str = "") -> None:
    """With no secret, a new installation's is drawn."""
    secret = secret or secrets.token_hex(4)
    print(f"{days} days from {FIRST}, with --secret {secret}")
    met = [measure(kind, days, goes, secret) for kind in KINDS]
    met.append(measure_rounds(days, secret))
    raise typer.Exit(0 if all(met) else 1)


if __name__ == "__main__":
    typer.run(main)
