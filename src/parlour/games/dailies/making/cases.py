"""Candidates for the Daily Case: the crafty house's plays against a detective who only passes."""

from collections.abc import Iterator

from parlour.games.commands import Start
from parlour.games.dailies.making.chance import Chance
from parlour.games.dailies.making.trials import DETECTIVE, alone_at_a_table
from parlour.games.dailies.making.vocabulary import house_lexicon
from parlour.games.dailies.puzzle import Chase
from parlour.games.game import Context
from parlour.games.wobble import showing
from parlour.games.wobble.commands import Lay
from parlour.games.wobble.crossword.commands import Guess, Pass
from parlour.games.wobble.crossword.events import Laid
from parlour.games.wobble.events import OptionsSet
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.house import crafty
from parlour.games.wobble.house.plays import Play
from parlour.games.wobble.house.situation import Situation
from parlour.games.wobble.house.slots import Slot
from parlour.games.wobble.names import HOUSE
from parlour.games.wobble.options import Options
from parlour.games.wobble.state import State
from parlour.words.lexicon import Lexicon

_OPTIONS = Options(board=11, target=50, guesses=2, skill="crafty")

_SAFE_ROUNDS = 2
"""No single crack may win in this many rounds."""

_SHORTEST = 4
_ATTEMPTS = 5000


def cases(chance: Chance, lexicon: Lexicon) -> Iterator[Chase]:
    context = alone_at_a_table(house_lexicon(lexicon), chance.random)
    lobby, _ = WOBBLE.settle(WOBBLE.evolve(WOBBLE.initial, OptionsSet(options=_OPTIONS)), context)
    for _ in range(_ATTEMPTS):
        dealt, _ = WOBBLE.play(lobby, DETECTIVE, Start(), context)
        if ended := _play_out(dealt, context):
            yield Chase(options=_OPTIONS, plays=_plays(ended))


def _play_out(state: State, context: Context) -> State | None:
    """Let the house reach its target. None if it has to pass, or if a play spoils the case."""
    while not state.on_target:
        if state.turn == "detectives":
            state, _ = WOBBLE.play(state, DETECTIVE, Pass(), context)
        if (play := _choose(state, context)) is None:
            return None
        state, _ = WOBBLE.play(state, HOUSE, Lay(play.placements), context)
        if _is_spoiled(state, context):
            return None
    return state


def _is_spoiled(state: State, context: Context) -> bool:
    words = [sheet.word for sheet in state.crossword.sheets]
    if len(set(words)) < len(words):
        return True
    is_guarded = state.turn == "detectives" and state.round.number <= _SAFE_ROUNDS
    return is_guarded and _one_crack_wins(state, context)


def _choose(state: State, context: Context) -> Play | None:
    """The crafty house's play, in one of the places that suit a case."""
    private = showing.private_view(state, context.table, HOUSE)
    assert private is not None
    situation = Situation(showing.public_view(state, context.table), private, context.lexicon)
    suits = _adds_sheets if len(_plays(state)) == 1 else _is_clean
    return crafty.choose_among(filter(suits, situation.slots), situation, context.random)


def _adds_sheets(slot: Slot) -> bool:
    """With only two sheets down, the dearer always wins. So the second play goes alongside."""
    return sum(crossing is not None for crossing in slot.crossings) >= 2


def _is_clean(slot: Slot) -> bool:
    """Whether a play here makes no tiny word, which would be all luck for a lone detective."""
    lengths = (len("".join(crossing)) + 1 for crossing in slot.crossings if crossing)
    return min(len(slot.pattern), *lengths, _SHORTEST) == _SHORTEST


def _one_crack_wins(state: State, context: Context) -> bool:
    """Whether any one word would draw level, with the words that then crack by themselves."""
    for sheet in sorted(state.crossword.sheets, key=lambda each: -each.points):
        after, _ = WOBBLE.play(state, DETECTIVE, Guess(sheet.id, sheet.word), context)
        if after.turn == "detectives":
            after, _ = WOBBLE.play(after, DETECTIVE, Pass(), context)
        if after.result:
            return True
    return False


def _plays(state: State) -> tuple[Laid, ...]:
    return tuple(event for event in state.crossword.history if isinstance(event, Laid))
