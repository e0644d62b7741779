"""Candidates for the Daily Case: the crafty house's plays against a detective who only passes."""

from collections.abc import Iterator

from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.crossword.search.slots import Slot
from parlour.games.dailies.making.answers import house_lexicon
from parlour.games.dailies.making.trials import alone_at_a_table
from parlour.games.daily import Chance
from parlour.games.wobble.chase import Chase, Rehearsal
from parlour.words.lexicon import Lexicon

_BOARD = 11
_TARGET = 50
_GUESSES = 2
_SAFE_ROUNDS = 2
"""No single crack may win in this many rounds."""
_SHORTEST = 4
_ATTEMPTS = 5000


def cases(chance: Chance, lexicon: Lexicon) -> Iterator[Chase]:
    context = alone_at_a_table(house_lexicon(lexicon), chance.random)
    for _ in range(_ATTEMPTS):
        dealt = Rehearsal.deal(context, board=_BOARD, target=_TARGET, guesses=_GUESSES)
        if script := _play_out(dealt):
            yield script


def _play_out(game: Rehearsal) -> Chase | None:
    """Let the house reach its target. None if it has to pass, or if a play spoils the case."""
    while not game.state.on_target:
        if game.state.turn == "detectives":
            game = game.after_detective(Pass())
        played = game.after_house(_adds_sheets if len(game.script.plays) == 1 else _is_clean)
        if played is None or _is_spoiled(played):
            return None
        game = played
    return game.script


def _is_spoiled(game: Rehearsal) -> bool:
    state = game.state
    words = [sheet.word for sheet in state.crossword.sheets]
    if len(set(words)) < len(words):
        return True
    is_guarded = state.turn == "detectives" and state.round.number <= _SAFE_ROUNDS
    return is_guarded and _one_crack_wins(game)


def _adds_sheets(slot: Slot) -> bool:
    """With only two sheets down, the dearer always wins. So the second play goes alongside."""
    return sum(crossing is not None for crossing in slot.crossings) >= 2


def _is_clean(slot: Slot) -> bool:
    """Whether a play here makes no tiny word, which would be all luck for a lone detective."""
    lengths = (len("".join(crossing)) + 1 for crossing in slot.crossings if crossing)
    return min(len(slot.pattern), *lengths, _SHORTEST) == _SHORTEST


def _one_crack_wins(game: Rehearsal) -> bool:
    """Whether any one word would draw level, with the words that then crack by themselves."""
    for sheet in sorted(game.state.crossword.sheets, key=lambda each: -each.points):
        after = game.after_detective(Guess(sheet.id, sheet.word))
        if after.state.turn == "detectives":
            after = after.after_detective(Pass())
        if after.state.result:
            return True
    return False
