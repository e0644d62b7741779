"""The word packs that ship in the package."""

from functools import cache

from msgspec import Struct

from parlour.words.lists import DATA


class ShippedPack(Struct, frozen=True):
    name: str
    about: str
    words: tuple[str, ...]


@cache
def shipped_packs() -> tuple[ShippedPack, ...]:
    """Each file has a comment of the form `# Name: about it`, and then its words."""
    packs = []
    for file in sorted((DATA / "packs").iterdir(), key=lambda file: file.name):
        heading, _, words = file.read_text(encoding="utf-8").partition("\n")
        name, _, about = heading.removeprefix("# ").partition(": ")
        packs.append(ShippedPack(name, about, tuple(words.upper().split())))
    return tuple(packs)
