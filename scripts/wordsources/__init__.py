"""Readers of the sources that the word data is made from. Importing this needs no package."""

from collections.abc import Iterable
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "src/parlour/words/data"


def data_lines(name: str) -> list[str]:
    """The lines of one of the package's data files, without its comments."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def write_data(name: str, header: str, lines: Iterable[str]) -> None:
    """Replace one of the package's data files, in one step so that no reader sees half of it."""
    draft = DATA / f"{name}.new"
    draft.write_text(header + "".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    draft.replace(DATA / name)
