"""Reading a file in a process of its own.

Searching a large text, or loading a spreadsheet, is one long call into C. On any thread of a
server's it would stop every table.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from parlour.words.importing import archives
from parlour.words.importing.source import Source, WordListError

T = TypeVar("T")

_QUICKLY_READ_BYTES = 2**14


def read_apart(read: Callable[[Source], T], file: Source) -> T:
    """Block until `read(file)` returns, or raises `WordListError`. `read` must be picklable.

    A short text is not worth starting a process for, and is read on this thread.
    """
    is_packed = archives.is_zip(file) or archives.is_gzip(file)
    if len(file.content) <= _QUICKLY_READ_BYTES and not is_packed:
        return read(file)
    command = [sys.executable, "-P", "-m", __name__]
    # Pickling the content would copy it while holding the interpreter. Joining lets go of that.
    asked = b"".join([pickle.dumps((read, file._replace(content=b""))), file.content])
    reader = subprocess.run(command, input=asked, capture_output=True, check=False)
    if reader.returncode:
        last_words = reader.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise file.fault(f"could not be read: {last_words or 'its reader was stopped'}.")
    answer: T | WordListError = pickle.loads(reader.stdout)
    if isinstance(answer, WordListError):
        raise answer
    return answer


def _answer() -> object:
    read, file = pickle.load(sys.stdin.buffer)
    try:
        return read(file._replace(content=sys.stdin.buffer.read()))
    except WordListError as error:
        return error


if __name__ == "__main__":
    pickle.dump(_answer(), sys.stdout.buffer)
