"""The options of an Even match, and how the host's changes move a lobby between presets."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.games.game import Event
from parlour.games.table import Table
from parlour.games.wobble.model.commands import OpenCasebook
from parlour.games.wobble.model.events import OptionsSet
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.opening import open_casebook
from parlour.games.wobble.rules.seat_changes import connected_detectives

_EVEN_MATCH_BY_GUESSES = {
    2: Options(skill="fiendish", words="per-guess", board=15, target=52),
    # With a word for each guess, three sharp guesses win either at once or nearly always.
    3: Options(skill="fiendish", words=4, board=15, target=128),
}
_EVEN_TARGET_WITH_POWERS = {1: 70, 2: 52, 3: 106, 4: 92}
"""By the number of detectives: each one's card adds a trigger, and so more charges."""


def even_match(detectives: int, *, powers: bool = False) -> Options:
    """The options that give a sharp team of this size about three wins in five."""
    options = _EVEN_MATCH_BY_GUESSES[Options().guesses_for(detectives)]
    if powers:
        return replace(options, powers=True, target=_EVEN_TARGET_WITH_POWERS[max(detectives, 1)])
    return options


def even_as(played_as: Options, detectives: int) -> Options:
    return even_match(detectives, powers=played_as.powers).played_as(played_as)


def set_options(state: State, wanted: Options, table: Table) -> Sequence[Event]:
    """The host's change. A preset lasts through those that are the table's own to make."""
    before, detectives = state.options, len(connected_detectives(state, table))
    same_odds = wanted == before.played_as(wanted)
    if wanted.casebook and (same_odds or not before.casebook):
        return open_casebook(state, OpenCasebook(), wanted)
    even = even_as(wanted, detectives)
    if wanted == even or (same_odds and before == even_as(before, detectives)):
        return [OptionsSet(options=even, even=True)]
    return [OptionsSet(options=replace(wanted, casebook=False))]


def follow_table(state: State, table: Table) -> Sequence[OptionsSet]:
    """Keep a lobby's Even match even, as detectives come and go."""
    if state.phase != "lobby" or not state.even:
        return ()
    even = even_as(state.options, len(connected_detectives(state, table)))
    return () if even == state.options else [OptionsSet(options=even, even=True)]
