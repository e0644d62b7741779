"""The editions of the standard dictionary. A match keeps the one that it began with."""

from typing import NamedTuple

from parlour.words.lists import DATA, read_list, read_tier

EDITION = 2
"""Today's. It goes up whenever the tiers, or the blocked or sensitive lists, change."""


class Edition(NamedTuple):
    tiers: list[list[str]]
    """The words of each tier, commonest first."""
    withheld: frozenset[str]
    """Its blocked and sensitive words."""


def read_edition(number: int) -> Edition:
    """Today's words, or an earlier edition's, which is kept as its differences from today's."""
    tiers = [read_tier(tier) for tier in (1, 2, 3, 4)]
    withheld = read_list("blocked") | read_list("sensitive")
    if number == EDITION:
        return Edition(tiers, withheld)
    text = (DATA / "editions" / f"{number}.txt").read_text(encoding="utf-8")
    changes = [line.split() for line in text.upper().splitlines() if not line.startswith("#")]
    lacked = {word for change, word, *_ in changes if change == "LACKED"}
    tiers = [[word for word in tier if word not in lacked] for tier in tiers]
    for change, word, *place in changes:
        if change == "HAD":
            tiers[int(place[0]) - 1].insert(int(place[1]), word)
    turned = {word for change, word, *_ in changes if change in ("SHOWED", "WITHHELD")}
    return Edition(tiers, withheld ^ turned)
