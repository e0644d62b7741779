"""The powers that any detective can buy, each once for a sheet."""

from collections.abc import Callable

from parlour.games.crossword.model.card_ids import PoolPowerId
from parlour.games.crossword.model.clues import Clue, FactClue
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.state import Crossword
from parlour.games.game import Context
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.rules.powers.card import SheetPower
from parlour.words import hints
from parlour.words.lexicon import Lexicon


def _enquiry(
    power: PoolPowerId, name: str, text: str, look_up: Callable[[str, Lexicon], str | None]
) -> SheetPower:
    def not_yet_bought(_crossword: Crossword, sheet: Sheet) -> bool:
        return not any(isinstance(clue, FactClue) and clue.power == power for clue in sheet.clues)

    def ask(_crossword: Crossword, sheet: Sheet, _command: UsePower, context: Context) -> Clue:
        fact = look_up(sheet.word, context.lexicon)
        return FactClue(power, fact or "Nothing on file.", on_file=fact is not None)

    return SheetPower(id=power, name=name, text=text, has_news=not_yet_bought, clue=ask)


def warm(lexicon: Lexicon) -> None:
    """Have the index of rhymes built now, so that the first Wiretap holds up no table."""
    hints.wiretap("WORD", lexicon)


POOL = (
    _enquiry(
        "background_check",
        "Background Check",
        "Learn the word's part of speech and broad category.",
        hints.background_check,
    ),
    _enquiry(
        "wiretap",
        "Wiretap",
        "Learn its syllable count, and a word that rhymes or starts like it.",
        hints.wiretap,
    ),
    _enquiry("case_file", "Case File", "Learn its definition.", hints.case_file),
)
