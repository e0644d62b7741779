"""`parlour solve`"""

from typing import Annotated

import typer

from parlour.cli.storage import DatabaseOption, DataOption, dictionary_for_new_games
from parlour.games.letters_numbers.puzzles.anagrams import best_words
from parlour.games.letters_numbers.puzzles.solver import solve_numbers
from parlour.words.definitions import definition

app = typer.Typer(help="Solve a round of Letters & Numbers.")


@app.command()
def letters(
    tiles: Annotated[list[str], typer.Argument(metavar="LETTERS", help="Up to nine letters.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the longest words, commonest first, from the dictionary for new games."""
    words = best_words("".join(tiles), dictionary_for_new_games(data, database))
    for word in words:
        print(f"{word}  {definition(word) or ''}".rstrip())
    if not words:
        print("These letters make no word.")


@app.command()
def numbers(
    tiles: Annotated[list[int], typer.Argument(metavar="TILE...", help="Up to six numbers.")],
    target: Annotated[int, typer.Option(metavar="N", help="The number to make.")],
) -> None:
    """Show the easiest route to the target, or to the nearest total."""
    solution = solve_numbers(tiles, target)
    distance = abs(solution.value - target)
    miss = f" (the nearest possible: {distance} away)" if distance else ""
    print(f"{solution.expression} = {solution.value}{miss}")
    if len(solution.steps) > 1:
        for step in solution.steps:
            print(f"  {step}")
