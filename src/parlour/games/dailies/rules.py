"""What each command does in a go, and what then happens by itself."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.dailies.commands import Accuse, DailyCommand
from parlour.games.dailies.events import Accused, Ending
from parlour.games.dailies.go import Go
from parlour.games.dailies.puzzle import Charge
from parlour.games.game import Context, Drafted, Event
from parlour.games.table import PlayerId
from parlour.games.wobble import rules as wobble
from parlour.games.wobble.crossword.aids import add_up
from parlour.games.wobble.crossword.commands import Guess, GuessDraft, Pass
from parlour.games.wobble.crossword.guessing import cascade, judge_guess, uncover


def decide(go: Go, player: PlayerId, command: DailyCommand, context: Context) -> Sequence[Event]:
    if go.finished:
        raise RuleError("game_over", "This go is over.")
    match command:
        case Guess() | Pass() if go.chase:
            return wobble.decide(go.chase, player, command, context)
        case Guess() if not go.guesses_left:
            raise RuleError("no_guesses", "Your guesses are gone. Make your accusation.")
        case Guess():
            return judge_guess(go.crossword, player, command, context)
        case Pass():
            return _end(go, "resigned", context)
        case Accuse():
            return _accuse(go, command, context)
        case _:
            raise RuleError("already_started", "A daily starts by itself, and has no options.")


def advance(go: Go, context: Context) -> Sequence[Event]:
    if go.began is None or go.finished:
        return ()
    if go.chase:
        if (ended := go.chase.result) is None:
            return wobble.advance(go.chase, context)
        return [go.finish("solved" if ended.winner == "detectives" else "escaped", context.now)]
    if cracked := cascade(go.crossword):
        return [cracked]
    if go.mystery:
        return ()
    if not go.crossword.open_sheets:
        return _end(go, "solved", context)
    return () if go.guesses_left else _end(go, "out_of_guesses", context)


def read_draft(go: Go, _player: PlayerId, draft: GuessDraft, _context: Context) -> Drafted:
    return Drafted(public=False, preview=add_up(go.crossword, draft))


def _accuse(go: Go, command: Accuse, context: Context) -> Sequence[Event]:
    if (mystery := go.mystery) is None:
        raise RuleError("no_lineup", "Only the Murder has anyone to accuse.")
    if not go.can_accuse:
        raise RuleError("too_early", "Crack two witnesses before you accuse.")
    named = (command.culprit, command.weapon, command.place)
    charge = Charge(*(word.strip().upper() for word in named))
    for part, word, row in zip(Charge.__struct_fields__, charge, mystery.lineup, strict=True):
        if word not in row:
            raise RuleError("not_in_lineup", f"Choose the {part} from {', '.join(row)}.")
    ending: Ending = "solved" if charge == mystery.solution else "wrong_accusation"
    return [Accused(charge=charge), *_end(go, ending, context)]


def _end(go: Go, ending: Ending, context: Context) -> Sequence[Event]:
    return [uncover(go.crossword), go.finish(ending, context.now)]
