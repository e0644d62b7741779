"""Scoring a round's answers, and finding the best that could have been given."""

from collections.abc import Iterable

from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.letters_numbers.model.reveal import DefinedWord, Result, Reveal
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import conundrum, letters, numbers
from parlour.games.letters_numbers.puzzles.anagrams import (
    best_everyday_word,
    best_words,
    showable_words,
)
from parlour.games.letters_numbers.puzzles.solver import solve_numbers
from parlour.games.letters_numbers.puzzles.sums import evaluate_sum
from parlour.games.table import PlayerId
from parlour.words.definitions import definition
from parlour.words.lexicon import EVERYDAY, Lexicon

_WORDS_SHOWN = 5
_BEATEN = "Only the best answer scores."


def judge(state: State, round_: Round, lexicon: Lexicon) -> Reveal:
    """Everything that the reveal of a round shows."""
    results = [_result(round_, player, lexicon) for player in state.contestants(round_)]
    results.sort(key=lambda result: (_merit(result), result.text is not None), reverse=True)
    if state.options.tv_rules:
        results = [_unless_beaten(result, results[0]) for result in results]

    if round_.kind == "letters":
        return _reveal_words(tuple(results), round_.letters, lexicon)
    if round_.kind == "conundrum":
        return Reveal(
            results=tuple(results), maximum=conundrum.POINTS, words=_defined([round_.word])
        )
    solution = solve_numbers(round_.numbers, round_.target)
    maximum = numbers.points(abs(solution.value - round_.target))
    return Reveal(results=tuple(results), maximum=maximum, solution=solution)


def is_sound(result: Result) -> bool:
    """Whether an answer broke no rule, even if it was beaten or too far off to score."""
    return result.points > 0 or result.value is not None or result.reason == _BEATEN


def _reveal_words(results: tuple[Result, ...], tiles: str, lexicon: Lexicon) -> Reveal:
    longest, everyday = best_words(tiles, lexicon), best_everyday_word(tiles, lexicon)
    # Of words that nobody knows, one that can be explained makes the better headline.
    longest.sort(key=lambda word: lexicon.tier(word) > EVERYDAY and definition(word) is None)
    familiar = [everyday] if everyday and everyday not in longest else []
    best = longest[: _WORDS_SHOWN - len(familiar)]
    shorter = showable_words(tiles, len(best[0]) - 1, lexicon) if best else []
    runners_up = list(dict.fromkeys(familiar + shorter))[: _WORDS_SHOWN - len(best)]
    # A player may beat the best words with one that is playable but never shown.
    scores = [*map(letters.points, best), *(result.points for result in results)]
    return Reveal(
        results=results,
        maximum=max(scores, default=0),
        words=_defined(best),
        runners_up=_defined(sorted(runners_up, key=len, reverse=True)),
    )


def _result(round_: Round, player: PlayerId, lexicon: Lexicon) -> Result:
    if player not in round_.answers:
        return Result(player=player, reason="No answer.")
    answer = Result(player=player, text=(text := round_.answers[player].text))
    if round_.kind == "numbers":
        return _judge_sum(answer, text, round_)
    if round_.kind == "letters":
        reason, points = _word_problem(text, round_.letters, lexicon), letters.points(text)
    else:
        reason, points = None if text == round_.word else "Not the word.", conundrum.POINTS
    return replace(answer, reason=reason, points=0 if reason else points)


def _word_problem(word: str, tiles: str, lexicon: Lexicon) -> str | None:
    if problem := letters.tile_problem(word, tiles):
        return problem
    if len(word) < letters.SHORTEST_WORD:
        return "A word needs two letters or more."
    return None if word in lexicon else "Not in the dictionary."


def _judge_sum(answer: Result, text: str, round_: Round) -> Result:
    try:
        value = evaluate_sum(text, round_.numbers)
    except RuleError as error:
        return replace(answer, reason=error.message)
    distance = abs(value - round_.target)
    points = numbers.points(distance)
    reason = None if points else "Too far off."
    return replace(answer, value=value, distance=distance, points=points, reason=reason)


def _merit(result: Result) -> tuple[int, bool, int]:
    """Of two sums that earn the same points, the nearer is the better."""
    return result.points, result.distance is not None, -(result.distance or 0)


def _unless_beaten(result: Result, best: Result) -> Result:
    if result.points and _merit(result) < _merit(best):
        return replace(result, points=0, reason=_BEATEN)
    return result


def _defined(words: Iterable[str]) -> tuple[DefinedWord, ...]:
    return tuple(DefinedWord(word, definition(word)) for word in words)
