"""What each command and draft does, and when it is refused."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from parlour.errors import RuleError
from parlour.games.commands import Again, SetOptions, Start
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.rules.guessing import cascade, judge_guess
from parlour.games.game import Context, Drafted, Event
from parlour.games.manhunt.model import events
from parlour.games.manhunt.model.commands import JoinSquad, ManhuntCommand, Shuffle
from parlour.games.manhunt.model.options import Options
from parlour.games.manhunt.model.squad import Squad
from parlour.games.manhunt.model.state import State
from parlour.games.manhunt.rules.race import guesses_left, is_chasing
from parlour.games.manhunt.rules.squads import join_squad, manned, shuffle
from parlour.games.table import PlayerId

_WORDS_REMEMBERED = 400
"""Those of about sixty games."""


def create(options: Mapping[str, Any]) -> Sequence[Event]:
    return [events.OptionsSet(options=Options().changed(options))]


def carry_over(state: State) -> Sequence[Event]:
    words = (*state.retired, *(sheet.word for sheet in state.crossword.sheets))
    played = {player: state.streaks.get(player, 0) + 1 for player in state.roster}
    streaks = played if state.result else dict(state.streaks)
    return [
        events.OptionsSet(options=state.options),
        events.Remembered(words=words[-_WORDS_REMEMBERED:], streaks=streaks),
        *(
            events.Enlisted(player=player, squad=squad, chosen=player in state.settled)
            for player, squad in state.roster.items()
        ),
    ]


def decide(
    state: State, player: PlayerId, command: ManhuntCommand, context: Context
) -> Sequence[Event]:
    match command:
        case Guess():
            return _guess(state, player, command, context)
        case Pass():
            return [events.Forfeited(squad=_squad_to_guess(state, player).id, player=player)]
        case JoinSquad():
            return join_squad(state, player, command.squad)
    context.table.require_host(player)
    state.moment().require("over" if isinstance(command, Again) else "lobby")
    match command:
        case SetOptions():
            return [events.OptionsSet(options=state.options.changed(command.options))]
        case Shuffle():
            return shuffle(state, context)
        case Start() if len(manned(state)) < 2:
            raise RuleError("needs_rival", "Manhunt needs two squads, with somebody in each.")
        case Start():
            return [events.Started(squads=manned(state))]
        case Again():
            return ()


def read_draft(state: State, player: PlayerId, draft: GuessDraft, _context: Context) -> Drafted:
    squad = _own_squad(state, player)
    mates = tuple(other for other in state.members(squad.id) if other != player)
    return Drafted(public=False, teammates=mates, preview=add_up(squad.crossword, draft))


def _own_squad(state: State, player: PlayerId) -> Squad:
    state.moment().require("playing")
    if (squad := state.squad_of(player)) is None:
        raise RuleError("not_detective", "You are watching this game.")
    return squad


def _squad_to_guess(state: State, player: PlayerId) -> Squad:
    squad = _own_squad(state, player)
    if not is_chasing(state, squad):
        raise RuleError("chase_over", "Your squad’s chase is over. The others are finishing.")
    if not guesses_left(state, squad):
        raise RuleError("no_guesses", "Your squad is done for this round. Keep that for the next.")
    return squad


def _guess(state: State, player: PlayerId, guess: Guess, context: Context) -> Sequence[Event]:
    """A word that is all proved cracks at once, so that it counts towards this very guess."""
    squad = _squad_to_guess(state, player)
    guessed, *cracks = judge_guess(squad.crossword, player, guess, context)
    crossword = reduce(Crossword.after, cracks, squad.crossword.after(guessed))
    while free := cascade(crossword):
        cracks.append(free)
        crossword = crossword.after(free)
    tried = events.Tried(squad=squad.id, guess=guessed, cracks=tuple(cracks))
    if squad.score + sum(crack.points for crack in cracks) < state.house_score:
        return [tried]
    return [tried, events.Arrested(squad=squad.id, player=player)]
