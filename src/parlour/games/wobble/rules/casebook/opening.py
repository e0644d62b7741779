"""Turning to the Casebook in a lobby, and keeping that lobby ready for the next case."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from parlour.games.game import Event
from parlour.games.wobble.model.casebook import CaseOpened, Standing, StandingSet, WordsRetired
from parlour.games.wobble.model.commands import OpenCasebook
from parlour.games.wobble.model.events import OptionsSet, Unseated
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.cases import case_numbered
from parlour.games.wobble.rules.casebook.dial import FIRST_LEVELS, options_at

_NEWCOMERS = Standing(level=FIRST_LEVELS["beginners"])
_RETIRED = 2000
"""How many of the room's words are remembered: those of about two hundred games."""


def case_options(state: State, played_as: Options) -> Options:
    """The options of the table's next case."""
    return options_at((state.standing or _NEWCOMERS).level, played_as)


def open_casebook(state: State, choice: OpenCasebook, played_as: Options) -> Sequence[Event]:
    """Every case is against the house, so a person in the chair gives it up."""
    standing = state.standing or _NEWCOMERS
    if choice.standing:
        standing = Standing(**asdict(choice.standing))
    if choice.experience:
        standing = replace(standing, level=FIRST_LEVELS[choice.experience], evidence=0)
    chair = state.seats.chair
    return [
        *([] if chair == HOUSE else [Unseated(player=chair)]),
        StandingSet(standing=standing),
        OptionsSet(options=options_at(standing.level, played_as)),
    ]


def prepare_case(state: State) -> Sequence[Event]:
    """Bring a Casebook lobby up to date. If a person has taken the chair, it is house rules."""
    options = state.options
    if state.phase != "lobby" or not options.casebook:
        return ()
    if state.seats.chair != HOUSE:
        return [OptionsSet(options=Options().played_as(options))]
    if state.standing is None or options != case_options(state, options):
        return open_casebook(state, OpenCasebook(), options)
    number = state.standing.cases + 1
    is_open = state.case is not None and state.case.number == number
    return () if is_open else [CaseOpened(case=case_numbered(number))]


def keep_casebook(state: State) -> Sequence[Event]:
    """For the next lobby. The words of every game are retired, whether or not it was a case."""
    words = words_used(state)[-_RETIRED:]
    return [
        *([StandingSet(standing=state.standing)] if state.standing else ()),
        *([WordsRetired(words=words)] if words else ()),
    ]


def words_used(state: State) -> tuple[str, ...]:
    """Tonight's words, this game's included. Those are secret."""
    return (*state.retired, *(sheet.word for sheet in state.crossword.sheets))
