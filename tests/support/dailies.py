"""Fixed dailies, and a way to make them the puzzles of a day."""

from datetime import date, timedelta
from functools import partial

from msgspec import json

from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.model.events import Laid
from parlour.games.dailies.making.grid import letters_of, place
from parlour.games.dailies.model.puzzle import Charge, Lineup, Mystery, Spread
from parlour.games.daily import Chance
from parlour.games.letters_numbers.daily.model import Puzzle
from parlour.games.letters_numbers.solo.deals import ConundrumDeal, LettersDeal, NumbersDeal
from parlour.games.registry import DAILIES
from parlour.games.wobble.chase import Chase
from parlour.games.wobble.model.options import Options
from parlour.store.dailies import puzzles
from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.words.lexicon import standard_lexicon
from tests.support.wobble import script


def laid(*words):
    tiles = tuple(LaidTile(*square, letter) for square, letter in letters_of(words).items())
    return Laid(tiles=tiles, words=words, at=0)


# P L A N E T
# . E . . . H
# . M . . . U
# . O . . . M
# . N . . . B
DABBLE = Spread(
    board=7,
    guesses=15,
    laid=laid(
        place("PLANET", 1, 0, "across"), place("LEMON", 1, 1, "down"), place("THUMB", 1, 5, "down")
    ),
)

# . W . . . . . . .
# . E . . B . . . .
# C L I N I C . A .
# . L . . S . . R .
# . . . . H O U S E
# . . . . O . . E .
# . . . . P A I N .
# . . . . . . . I .
# . . . . . . . C .
MURDER = Spread(
    board=9,
    guesses=14,
    laid=laid(
        place("CLINIC", 2, 0, "across"),
        place("HOUSE", 4, 4, "across"),
        place("PAIN", 6, 4, "across"),
        place("BISHOP", 1, 4, "down", sealed=True),
        place("ARSENIC", 2, 7, "down", sealed=True),
        place("WELL", 0, 1, "down", sealed=True),
    ),
    mystery=Mystery(
        Lineup(
            ("BISHOP", "CRITIC", "HERMIT", "RANGER", "SINGER", "WAITER"),
            ("ARSENIC", "CLEAVER", "CROWBAR", "HEMLOCK", "PUMPKIN", "TOASTER"),
            ("BANK", "FAIR", "LAWN", "MOAT", "ROOF", "WELL"),
        ),
        Charge("BISHOP", "ARSENIC", "WELL"),
        "It was the bishop, by the well, with the arsenic, to hide the truth about the raffle.",
    ),
)


# Round 1: MATH (4), then AMEN (2), ME (2) and AN (1). Round 2: GRAVE (7). Round 3: BANG (5).
CASE = Chase(
    options=Options(target=20, guesses=2, skill="crafty"),
    plays=script(
        11,
        standard_lexicon(),
        ("MATH", 5, 5, "across"),
        ("AMEN", 6, 3, "across"),
        ("GR.VE", 4, 3, "down"),
        ("BAN.", 4, 0, "across"),
    ),
)

# At best GREYHOUND (18), 10, CHOCOLATE (18), 10 and 10.
ROUNDS = Puzzle(
    deals=(
        LettersDeal("GYHDNOEUR"),
        NumbersDeal((100, 25, 7, 5, 4, 2), 725),
        LettersDeal("TEACHLOCO"),
        NumbersDeal((75, 50, 9, 6, 3, 1), 381),
        ConundrumDeal("BREAKFAST", "FASTBAKER"),
    ),
    seconds=30,
)

PUZZLES = {"dabble": DABBLE, "murder": MURDER, "case": CASE, "letters-numbers": ROUNDS}


def make_puzzle(kind, day, secret, lexicon):
    return DAILIES[kind].make(Chance(secret, kind, day), lexicon)


def plant(database, *days):
    """Store the fixed puzzles for these days, before any others are made."""
    for day in days:
        for kind, puzzle in PUZZLES.items():
            offered = json.encode(puzzle).decode()
            database.run(partial(puzzles.keep, day=day, kind=kind, offered=offered))


def plant_on(server):
    """Give a real server the fixed puzzles today, and tomorrow in case a test runs into it."""
    today = date.fromisoformat(server.http.get("api/dailies").json()["date"])
    with Database(sqlite_url(server.data / "parlour.db")) as database:
        plant(database, today, today + timedelta(days=1))
