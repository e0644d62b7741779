"""The Murder's culprits, weapons and places, and the story that is told of them."""

from collections import Counter
from functools import cache
from importlib.resources import files
from random import Random
from typing import Literal, TypeAlias

from parlour.games.dailies.model.puzzle import Charge

ListName: TypeAlias = Literal["culprits", "weapons", "places"]

LISTS: tuple[ListName, ...] = ("culprits", "weapons", "places")
LINEUP_SIZE = 6

_STORIES = (
    "It was the {culprit}, {where}, with the {weapon}, {motive}.",
    "While the town slept, the {culprit} waited {where} with the {weapon}, {motive}.",
    "The {culprit} slipped away from supper and struck {where} with the {weapon}, {motive}.",
    "As the church clock chimed, the {culprit} took up the {weapon} {where}, {motive}.",
    "Under cover of the fog, the {culprit} used the {weapon} {where}, {motive}.",
    "Nobody suspected the {culprit}, who did it {where} with the {weapon}, {motive}.",
)


@cache
def usable_words(name: ListName) -> list[str]:
    """A list's words in upper case, but for those of a length too rare to fill a line-up."""
    words = [line.split()[-1].upper() for line in _lines(name)]
    lengths = Counter(map(len, words))
    return [word for word in words if lengths[len(word)] >= LINEUP_SIZE]


def tell_story(solution: Charge, random: Random) -> str:
    culprit, weapon, place = map(str.lower, solution)
    where = next(line for line in _lines("places") if line.endswith(f" {place}"))
    motive = random.choice(_lines("motives"))
    return random.choice(_STORIES).format(
        culprit=culprit, weapon=weapon, where=where, motive=motive
    )


@cache
def _lines(name: str) -> list[str]:
    text = (files(__package__) / "data" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
