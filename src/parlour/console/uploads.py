"""Reading an uploaded word list in a process of its own.

Searching a large text, or loading a spreadsheet, is one long call into C. On any thread of the
server's it would stop every table.
"""

import subprocess
import sys

from msgspec import Struct, msgpack

from parlour.console.shapes import ListPreview
from parlour.console.words import preview
from parlour.store.dictionaries import listing
from parlour.words.importing.reading import read_source
from parlour.words.importing.source import Source, WordListError


class Upload(Struct, frozen=True):
    preview: ListPreview
    listing: str


def read_upload(file: Source, typed_name: str) -> Upload:
    """Blocks until it is read. Raises `WordListError`, as `read_source` does."""
    command = [sys.executable, "-P", "-m", __name__]
    asked = msgpack.encode((file, typed_name))
    reader = subprocess.run(command, input=asked, capture_output=True, check=False)
    if reader.returncode:
        last_words = reader.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise file.fault(f"could not be read: {last_words or 'its reader was stopped'}.")
    answer: Upload | str = msgpack.decode(reader.stdout, type=Upload | str)
    if isinstance(answer, str):
        raise WordListError(answer)
    return answer


def _answer(file: Source, typed_name: str) -> Upload | str:
    try:
        found = read_source(file)
    except WordListError as error:
        return str(error)
    return Upload(preview(found, typed_name), listing(found.words))


if __name__ == "__main__":
    question = msgpack.decode(sys.stdin.buffer.read(), type=tuple[Source, str])
    sys.stdout.buffer.write(msgpack.encode(_answer(*question)))
