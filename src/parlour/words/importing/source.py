"""A file that is being read as a word list, and what each part of it gives."""

from pathlib import Path
from typing import IO, NamedTuple

from parlour.errors import ParlourError


class WordListError(ParlourError):
    """A file could not be read as a word list."""


class Source(NamedTuple):
    """A file's bytes, under the name by which errors speak of it."""

    name: str
    content: bytes

    def fault(self, cause: str) -> WordListError:
        """`cause` follows the name, as in "is empty"."""
        return WordListError(f"{self.name} {cause}")


class Item(NamedTuple):
    """A line, a row or a JSON item."""

    place: str
    """As in "line 3"."""
    content: str
    word: str | None
    """What it gives, which has yet to be checked. A slash parts two spellings."""
    rest: str = ""
    """The columns after the word, unless a header says that they are something else."""


def read_file(path: Path, max_bytes: int) -> Source:
    """Raises `WordListError` if it is missing, unreadable or too large."""
    try:
        if path.is_dir():
            raise WordListError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            return read_within(str(path), file, max_bytes)
    except FileNotFoundError:
        raise WordListError(f"{path} does not exist.") from None
    except OSError as error:
        raise WordListError(f"{path} could not be read: {error.strerror}.") from error


def read_within(name: str, file: IO[bytes], max_bytes: int) -> Source:
    """Reading with a limit, and not asking the size, also bounds a pipe or an archive."""
    source = Source(name, file.read(max_bytes + 1))
    if len(source.content) > max_bytes:
        raise too_large(source, max_bytes)
    return source


def too_large(source: Source, max_bytes: int, when: str = "") -> WordListError:
    limit = f"{max_bytes / 2**20:g} MiB" if max_bytes >= 2**20 else f"{max_bytes:,} bytes"
    return source.fault(f"is too large{when}: the limit for a word list is {limit}.")
