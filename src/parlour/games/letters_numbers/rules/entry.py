"""An answer in the making, and what its author is told about it."""

import unicodedata
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from parlour.errors import RuleError
from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.model.state import Round
from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.letters_numbers.puzzles.conundrum import LONGEST
from parlour.games.letters_numbers.puzzles.sums import MAX_LENGTH, check_limits, work_through

Positions: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=0, lt=LONGEST)], ...], Meta(max_length=LONGEST)
]


class EntryDraft(Struct, frozen=True, kw_only=True):
    """What a player has typed. The rules read only `text`; the rest redraws their screen."""

    text: Annotated[str, Meta(max_length=MAX_LENGTH)]
    taps: Positions = ()
    """Which tile each letter came from."""
    order: Positions = ()
    """The tiles as the player has shuffled them."""
    changing: bool = False
    """Whether the player has gone back to change an answer."""


class Preview(Struct, frozen=True, kw_only=True):
    """What can be said of an entry without a dictionary."""

    problem: str | None = None
    unfinished: bool = False
    """Whether the problem is only that there is more to type."""
    steps: tuple[int, ...] = ()
    """The result of each sound step of a sum."""
    value: int | None = None
    distance: int | None = None
    points: int | None = None
    """What a sum would earn, or what a word would if the dictionary has it."""


def tidy(text: str, kind: RoundKind) -> str:
    """An answer as it is kept and shown. Raises `RuleError` if it is beyond the limits."""
    check_limits(text)
    if kind != "numbers":
        word = "".join(unicodedata.normalize("NFKC", text).upper().split())
        return "".join(filter(str.isprintable, word))[:MAX_LENGTH]
    return "\n".join(map(_spaced, text.splitlines())).strip()


def preview(text: str, round_: Round) -> Preview:
    steps: list[int] = []
    try:
        text = tidy(text, round_.kind)
        if round_.kind != "numbers":
            return _preview_word(text, round_)
        for result in work_through(text, round_.numbers):
            steps.append(result)  # noqa: PERF402 - the steps before a faulty one are wanted too
    except RuleError as error:
        unfinished = error.code == "unfinished"
        return Preview(problem=error.message, unfinished=unfinished, steps=tuple(steps))
    distance = abs(steps[-1] - round_.target)
    return Preview(
        steps=tuple(steps), value=steps[-1], distance=distance, points=numbers.points(distance)
    )


def _spaced(line: str) -> str:
    """What cannot be shown becomes a space: dropping it would run two numbers together."""
    return " ".join("".join(each if each.isprintable() else " " for each in line).split())


def _preview_word(word: str, round_: Round) -> Preview:
    if problem := letters.tile_problem(word, round_.letters or round_.scramble):
        return Preview(problem=problem)
    scorable = round_.kind == "letters" and len(word) >= letters.SHORTEST_WORD
    return Preview(points=letters.points(word) if scorable else None)
