"""Every round of a finished game, for its ending."""

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.model.reveal import Result, Reveal
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import letters
from parlour.games.letters_numbers.rules.scoring.judging import is_sound
from parlour.games.table import PlayerId


class RecapAnswer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A `Result` without the fields that say nothing, since there may be eight hundred."""

    player: PlayerId
    points: int
    text: str | None = None
    reason: str | None = None
    value: int | None = None
    distance: int | None = None
    team: int | None = None
    bonus: int = 0
    allowance: str | None = None


class RecapRound(Struct, frozen=True, kw_only=True):
    number: int
    kind: RoundKind
    tie_break: bool
    letters: str
    numbers: tuple[int, ...]
    target: int | None
    scramble: str
    best: str | None
    """The best word or sum that there was. Null if the letters make no word."""
    best_value: int | None
    """What that sum comes to."""
    maximum: int
    found_by: tuple[PlayerId, ...]
    """Those who did as well as that, with no allowance in their points."""
    answers: tuple[RecapAnswer, ...]


def show_recap(state: State) -> tuple[RecapRound, ...]:
    """Empty until the game is over."""
    rounds = state.rounds if state.phase == "over" else ()
    return tuple(_show_round(state, each, each.reveal) for each in rounds if each.reveal)


def _show_round(state: State, round_: Round, reveal: Reveal) -> RecapRound:
    solution = reveal.solution
    return RecapRound(
        number=round_.number,
        kind=round_.kind,
        tie_break=round_.number > len(state.plan),
        letters=round_.letters,
        numbers=round_.numbers,
        target=round_.target or None,
        scramble=round_.scramble,
        best=solution.expression if solution else next((w.word for w in reveal.words), None),
        best_value=solution.value if solution else None,
        maximum=reveal.maximum,
        found_by=tuple(each.player for each in reveal.results if _is_best(each, round_, reveal)),
        answers=tuple(map(_show_answer, reveal.results)),
    )


def _is_best(result: Result, round_: Round, reveal: Reveal) -> bool:
    if result.text is None or not is_sound(result):
        return False
    if reveal.solution:
        return result.distance == abs(reveal.solution.value - round_.target)
    return round_.kind == "conundrum" or letters.points(result.text) == reveal.maximum


def _show_answer(result: Result) -> RecapAnswer:
    fields = {name: getattr(result, name) for name in RecapAnswer.__struct_fields__}
    answer = RecapAnswer(**fields)
    return answer if answer.text else replace(answer, reason=None)
