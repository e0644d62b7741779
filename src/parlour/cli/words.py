"""`parlour words`"""

import json
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.flags import setting
from parlour.cli.storage import (
    DatabaseOption,
    DataOption,
    dictionary_for_new_games,
    open_database,
    rulings_for_new_games,
)

app = typer.Typer(help="Choose the dictionary for new games.")

Words = Annotated[list[str], typer.Argument(metavar="WORD...", help="Each form counts by itself.")]


@app.command("import")
def import_(
    file: Annotated[
        Path, typer.Argument(help="A word list: text, CSV, JSON, a spreadsheet, Hunspell or a zip.")
    ],
    name: Annotated[
        str | None, typer.Option(help="What lobbies call it.", show_default="the file's name")
    ] = None,
    max_mib: Annotated[
        int, setting("MAX_MIB", "The largest file to accept.", min=1, max=1024)
    ] = 64,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be read, and change nothing.")
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Play new games with a word list of your own. Running games keep theirs."""
    from parlour.console.words import preview
    from parlour.store import dictionaries
    from parlour.words.importing import read_word_list

    found = read_word_list(file, max_bytes=max_mib * 2**20)
    name = preview(found, name or file.stem).name
    if not dry_run:
        with open_database(data, database) as store:
            store.run(partial(dictionaries.use_imported, name=name, imported=found.words))
    for warning in found.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(f"Words read: {len(found.words):,}. Lines skipped: {found.skipped:,}.")
    for example in found.skipped_examples:
        print(f"  Skipped {example}")
    if dry_run:
        print(f"Among them: {' '.join(found.sample)}")
    print("Nothing was changed." if dry_run else f"New games will use {name}.")


@app.command()
def allow(words: Words, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Accept these words in every new game, whatever the dictionary. It undoes a ban."""
    print(f"New games will accept {_rule(words, True, data, database)}.")


@app.command()
def ban(words: Words, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Refuse these words in every new game, and never show them. No table can allow them."""
    print(f"New games will refuse {_rule(words, False, data, database)}.")


@app.command()
def info(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Name the dictionary for new games, count its words, and list those allowed and banned."""
    lexicon = dictionary_for_new_games(data, database)
    name, count, ruled = lexicon.name, len(lexicon), defaultdict[str, list[str]](list)
    for word, allowed in rulings_for_new_games(data, database).items():
        ruled["allowed" if allowed else "banned"].append(word)
    if as_json:
        print(json.dumps({"name": name, "words": count, **ruled}))
    else:
        print(f"{name}: {count:,} words")
        for ruling, words in sorted(ruled.items()):
            print(f"{ruling.capitalize()}: {', '.join(words)}")


@app.command()
def reset(
    everything: Annotated[
        bool, typer.Option("--all", help="Also forget which words are allowed and banned.")
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Play new games with the standard dictionary again."""
    from parlour.store import dictionaries

    rulings = rulings_for_new_games(data, database)
    with open_database(data, database) as store:
        store.run(dictionaries.use_standard)
        if rulings and everything:
            store.run(partial(dictionaries.rule, changes=dict.fromkeys(rulings)))
    print("New games will use the standard dictionary.")
    if rulings and not everything:
        print("The words that you allowed or banned still are. Add --all to forget them.")


def _rule(typed: list[str], allowed: bool, data: Path | None, database: str | None) -> str:
    from parlour.console.words import read_rulings
    from parlour.store import dictionaries

    changes = read_rulings(typed, allowed)
    with open_database(data, database) as store:
        store.run(partial(dictionaries.rule, changes=changes))
    return ", ".join(changes)
