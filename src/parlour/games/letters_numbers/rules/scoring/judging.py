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
from parlour.games.letters_numbers.rules.scoring import juniors
from parlour.games.table import PlayerId
from parlour.words.definitions import definition
from parlour.words.lexicon import EVERYDAY, Lexicon

_WORDS_SHOWN = 5
_UNLISTED = "Not in the dictionary."
_BEATEN = "Only the best answer scores."


def judge(state: State, round_: Round, lexicon: Lexicon) -> Reveal:
    """Everything that the reveal of a round shows."""
    plain = tuple(_result(round_, player, lexicon) for player in state.contestants(round_))
    best = _best_possible(round_, plain, lexicon)

    def merit(result: Result) -> tuple[int, bool, int]:
        """Of two sums that earn the same points, the nearer is the better."""
        distance = juniors.counted_distance(result, round_, best)
        return result.points, distance is not None, -(distance or 0)

    results = [juniors.with_allowance(result, round_, best) for result in plain]
    results.sort(key=lambda result: (merit(result), result.text is not None), reverse=True)
    if state.options.who_scores == "best":
        results = [_beaten(each) if merit(each) < merit(results[0]) else each for each in results]
    return replace(best, results=tuple(results))


def is_sound(result: Result) -> bool:
    """Whether an answer broke no rule, even if it was beaten or too far off to score."""
    return result.points > 0 or result.value is not None or result.reason == _BEATEN


def _best_possible(round_: Round, results: tuple[Result, ...], lexicon: Lexicon) -> Reveal:
    if round_.kind == "letters":
        return reveal_words(round_.letters, lexicon, round_.pack_word, results)
    if round_.kind == "conundrum":
        word = next((each.text for each in results if each.text and each.points), round_.word)
        shown = word if lexicon.is_showable(word) else round_.word
        return Reveal(results=results, maximum=conundrum.POINTS, words=_defined([shown]))
    solution = solve_numbers(round_.numbers, round_.target)
    maximum = numbers.points(abs(solution.value - round_.target))
    return Reveal(results=results, maximum=maximum, solution=solution)


def reveal_words(
    tiles: str, lexicon: Lexicon, hidden: str = "", results: tuple[Result, ...] = ()
) -> Reveal:
    """The longest words, always with the best everyday one and the pack's `hidden` word."""
    longest, everyday = best_words(tiles, lexicon), best_everyday_word(tiles, lexicon)
    # Of words that nobody knows, one that can be explained makes the better headline.
    longest.sort(key=lambda word: lexicon.tier(word) > EVERYDAY and definition(word) is None)
    if hidden and all(len(hidden) >= len(word) for word in longest):
        longest = [hidden, *(w for w in longest if len(w) == len(hidden) and w != hidden)]
    familiar = [word for word in dict.fromkeys((hidden, everyday)) if word and word not in longest]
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
    team = round_.teams.get(player)
    if player not in round_.answers:
        return Result(player=player, team=team, reason="No answer.")
    answer = Result(player=player, team=team, text=(text := round_.answers[player].text))
    if round_.kind == "numbers":
        return _judge_sum(answer, text, round_)
    if round_.kind == "letters":
        reason, points = _word_problem(text, round_.letters, lexicon), letters.points(text)
    else:
        reason, points = None if round_.is_solved_by(text) else "Not the word.", conundrum.POINTS
    return replace(
        answer, reason=reason, unlisted=reason == _UNLISTED, points=0 if reason else points
    )


def _word_problem(word: str, tiles: str, lexicon: Lexicon) -> str | None:
    if problem := letters.tile_problem(word, tiles):
        return problem
    if len(word) < letters.SHORTEST_WORD:
        return "A word needs two letters or more."
    return None if word in lexicon else _UNLISTED


def _judge_sum(answer: Result, text: str, round_: Round) -> Result:
    try:
        value = evaluate_sum(text, round_.numbers)
    except RuleError as error:
        return replace(answer, reason=error.message)
    distance = abs(value - round_.target)
    points = numbers.points(distance)
    reason = None if points else "Too far off."
    return replace(answer, value=value, distance=distance, points=points, reason=reason)


def _beaten(result: Result) -> Result:
    return replace(result, points=0, bonus=0, reason=_BEATEN) if result.points else result


def _defined(words: Iterable[str]) -> tuple[DefinedWord, ...]:
    return tuple(DefinedWord(word, definition(word)) for word in words)
