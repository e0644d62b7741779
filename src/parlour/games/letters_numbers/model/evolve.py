"""The state after each event."""

from msgspec.structs import asdict, replace

from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.state import Round, Sent, State
from parlour.games.table import PlayerId
from parlour.millis import Millis

PICKING_PATIENCE: Millis = 20_000


def evolve(state: State, event: events.AnyEvent) -> State:
    match event:
        case events.OptionsSet():
            return replace(state, options=event.options)
        case events.Seated():
            return replace(state, seats=(*state.seats, event.player))
        case events.Unseated():
            return replace(state, seats=tuple(seat for seat in state.seats if seat != event.player))
        case events.TeamsJoined():
            return replace(state, teams=state.teams | event.teams)
        case events.JuniorMarked():
            return replace(state, juniors=_marked(state.juniors, event.player, event.junior))
        case events.WordsRetired():
            return replace(state, retired=event.words)
        case events.Started():
            return replace(state, phase="playing", plan=event.plan)
        case events.RoundOpened():
            opened = Round(
                number=len(state.rounds) + 1,
                kind=event.kind,
                contestants=event.contestants,
                picker=event.picker,
                since=event.at,
                deadline=None if state.options.typed_tiles else event.at + PICKING_PATIENCE,
                teams=state.teams if state.options.teams else {},
                juniors=state.juniors,
            )
            return replace(state, rounds=(*state.rounds, opened))
        case events.Ended():
            return replace(state, phase="over", ranks=event.ranks)
        case events.Reopened():
            return State(options=state.options, seats=state.seats)
        case _:
            *earlier, current = state.rounds
            return replace(state, rounds=(*earlier, _evolve_round(current, event)))


def _evolve_round(round_: Round, event: events.RoundEvent) -> Round:
    match event:
        case events.LetterDrawn():
            return replace(_picked(round_, event.at), letters=round_.letters + event.letter)
        case events.NumberDrawn():
            return replace(_picked(round_, event.at), numbers=(*round_.numbers, event.number))
        case events.TargetSet():
            return replace(round_, target=event.target)
        case events.TilesSet():
            return replace(round_, **asdict(event))
        case events.ConundrumDealt():
            round_ = replace(round_, pack_word=event.word if event.from_pack else "")
            return replace(round_, word=event.word, scramble=event.scramble, others=event.others)
        case events.ClockStarted():
            return replace(round_, stage="thinking", since=event.at, deadline=event.deadline)
        case events.TimeCalled():
            return replace(round_, deadline=event.deadline)
        case events.Answered():
            earlier = round_.answers.get(event.player)
            sent = Sent(event.text, event.at, earlier.count + 1 if earlier else 1)
            return replace(round_, answers=round_.answers | {event.player: sent})
        case events.Readied():
            return replace(round_, ready=_marked(round_.ready, event.player, event.ready))
        case events.Revealed():
            return replace(round_, stage="reveal", reveal=event.reveal, ready=frozenset())
        case events.Rejudged():
            return replace(round_, reveal=event.reveal)


def _picked(round_: Round, at: Millis) -> Round:
    deadline = None if round_.deadline is None else at + PICKING_PATIENCE
    return replace(round_, since=at, deadline=deadline)


def _marked(players: frozenset[PlayerId], player: PlayerId, marked: bool) -> frozenset[PlayerId]:
    return players | {player} if marked else players - {player}
