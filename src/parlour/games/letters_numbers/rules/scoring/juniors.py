"""A junior's allowance. It never lifts an answer above the best that there was."""

from msgspec.structs import replace

from parlour.games.letters_numbers.model.reveal import Result, Reveal
from parlour.games.letters_numbers.model.state import Round
from parlour.games.letters_numbers.puzzles import numbers
from parlour.games.table import PlayerId

EXTRA_POINTS = 2
NEARER = 10


def clue(round_: Round, player: PlayerId) -> str | None:
    """How the conundrum begins, for a junior who is trying to solve it."""
    solving = round_.stage == "thinking" and player in round_.contestants
    return _opening(round_) or None if solving and player in round_.juniors else None


def counted_distance(result: Result, round_: Round, best: Reveal) -> int | None:
    """How far from the target a sum is taken to be."""
    if result.distance is None or best.solution is None or result.player not in round_.juniors:
        return result.distance
    return max(result.distance - NEARER, abs(best.solution.value - round_.target))


def with_allowance(result: Result, round_: Round, best: Reveal) -> Result:
    """A result as it stands once any allowance has been made."""
    if result.player not in round_.juniors:
        return result
    distance = counted_distance(result, round_, best)
    if distance is not None and distance != result.distance and numbers.points(distance):
        points = numbers.points(distance)
        allowance = f"counts as {distance} away" if distance else "counts as spot on"
    elif round_.kind == "letters" and 0 < result.points < best.maximum:
        points = min(result.points + EXTRA_POINTS, best.maximum)
        allowance = f"+{points - result.points}"
    elif round_.kind == "conundrum" and result.points:
        points, allowance = result.points, f"{_opening(round_)} was given"
    else:
        return result
    return replace(
        result, points=points, reason=None, bonus=points - result.points, allowance=allowance
    )


def _opening(round_: Round) -> str:
    """The first third of a conundrum, which is three letters unless it is a pack's."""
    return round_.word[: len(round_.word) // 3]
