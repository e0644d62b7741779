"""What was done well in a game, for the night's awards."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from parlour.games.letters_numbers.model.reveal import Result
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.rules.scoring.judging import is_sound
from parlour.games.placing import Feat
from parlour.games.table import PlayerId
from parlour.millis import MINUTE, SECOND, Millis

_LAST_MOMENTS = 5 * SECOND


class _Answer(NamedTuple):
    """A sound answer."""

    round: Round
    result: Result
    text: str
    taken: Millis
    """How long the clock had run."""


class _Claim(NamedTuple):
    merit: int
    text: str


_Claims: TypeAlias = Iterator[_Claim]


def feats(state: State) -> list[Feat]:
    """Each placed player's best of each title. Any sound answer earns one of the first three."""
    answers = {player: list(_sound_answers(state, player)) for player in state.ranks}
    return [
        Feat(player=player, title=title, text=best.text, merit=best.merit)
        for title, claims in _TITLES.items()
        for player in answers
        if (best := max(claims(answers[player]), default=None))
    ]


def _sound_answers(state: State, player: PlayerId) -> Iterator[_Answer]:
    for played in state.rounds:
        if (result := played.result(player)) and is_sound(result):
            sent = played.answers[player]
            yield _Answer(played, result, sent.text, sent.at - played.since)


def _words(answers: list[_Answer]) -> _Claims:
    for answer in answers:
        if answer.round.kind == "letters":
            yield _Claim(len(answer.text), f"found {answer.text}")


def _conundrums(answers: list[_Answer]) -> _Claims:
    for answer in answers:
        if answer.round.kind == "conundrum":
            yield _Claim(-answer.taken, f"unscrambled {answer.text} in {_seconds(answer.taken)}")


def _sums(answers: list[_Answer]) -> _Claims:
    """The nearer the better and, of two as near, the quicker. A minute is as slow as any."""
    for round_, result, _, taken in answers:
        if (distance := result.distance) is not None:
            landed = f"came within {distance} of" if distance else "hit"
            yield _Claim(
                -(distance * MINUTE + min(taken, MINUTE - 1)),
                f"{landed} {round_.target} in {_seconds(taken)}",
            )


def _lone_bests(answers: list[_Answer]) -> _Claims:
    for round_, result, text, _ in answers:
        rivals = [round_.points(each) or 0 for each in round_.contestants if each != result.player]
        if round_.kind != "conundrum" and rivals and (lead := result.points - max(rivals)) > 0:
            means = text if round_.kind == "letters" else f"a total of {result.value}"
            yield _Claim(lead, f"beat the whole table with {means}")


def _last_moments(answers: list[_Answer]) -> _Claims:
    for round_, result, _, taken in answers:
        if round_.deadline is None:
            continue
        spare = round_.deadline - round_.since - taken
        if result.points and spare <= _LAST_MOMENTS:
            yield _Claim(-spare, f"scored {result.points} with {_seconds(spare)} to spare")


def _first_moments(answers: list[_Answer]) -> _Claims:
    for round_, result, _, taken in answers:
        early = taken < round_.length / 2
        if result.points and early and round_.kind != "conundrum":
            yield _Claim(-taken, f"scored {result.points} after only {_seconds(taken)}")


def _runs(answers: list[_Answer]) -> _Claims:
    scored = {answer.round.number for answer in answers if answer.result.points}
    run = 0
    for number in sorted(scored):
        run = run + 1 if number - 1 in scored else 1
        if run > 1:
            yield _Claim(run, f"scored in {run} rounds running")


def _seconds(time: Millis) -> str:
    seconds = max(0.1, round(time / SECOND, 1))
    return f"{seconds:g} second{'' if seconds == 1 else 's'}"


_TITLES: dict[str, Callable[[list[_Answer]], _Claims]] = {
    "Longest word": _words,
    "Fastest conundrum": _conundrums,
    "Sharpest sum": _sums,
    "Out in front": _lone_bests,
    "Nerves of steel": _last_moments,
    "Quick off the mark": _first_moments,
    "On a roll": _runs,
}
