"""Chance that is fixed by a secret, so that nobody without it can foresee a puzzle."""

import hmac
from collections.abc import Iterable
from datetime import date
from random import Random

from parlour.games.dailies.model.puzzle import Kind


class Chance:
    def __init__(self, secret: bytes, kind: Kind, day: date) -> None:
        self._secret = secret
        self._kind = kind
        self._day = day
        self.random = self._keyed(day.isoformat())
        """This day's own."""

    def shuffled(self, words: Iterable[str]) -> list[str]:
        """The words in an order that is the same on every day."""
        order = sorted(words)
        self._keyed("order").shuffle(order)
        return order

    def lot(self, words: list[str], lots: int) -> list[str]:
        """Deal the words into lots, which take a day each in turn, and return this day's.

        A word comes back only after `lots` days. Words drawn from lists whose numbers of lots
        share no factor come back together only after the product of those numbers.
        """
        return words[self._day.toordinal() % lots :: lots]

    def _keyed(self, purpose: str) -> Random:
        return Random(hmac.digest(self._secret, f"{self._kind}/{purpose}".encode(), "sha256"))
