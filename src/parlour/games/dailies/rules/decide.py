"""What each command and draft does in a go, and when it is refused."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.rules.guessing import judge_guess
from parlour.games.crossword.wording import in_words
from parlour.games.dailies.model.commands import Accuse, DailyCommand, Suspect
from parlour.games.dailies.model.events import Accused, Ending, Suspected
from parlour.games.dailies.model.puzzle import Charge, Mystery, Part
from parlour.games.dailies.model.state import Go
from parlour.games.dailies.rules.advance import end_go
from parlour.games.game import Context, Drafted, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.chase import decide_chase


def decide(go: Go, player: PlayerId, command: DailyCommand, context: Context) -> Sequence[Event]:
    if go.finished:
        raise RuleError("game_over", "This go is over.")
    match command:
        case Guess() | Pass() if go.chase:
            return decide_chase(go.chase, player, command, context)
        case Guess() if not go.guesses_left:
            raise RuleError("no_guesses", "Your guesses are gone. Make your accusation.")
        case Guess():
            return judge_guess(go.crossword, player, command, context)
        case Pass():
            return end_go(go, "resigned", context)
        case Suspect():
            word = _in_lineup(_mystery(go), command.part, command.word)
            return [Suspected(part=command.part, word=word)]
        case Accuse():
            return _accuse(go, command, context)
        case _:
            raise RuleError("already_started", "A daily starts by itself, and has no options.")


def read_draft(go: Go, _player: PlayerId, draft: GuessDraft, _context: Context) -> Drafted:
    return Drafted(public=False, preview=add_up(go.crossword, draft))


def _accuse(go: Go, command: Accuse, context: Context) -> Sequence[Event]:
    mystery = _mystery(go)
    if not go.can_accuse:
        needed = in_words(mystery.witnesses_needed)
        raise RuleError("too_early", f"Crack {needed} witnesses before you accuse.")
    charge = Charge(
        _in_lineup(mystery, "culprit", command.culprit),
        _in_lineup(mystery, "weapon", command.weapon),
        _in_lineup(mystery, "place", command.place),
    )
    ending: Ending = "solved" if charge == mystery.solution else "wrong_accusation"
    return [Accused(charge=charge), *end_go(go, ending, context)]


def _mystery(go: Go) -> Mystery:
    if go.mystery is None:
        raise RuleError("no_lineup", "Only the Murder has anyone to accuse.")
    return go.mystery


def _in_lineup(mystery: Mystery, part: Part, typed: str) -> str:
    word, row = typed.strip().upper(), getattr(mystery.lineup, part)
    if word not in row:
        raise RuleError("not_in_lineup", f"Choose the {part} from {', '.join(row)}.")
    return word
