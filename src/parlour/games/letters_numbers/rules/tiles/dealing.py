"""Opening a round, and starting its clock once it has its tiles."""

from parlour.games.game import Context
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import numbers
from parlour.games.letters_numbers.rules.attendance import is_attended
from parlour.games.letters_numbers.rules.tiles import picking
from parlour.games.letters_numbers.rules.tiles.pack_words import hide_word
from parlour.games.table import PlayerId
from parlour.millis import SECOND


def open_round(
    state: State, kind: RoundKind, contestants: tuple[PlayerId, ...], context: Context
) -> list[AnyEvent]:
    def opened(picker: PlayerId | None = None) -> events.RoundOpened:
        return events.RoundOpened(kind, contestants, picker, context.now)

    if state.options.typed_tiles:
        return [opened()]
    if kind == "conundrum":
        return [opened(), picking.draw_conundrum(state, context), start_clock(state, context)]
    if kind == "letters" and (tiles := hide_word(state, context)):
        return [opened(), tiles, start_clock(state, context)]
    return [opened(picking.next_picker(state, context.table))]


def advance_picking(state: State, round_: Round, context: Context) -> list[AnyEvent]:
    """Start the clock if the tiles are all out, or draw the rest for a picker who will not."""
    if not picking.choices(state, round_):
        clock = start_clock(state, context)
        if round_.kind == "numbers" and not round_.target:
            return [events.TargetSet(context.random.choice(numbers.TARGETS)), clock]
        return [clock]
    if state.options.typed_tiles or not is_attended(context.table):
        return []
    abandoned = round_.is_overdue(context.now) or not context.table.is_connected(round_.picker)
    return picking.finish(state, context) if abandoned else []


def start_clock(state: State, context: Context) -> events.ClockStarted:
    seconds = state.options.seconds
    return events.ClockStarted(context.now, context.now + seconds * SECOND if seconds else None)
