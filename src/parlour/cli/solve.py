"""`parlour solve`"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.storage import DatabaseOption, DataOption, open_database
from parlour.errors import ParlourError
from parlour.games.letters_numbers.anagrams import best_words
from parlour.games.letters_numbers.solver import solve_numbers
from parlour.words.definitions import definition
from parlour.words.lexicon import Lexicon, standard_lexicon

app = typer.Typer(help="Solve a round of Letters & Numbers.")


@app.command()
def letters(
    tiles: Annotated[list[str], typer.Argument(metavar="LETTERS", help="Up to nine letters.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the longest words, commonest first, from the dictionary for new games."""
    words = best_words("".join(tiles), _dictionary(data, database))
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


def _dictionary(data: Path | None, database: str | None) -> Lexicon:
    from parlour.store import dictionaries

    try:
        store = open_database(data, database, must_exist=True)
    except ParlourError:
        if data is not None or database is not None:
            raise
        return standard_lexicon()  # Nobody has hosted a game here, so nothing has been imported.
    with store:
        current = store.run(dictionaries.current)
        if current.name is None:
            return standard_lexicon()
        words = store.run(partial(dictionaries.words, dictionary=current.id))
    return Lexicon.imported(current.name, words)
