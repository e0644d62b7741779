"""How a drill begins, goes from round to round, and tells a miss."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import islice
from typing import Any

from parlour.errors import RuleError
from parlour.games.commands import Again, SetOptions, change_options
from parlour.games.drill import Practised
from parlour.games.game import Context, Event, Moment
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.commands import AnyCommand, Ready, Unready
from parlour.games.letters_numbers.model.evolve import evolve as evolve_round
from parlour.games.letters_numbers.model.options import Options, RoundKind
from parlour.games.letters_numbers.model.state import Round
from parlour.games.letters_numbers.practice import making
from parlour.games.letters_numbers.practice.model import (
    Continued,
    Drill,
    DrillSettings,
    Progress,
    Returned,
    SettingsChanged,
)
from parlour.games.letters_numbers.puzzles import letters
from parlour.games.letters_numbers.puzzles.anagrams import best_everyday_word
from parlour.games.letters_numbers.rules.tiles.dealing import start_clock
from parlour.games.letters_numbers.solo import rounds
from parlour.games.table import PlayerId, Table
from parlour.millis import MINUTE, Millis
from parlour.words.lexicon import Lexicon

_SECONDS = 30
_MOST_RETURNS = 20
_LONGEST_REST = 6 * 60 * MINUTE
"""A page that is left open for days must begin another drill, which knows what has fallen due."""


def begin(
    kind: RoundKind,
    player: PlayerId,
    options: Mapping[str, Any],
    due: Sequence[str],
    lexicon: Lexicon,
) -> list[Event]:
    settings = change_options(DrillSettings(), options, {})
    _require_words(kind, lexicon)
    fit = islice((word for word in due if making.can_return(kind, word, lexicon)), _MOST_RETURNS)
    return _opening(Progress(kind=kind, settings=settings, due=tuple(fit)), player)


def carry_over(drill: Drill) -> list[Event]:
    return _opening(drill.progress, *drill.state.seats)


def decide(
    drill: Drill, player: PlayerId, command: AnyCommand, context: Context
) -> Sequence[Event]:
    round_ = drill.state.round
    match command:
        case SetOptions():
            return _change_settings(drill, command.options, context)
        case Again():
            if round_ and context.table.wall_time(context.now) - round_.since > _LONGEST_REST:
                raise RuleError("drill_over", "This drill was left for hours. Begin another.")
            _require_words(drill.progress.kind, context.lexicon)
            return []
        case Ready() | Unready() if round_ and round_.stage == "reveal":
            raise RuleError("too_late", "Too late: the round is over.")
        case _:
            return rounds.decide(drill.state, player, command, context)


def advance(drill: Drill, context: Context) -> Sequence[Event]:
    state = drill.state
    is_here = any(map(context.table.is_connected, state.seats))
    if state.round is None:
        is_ready = is_here and making.can_deal(drill.progress.kind, context.lexicon)
        return _deal(drill, context) if is_ready else ()
    if not (revealed := rounds.reveal(state, context)):
        return ()
    if not (is_here or state.round.answers):
        return revealed  # Walking away costs nothing.
    played = reduce(evolve_round, revealed, state).rounds[-1]
    return [*revealed, _report(played, drill.returned, context.lexicon)]


def moment(drill: Drill) -> Moment:
    """From a reveal on it is in its lobby, which is where a room takes up a newer dictionary."""
    if (round_ := drill.state.round) is None:
        return Moment("lobby")
    return Moment("lobby" if round_.reveal else "playing", drill.number, round_.stage)


def wake_at(drill: Drill, _table: Table) -> Millis | None:
    round_ = drill.state.round
    return round_.deadline if round_ and round_.stage == "thinking" else None


def _opening(progress: Progress, player: PlayerId) -> list[Event]:
    return [Continued(progress), _options(progress.kind, progress.settings), events.Seated(player)]


def _options(kind: RoundKind, settings: DrillSettings) -> events.OptionsSet:
    return events.OptionsSet(Options(rounds=kind[0].upper(), seconds=_SECONDS * settings.clock))


def _require_words(kind: RoundKind, lexicon: Lexicon) -> None:
    if not making.can_deal(kind, lexicon):
        raise RuleError("no_conundrum", "This dictionary has no word fit for a conundrum.")


def _change_settings(drill: Drill, changes: Mapping[str, Any], context: Context) -> list[Event]:
    """The clock starts afresh or stops at once. A grade is for the rounds to come."""
    before = drill.progress.settings
    after = change_options(before, changes, {})
    if after.clock == before.clock:
        return [SettingsChanged(after)]
    options = _options(drill.progress.kind, after)
    state = evolve_round(drill.state, options)
    is_thinking = state.round is not None and state.round.stage == "thinking"
    return [
        SettingsChanged(after),
        options,
        *([start_clock(state, context)] if is_thinking else []),
    ]


def _deal(drill: Drill, context: Context) -> list[Event]:
    """Every second round is a return, for as long as any is due."""
    progress, lexicon, random = drill.progress, context.lexicon, context.random
    due = progress.due if drill.number % 2 == 0 else ()
    if word := next(
        (word for word in due if making.can_return(progress.kind, word, lexicon)), None
    ):
        tiles = making.made_of(progress.kind, word, lexicon, random)
        return [Returned(word), *rounds.start(drill.state, tiles, context)]
    return [*rounds.start(drill.state, making.fresh(progress, lexicon, random), context)]


def _report(round_: Round, returned: str | None, lexicon: Lexicon) -> Practised:
    """In a letters round, any word that is as long as the one to find will do."""
    assert round_.reveal is not None
    points, maximum = sum(each.points for each in round_.reveal.results), round_.reveal.maximum
    if round_.kind == "conundrum":
        return Practised(points, maximum, round_.word, found=points > 0)
    if round_.kind == "letters" and (
        word := returned or best_everyday_word(round_.letters, lexicon)
    ):
        return Practised(points, maximum, word, found=points >= letters.points(word))
    return Practised(points, maximum)
