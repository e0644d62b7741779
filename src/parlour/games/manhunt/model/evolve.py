"""The state of a manhunt after each event."""

from functools import reduce
from typing import Any

from msgspec.structs import replace

from parlour.games.crossword.board import Board
from parlour.games.crossword.equipment import shared
from parlour.games.crossword.model.events import Laid, Uncovered
from parlour.games.crossword.model.state import Crossword
from parlour.games.manhunt.model import events
from parlour.games.manhunt.model.squad import Squad
from parlour.games.manhunt.model.state import Bulletin, State

_BULLETINS_KEPT = 8


def evolve(state: State, event: events.ManhuntEvent) -> State:
    match event:
        case events.Equipped():
            return replace(state, crossword=Crossword(Board(event.board), shared(event.equipment)))
        case events.OptionsSet():
            return replace(state, options=event.options)
        case events.Remembered():
            return replace(state, retired=event.words, streaks=event.streaks)
        case events.Enlisted() | events.Discharged():
            return _move(state, event)
        case events.Started():
            squads = {each: Squad(id=each, crossword=state.crossword) for each in event.squads}
            return replace(state, squads=squads)
        case events.RoundBegan():
            return _begin_round(state, event)
        case Laid():
            after = _for_everyone(state, event)
            new = tuple(sheet.id for sheet in after.crossword.sheets[len(state.crossword.sheets) :])
            return _tell(after, kind="laid", sheets=new, points=event.points)
        case events.Tried():
            return _try(state, event)
        case events.Forfeited():
            return _forfeit(state, event)
        case events.LastCall():
            return replace(state, last_call=event.until)
        case events.Arrested():
            squad = replace(state.squads[event.squad], arrested=True, guesses_left=0)
            state = replace(_with(state, squad), captors=(*state.captors, event.player))
            return _tell(state, kind="arrested", squad=squad.id, player=event.player)
        case Uncovered():
            return _for_everyone(state, event)
        case events.Ended():
            return replace(state, result=event.result)


def _move(state: State, event: events.Enlisted | events.Discharged) -> State:
    roster = {player: squad for player, squad in state.roster.items() if player != event.player}
    settled = state.settled - {event.player}
    if isinstance(event, events.Enlisted):
        roster[event.player] = event.squad
        settled |= {event.player} if event.chosen else set()
    return replace(state, roster=roster, settled=settled)


def _begin_round(state: State, began: events.RoundBegan) -> State:
    squads = {
        each.id: replace(each, guesses_left=0 if each.arrested else state.options.guesses)
        for each in state.squads.values()
    }
    return replace(
        state, squads=squads, round=state.round + 1, deadline=began.deadline, last_call=None
    )


def _for_everyone(state: State, event: Laid | Uncovered) -> State:
    squads = {
        each.id: replace(each, crossword=each.crossword.after(event))
        for each in state.squads.values()
    }
    return replace(state, crossword=state.crossword.after(event), squads=squads)


def _try(state: State, tried: events.Tried) -> State:
    squad, guess = state.squads[tried.squad], tried.guess
    crossword = reduce(Crossword.after, tried.cracks, squad.crossword.after(guess))
    cracked = tuple(sheet for crack in tried.cracks for sheet in crack.sheets)
    points = sum(crack.points for crack in tried.cracks)
    return _tell(
        _with(state, replace(squad.spending(1, points), crossword=crossword, absence=None)),
        kind="cracked" if cracked else "guessed",
        squad=squad.id,
        player=guess.player,
        sheets=cracked or (guess.sheet,),
        points=points,
    )


def _forfeit(state: State, forfeited: events.Forfeited) -> State:
    squad, player = state.squads[forfeited.squad], forfeited.player
    state = _with(state, replace(squad.spending(squad.guesses_left), absence=forfeited.absence))
    return _tell(state, kind="passed" if player else "lapsed", squad=squad.id, player=player)


def _with(state: State, squad: Squad) -> State:
    return replace(state, squads={**state.squads, squad.id: squad})


def _tell(state: State, **news: Any) -> State:
    number = state.bulletins[-1].id + 1 if state.bulletins else 1
    bulletin = Bulletin(id=number, **news)
    return replace(state, bulletins=(*state.bulletins, bulletin)[-_BULLETINS_KEPT:])
