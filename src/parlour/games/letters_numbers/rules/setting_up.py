"""What the host arranges: the options, the teams and who is a junior."""

from collections.abc import Mapping
from typing import Any

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.commands import SetJunior, SetTeam
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.options import Options
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.rules import teams
from parlour.games.letters_numbers.rules.tiles.pack_words import words_used


def create(options: Mapping[str, Any]) -> list[AnyEvent]:
    return [events.OptionsSet(Options().changed(options))]


def carry_over(state: State) -> list[AnyEvent]:
    sides = {player: state.teams[player] for player in state.seats if player in state.teams}
    return [
        events.OptionsSet(state.options),
        *map(events.Seated, state.seats),
        *([events.TeamsJoined(sides)] if sides else []),
        *(events.JuniorMarked(player, True) for player in sorted(state.juniors)),
        *([events.WordsRetired(used)] if (used := words_used(state)) else []),
    ]


def set_options(state: State, changes: Mapping[str, Any], context: Context) -> list[AnyEvent]:
    """A new number of teams is dealt afresh."""
    changed = events.OptionsSet(state.options.changed(changes))
    if changed.options.teams in (0, state.options.teams):
        return [changed]
    return [changed, teams.deal(evolve(state, changed), context)]


def arrange(state: State, command: SetTeam | SetJunior) -> list[AnyEvent]:
    """Move or mark a player. A round that has opened goes on as it was."""
    if command.player not in state.seats:
        raise RuleError("unknown_player", "That player has no seat in this game.")
    if isinstance(command, SetTeam):
        return [teams.move(state, command.player, command.team)]
    return [events.JuniorMarked(command.player, command.junior)]
