"""Detectives who guess real words that fit a sheet's sum and its proved letters."""

import re
from collections import defaultdict
from functools import cache
from random import Random

from msgspec import convert

from parlour.games.crossword.model.commands import Guess, GuessDraft
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.games.crossword.views.shapes import SheetView
from parlour.loadtest.moves import Move, View
from parlour.words.lexicon import EVERYDAY, standard_lexicon


def next_move(seen: View, random: Random) -> Move | None:
    if seen["turn"] != "detectives":
        return None
    sheet = convert(
        random.choice([each for each in seen["sheets"] if not each["cracked"]]), SheetView
    )
    word = _choose_word(sheet, random)
    return Move(
        player=random.choice(seen["players"])["id"],
        command=Guess(sheet.id, word),
        is_shown=lambda later: any(
            each["word"] == word and each["sheet"] == sheet.id for each in later["log"]
        ),
        keystrokes=[GuessDraft(sheet.id, word[: typed + 1]) for typed in range(len(word))],
    )


def _choose_word(sheet: SheetView, random: Random) -> str:
    assert sheet.aids is not None
    tried = {guess.word for guess in sheet.guesses}
    fitting = re.findall(f"(?m)^{sheet.aids.proved}$", _by_sum(sheet.length).get(sheet.sum, ""))
    # A blank, or a word of the house's that is not an everyday one, can leave nothing that fits.
    untried: list[str] = [word for word in fitting if word not in tried]
    words = untried or standard_lexicon().vocabulary(length=sheet.length)
    while (word := random.choice(words)) in tried:
        pass
    return word


@cache
def _by_sum(length: int) -> dict[int | None, str]:
    """The everyday words of one length, one a line, which a pattern can search at one go."""
    words = defaultdict(list)
    for word in standard_lexicon().vocabulary(EVERYDAY, length):
        words[sum(TODAYS_TILES.points[letter] for letter in word)].append(word)
    return {total: "\n".join(each) for total, each in words.items()}
