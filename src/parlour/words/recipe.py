"""A dictionary as it is stored, from which any process can make the same lexicon."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.words.lexicon import Lexicon, standard_lexicon


class Recipe(NamedTuple):
    edition: int
    name: str | None
    """Of the imported list, if there is one."""
    listing: str
    """Its words, one a line."""
    rulings: dict[str, bool]

    @property
    def words(self) -> Iterator[str]:
        return (line[0] for line in re.finditer(".+", self.listing))  # One split would stop play.

    def make(self) -> Lexicon:
        """Slow work."""
        if not self.name:
            return standard_lexicon(self.edition).ruled(self.rulings)
        return Lexicon.imported(self.name, self.words, self.edition).ruled(self.rulings)
