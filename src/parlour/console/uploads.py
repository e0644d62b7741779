"""An uploaded word list, ready to show and to store."""

from msgspec import Struct

from parlour.console.shapes import ListPreview
from parlour.console.words import preview
from parlour.store.dictionaries import listing
from parlour.words.importing.reading import read_source
from parlour.words.importing.source import Source


class Upload(Struct, frozen=True):
    preview: ListPreview
    listing: str
    """One string, which is far quicker to pass between processes than its words would be."""


def read_upload(file: Source, typed_name: str) -> Upload:
    """Raises `WordListError`, as `read_source` does."""
    found = read_source(file)
    return Upload(preview(found, typed_name), listing(found.words))
