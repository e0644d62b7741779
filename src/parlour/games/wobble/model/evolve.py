"""The state after each event."""

from typing import Any

from msgspec.structs import replace

from parlour.games.crossword.board import Board
from parlour.games.crossword.equipment import shared
from parlour.games.crossword.model.events import Cracked, CrosswordEvent, Guessed, Laid
from parlour.games.crossword.model.happenings import Happening
from parlour.games.crossword.model.sides import Tally
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.tiles import without
from parlour.games.wobble.model import events
from parlour.games.wobble.model.casebook import CasebookEvent, CaseOpened, StandingSet, WordsRetired
from parlour.games.wobble.model.cast import Cast
from parlour.games.wobble.model.racks import Racks
from parlour.games.wobble.model.rota import RotaEvent
from parlour.games.wobble.model.state import Round, State
from parlour.games.wobble.model.tips import TipEvent
from parlour.millis import Millis


def evolve(state: State, event: events.WobbleEvent) -> State:
    if isinstance(event, CrosswordEvent):
        return _on_crossword(replace(state, crossword=state.crossword.after(event)), event)
    if isinstance(event, events.TurnEvent):
        return _on_turn(state, event)
    if isinstance(event, events.RackEvent):
        return replace(state, racks=state.racks.after(event))
    if isinstance(event, events.PowerEvent):
        return _on_power(replace(state, cast=state.cast.after(event)), event)
    if isinstance(event, events.SeatEvent):
        return _on_seat(state, event)
    if isinstance(event, TipEvent):
        return replace(state, tips=state.tips.after(event))
    if isinstance(event, RotaEvent):
        return replace(state, rota=state.rota.after(event))
    if isinstance(event, CasebookEvent):
        return _on_casebook(state, event)
    return _on_phase(state, event)


def _on_crossword(state: State, event: CrosswordEvent) -> State:
    current = state.round
    match event:
        case Laid():
            # A word laid ahead is its owner's work, even if the house has the chair by now.
            author = (state.racks.staged and state.seats.owner) or state.seats.chair
            state = replace(
                state,
                authors=state.authors + (author,) * len(event.words),
                racks=state.racks.laying(event.tiles) if state.script is None else state.racks,
                script=state.script and state.script[1:],
                cast=state.cast.after_play(event, len(state.authors) + 1, current.number),
                scores=state.scores.plus("mastermind", event.points),
                passes=0,
            )
            left, laid = current.words_left - 1, current.words_laid + 1
            return _acted(state, event.at, words_left=left, words_laid=laid, busy=False)
        case Guessed():
            state = replace(state, tips=state.tips.without(event.sheet, event.word))
            left, guessers = current.guesses_left - 1, (*current.guessers, event.player)
            return _acted(state, event.at, guesses_left=left, guessers=guessers, go=None, idlers=0)
        case Cracked():
            return replace(state, scores=state.scores.plus("detectives", event.points))
    return state


def _on_turn(state: State, event: events.TurnEvent) -> State:
    match event:
        case events.RoundBegan():
            begun = Round(
                number=state.round.number + 1,
                words_left=event.words,
                guesses=event.guesses,
                guesses_left=event.guesses,
                acted_at=event.at,
            )
            racks = state.racks.switched() if state.round.number else state.racks
            return replace(state, round=begun, racks=racks)
        case events.MastermindPassed():
            state = replace(
                _in_round(state, words_left=0),
                racks=state.racks.unstaged(),
                script=state.script and state.script[1:],
                passes=state.passes + 1,
            )
            return _announce(state, Happening(kind="passed", player=state.seats.chair))
        case events.GuessingBegan():
            return _acted(state, event.at, turn="detectives", words_left=0, busy=False)
        case events.TeamPassed():
            happening = Happening(kind="team_passed", player=event.player)
            state = replace(state, passed_guesses=state.passed_guesses + state.round.guesses_left)
            return _announce(_in_round(state, guesses_left=0), happening)
        case events.Overdue():
            return _in_round(state, overdue=True)
        case events.Suspended():
            return replace(state, suspended=True)
        case events.Resumed():
            return _acted(replace(state, suspended=False), event.at)
        case events.GoGiven():
            idlers = state.round.idlers + (event.idler is not None)
            if event.player:
                others = (each for each in state.had_go if each != event.player)
                state = replace(state, had_go=(*others, event.player))
            return _in_round(state, go=event, idlers=idlers)
        case events.BusyShown():
            return _in_round(state, busy=event.busy)


