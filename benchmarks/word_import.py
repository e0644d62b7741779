"""Time `parlour words import` on 300,000 words, in the plainest form and the heaviest."""

import json
import subprocess
import sys
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from parlour.words.lexicon import standard_lexicon

WORDS = 300_000
TARGET_SECONDS = 10
PARLOUR = Path(sys.executable).with_name("parlour")
DEFINITION = "a made-up meaning, about as long as a real one [n -S]"


def word_list() -> list[str]:
    """The standard words, made up to the full count with some that are new to it."""
    lexicon = standard_lexicon()
    invented = (f"{word}ZQ" for word in lexicon if len(word) <= 13)
    return sorted(islice(chain(lexicon, invented), WORDS))


def parlour_words(*arguments: str | Path) -> bytes:
    return subprocess.run([PARLOUR, "words", *arguments], check=True, capture_output=True).stdout


def seconds_to_import(content: bytes) -> float:
    with TemporaryDirectory() as folder:
        path, data = Path(folder, "words.txt"), Path(folder, "data")
        path.write_bytes(content)
        started = perf_counter()
        parlour_words("import", path, "--data", data)
        seconds = perf_counter() - started
        stored = json.loads(parlour_words("info", "--json", "--data", data))["words"]
    if stored != WORDS:
        raise SystemExit(f"Stored {stored:,} words, not {WORDS:,}.")
    return seconds


def main() -> None:
    words = word_list()
    defined = "".join(f"{word}\t{DEFINITION}\r\n" for word in words)
    forms = {
        "One word a line": "\n".join(words).encode(),
        "A title and definitions, UTF-16": f"Club words\r\n\r\n{defined}".encode("utf-16"),
        "A JSON object": json.dumps(dict.fromkeys(words, DEFINITION)).encode(),
    }
    for form, content in forms.items():
        seconds = seconds_to_import(content)
        print(f"{form}, {len(content) / 1e6:.0f} MB: {seconds:.1f} s (target {TARGET_SECONDS} s)")


if __name__ == "__main__":
    main()
