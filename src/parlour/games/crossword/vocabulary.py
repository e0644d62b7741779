"""How much of the dictionary the answers are drawn from."""

from typing import Literal, TypeAlias

from parlour.words.lexicon import EVERYDAY, OBSCURE, WELL_READ

Vocabulary: TypeAlias = Literal["everyday", "well-read", "every-word"]

TIERS: dict[Vocabulary, int] = {"everyday": EVERYDAY, "well-read": WELL_READ, "every-word": OBSCURE}
"""The highest tier in each of the house's vocabularies."""