def _on_power(state: State, event: events.PowerEvent) -> State:
    match event:
        case events.PowerUsed():
            used = Happening(
                kind="power",
                player=event.player,
                power=event.power,
                sheets=(event.sheet,) if event.sheet else (),
                letter=event.letter,
            )
            return _announce(_acted(state, event.at) if event.side == state.turn else state, used)
        case events.ChargesEarned():
            return _announce(state, Happening(kind="charge", card=event.card, points=event.charges))
        case events.BonusBanked():
            state = replace(state, scores=state.scores.plus(event.side, event.points))
            return _announce(state, Happening(kind="bonus", card=event.card, points=event.points))
        case events.GuessLost():
            return _in_round(state, guesses_left=state.round.guesses_left - 1)
    return state


def _on_seat(state: State, event: events.SeatEvent) -> State:
    before, state = state.seats, replace(state, seats=state.seats.after(event))
    if not isinstance(event, events.ChairChanged):
        if state.phase == "playing" and event.player in before.detectives:
            state = replace(state, rota=state.rota.serving([event.player]))
        return replace(state, cast=state.cast.without(event.player))
    state = replace(state, racks=state.racks.unstaged())
    if state.turn == "mastermind":
        state = _acted(state, event.at, busy=False)
    return _announce(state, Happening(kind=event.change, player=before.owner))


def _on_casebook(state: State, event: CasebookEvent) -> State:
    match event:
        case StandingSet():
            return replace(state, standing=event.standing)
        case CaseOpened():
            return replace(state, case=event.case)
        case WordsRetired():
            return replace(state, retired=event.words)


def _on_phase(state: State, event: events.PhaseEvent) -> State:
    match event:
        case events.Equipped():
            crossword = replace(state.crossword, equipment=shared(event.equipment))
            return replace(state, figures=shared(event.figures), crossword=crossword)
        case events.OptionsSet(options=options):
            crossword = replace(state.crossword, board=Board(options.board))
            cast = state.cast if options.powers else Cast()
            state = replace(state, cast=cast, case=state.case if options.casebook else None)
            return replace(state, options=options, even=event.even, crossword=crossword)
        case events.Scripted():
            return replace(state, script=event.plays)
        case events.Started(first=first, second=second):
            tiles = state.crossword.tile_set.supply.tiles
            bag = without(tiles, first + second) if state.script is None else ()
            return replace(
                state,
                phase="playing",
                racks=Racks(now=first, next=second, bag=bag),
                scores=Tally(mastermind=state.options.head_start),
                opening_level=state.standing.level if state.standing else 0,
            )
        case events.Ended():
            return replace(state, phase="over", result=event, suspended=False)
        case events.HappeningsCounted():
            return replace(state, crossword=replace(state.crossword, announced=event.announced))
        case events.Reopened():
            seats = state.seats
            if seats.owner not in (None, seats.chair):
                seats = replace(seats, owner=None)
            return State(
                options=state.options,
                figures=state.figures,
                seats=replace(seats, detectives=seats.team, waiting=()),
                crossword=Crossword(
                    Board(state.options.board),
                    state.crossword.equipment,
                    announced=state.crossword.announced,
                ),
            )


def _in_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _acted(state: State, at: Millis, **changes: Any) -> State:
    return _in_round(state, acted_at=at, overdue=False, **changes)


def _announce(state: State, happening: Happening) -> State:
    return replace(state, crossword=state.crossword.announce(happening))
