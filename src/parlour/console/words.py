"""The dictionary for new games, and the owner's rulings on single words."""

from collections.abc import Iterable

from sqlalchemy import Connection

from parlour.console.shapes import Dictionary, ListPreview
from parlour.store import dictionaries
from parlour.words.importing import WordList
from parlour.words.lexicon import Lexicon
from parlour.words.lookup import read_word

_LONGEST_NAME = 40


def preview(found: WordList, typed_name: str) -> ListPreview:
    name = "".join(filter(str.isprintable, typed_name)).strip()[:_LONGEST_NAME]
    return ListPreview(
        name=name or "Imported",
        words=len(found.words),
        sample=found.sample,
        skipped=found.skipped,
        skipped_examples=found.skipped_examples,
        warnings=found.warnings,
    )


def read_rulings(typed: Iterable[str], allowed: bool | None) -> dict[str, bool | None]:
    """For `dictionaries.rule`. Raises `RuleError` if any could not be a word."""
    return dict.fromkeys(map(read_word, typed), allowed)


def describe(connection: Connection, lexicon: Lexicon) -> Dictionary:
    current = dictionaries.current(connection)
    rulings = dictionaries.rulings(connection, current.id)
    return Dictionary(
        name=lexicon.name,
        imported=current.name is not None,
        words=len(lexicon),
        allowed=tuple(word for word, allowed in rulings.items() if allowed),
        banned=tuple(word for word, allowed in rulings.items() if not allowed),
    )
