"""How a guess is answered."""

from parlour.errors import RuleError

BOX = "B"
LINE = "L"
MISS = "."


def mark_guess(guess: str, answer: str) -> str:
    """Mark each letter of a guess: `B` in the right place, `L` elsewhere, `.` a miss.

    Boxes are given first, then lines from the left, and no letter is marked more often than the
    answer holds it. Case is ignored. Raises `RuleError` if the lengths differ.

    >>> mark_guess("STREET", "TRAVEL")
    '.LL.B.'
    """
    guess, answer = guess.upper(), answer.upper()
    require_length(guess, len(answer))
    unclaimed = [true for tried, true in zip(guess, answer, strict=True) if tried != true]
    marks = ""
    for tried, true in zip(guess, answer, strict=True):
        if tried == true:
            marks += BOX
        elif tried in unclaimed:
            unclaimed.remove(tried)
            marks += LINE
        else:
            marks += MISS
    return marks


def require_length(guess: str, length: int) -> None:
    """Raise `RuleError` unless the guess has this many letters."""
    if len(guess) != length:
        raise RuleError(
            "wrong_length", f"That word has {length} letters, and your guess has {len(guess)}."
        )
