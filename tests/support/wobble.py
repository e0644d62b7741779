"""Set scenes for Wobble: boards drawn as text, chosen racks, and games at a chosen point."""

import re
from random import Random

from msgspec.structs import replace

from parlour.games.crossword.board import Board, LaidTile, line
from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.commands import Guess, GuessDraft
from parlour.games.crossword.model.events import ClueGiven, Laid
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.rules.guessing import judge_guess
from parlour.games.crossword.rules.plays import read_run, words_made
from parlour.games.crossword.tiles import TODAYS_TILES, Tile
from parlour.games.crossword.views.build import show_crossword
from parlour.games.game import Context
from parlour.games.table import Table
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model import events
from parlour.games.wobble.model.commands import Lay, Placement
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from parlour.words.lexicon import Lexicon, standard_lexicon
from tests.support.match import Match

START, PASS, AGAIN = {"type": "start"}, {"type": "pass"}, {"type": "again"}
AMOUNTS = {name: n for card in TODAYS_FIGURES.cards.values() for name, n in card.amounts.items()}


class AnyWord(Lexicon):
    """A dictionary that holds every string."""

    def __init__(self):
        super().__init__("Any word", [[], [], [], []])

    def __contains__(self, word):
        return True


ANY_WORD = AnyWord()


def lexicon_of(words):
    """A dictionary of only these words, all of them common."""
    return Lexicon("few", [words.split(), [], [], []])


def seat(role):
    return {"type": "seat", "role": role}


def guess(sheet, word):
    return {"type": "guess", "sheet": sheet, "word": word}


def tip(sheet, word):
    return {"type": "tip", "sheet": sheet, "word": word}


def back(sheet, word, backed=True):
    return {"type": "back", "sheet": sheet, "word": word, "backed": backed}


def power(name, **choices):
    return {"type": "power", "power": name, **choices}


def lay(letters, row=5, col=5, direction="across", *, ahead=False):
    """Lay letters along a line. Lower case is a blank, and `.` skips a square."""
    squares = line(row, col, direction, len(letters))
    tiles = [
        Placement(*square, letter.upper(), letter.islower())
        for square, letter in zip(squares, letters, strict=True)
        if letter != "."
    ]
    return Lay(tuple(tiles), ahead)


def script(size, lexicon, *plays):
    """The events of plays on an empty board. Each play is the first four arguments of `lay`."""
    board, laid = Board(size), []
    for play in plays:
        tiles = tuple(LaidTile(t.row, t.col, t.letter, t.blank) for t in lay(*play).tiles)
        laid.append(
            Laid(tiles=tiles, words=words_made(board, tiles, TODAYS_TILES.points, lexicon), at=0)
        )
        board = board.holding(tiles)
    return tuple(laid)


def drawn(drawing):
    """The letters of a drawing by square. `.` is empty, and the top left is (0, 0)."""
    return {
        (row, col): letter
        for row, text in enumerate(drawing.split())
        for col, letter in enumerate(text)
        if letter != "."
    }


class Puzzle:
    """A bare crossword, drawn as text with blanks in lower case. Sheets are named by their word."""

    def __init__(self, drawing, sealed=()):
        letters = drawn(drawing)
        board = Board(11).holding(
            LaidTile(*square, letter.upper(), letter.islower())
            for square, letter in letters.items()
        )
        words = []
        for direction in ("across", "down"):
            for square in letters:
                run = board.run(square, direction)
                if len(run) > 1 and run[0].square == square:
                    new = read_run(run, direction, TODAYS_TILES.points)
                    words.append(replace(new, sealed=new.word in sealed))
        self.ids = {new.word: number for number, new in enumerate(words, 1)}
        laid = Laid(tiles=tuple(board.tiles.values()), words=tuple(words), at=0)
        self.crossword = Crossword(Board(11), TODAYS_EQUIPMENT).after(laid)

    @property
    def view(self):
        return show_crossword(self.crossword)

    @property
    def rows(self):
        """The board as the table sees it, cut down to the drawing."""
        return [text for row in self.view.board.rows if (text := re.sub(r"\.+$", "", row))]

    def sheet(self, answer):
        return self.view.sheets[self.ids[answer] - 1]

    def aids(self, answer):
        return self.sheet(answer).aids

    def record(self, *happened):
        for event in happened:
            self.crossword = self.crossword.after(event)

    def guess(self, answer, word, lexicon=ANY_WORD):
        context = Context(now=0, table=Table(), random=Random(0), lexicon=lexicon)
        self.record(*judge_guess(self.crossword, "Ann", Guess(self.ids[answer], word), context))

    def tell(self, answer, clue):
        self.record(ClueGiven(sheet=self.ids[answer], clue=clue))

    def add_up(self, answer, text):
        preview = add_up(self.crossword, GuessDraft(self.ids[answer], text))
        return preview.sum, preview.can_match


class Scene(Match):
    """A table at which Mo, the host, is the mastermind, and the others are detectives."""

    def __init__(self, *detectives, cards=(), lexicon=None, start=True, game=WOBBLE, **options):
        """`cards` switches powers on, and gives Mo's card and then each detective's."""
        detectives = detectives or ("Ann",)
        options = {"powers": bool(cards)} | options
        super().__init__(game, standard_lexicon() if lexicon is None else lexicon, "Mo", **options)
        self.send("Mo", seat("mastermind"))
        for name in detectives:
            self.join(name)
        self.record(
            *(
                events.CardDealt(card=card, detective=holder)
                for card, holder in zip(cards, (None, *detectives), strict=False)
            )
        )
        if start:
            self.send("Mo", START)

    def deal(self, now, following=""):
        """Put both racks back, and draw these letters (plain copies first) or `Tile`s instead."""
        for _ in range(2):
            returned = events.TilesExchanged(returned=self.state.racks.now, drawn=())
            self.record(returned, events.RacksSwitched())
        for rack in (following, now):
            self.record(events.RacksSwitched())
            for wanted in rack:
                if not isinstance(wanted, Tile):
                    copies = [tile for tile in self.state.racks.bag if tile.letter == wanted]
                    wanted = min(copies, key=lambda tile: tile.evidence or "")
                self.record(events.Drew(tiles=(wanted,)))

    def play(self, letters, row=5, col=5, direction="across"):
        """Give Mo exactly these tiles, and have them laid."""
        self.deal(["?" if each.islower() else each for each in letters if each != "."])
        return self.send("Mo", lay(letters, row, col, direction))

    def open_with(self, word, row=5, col=5):
        """Lay one word across, and hand the turn to the detectives."""
        self.play(word, row, col)
        if self.view.turn == "mastermind":
            self.send("Mo", PASS)
        return self

    def empty_bag(self):
        self.record(events.Drew(tiles=self.state.racks.bag))

    def give_charges(self, side, charges):
        self.record(events.ChargesEarned(side=side, charges=charges, card=None))

    def code(self, player, command):
        return self.refusal(player, command).code

    def rack(self, which="now"):
        return "".join(tile.letter for tile in getattr(self.private("Mo").racks, which))

    def kinds(self):
        return [happening.kind for happening in self.view.happenings]


class Chased(Match):
    """A table against the house. A detective's guesses are made by peeking."""

    def __init__(self, *names, **options):
        super().__init__(WOBBLE, standard_lexicon(), *(names or ("Ann",)), **options)

    @property
    def team(self):
        return [player.id for player in self.view.players if player.role == "detective"]

    def until_guessing(self):
        while self.view.turn == "mastermind":
            self.play_computer()
        return self

    def play_out(self, cracks=100):
        """Start, crack a word a round until so many are cracked, and pass otherwise."""
        self.send(self.table.host, START)
        while self.until_guessing().phase == "playing":
            round_, detective = self.view.round, self.team[0]
            if sum(sheet.cracked for sheet in self.view.sheets) < cracks:
                sheet = max(self.state.crossword.open_sheets, key=lambda sheet: sheet.points)
                self.send(detective, guess(sheet.id, sheet.word))
            if self.view.turn == "detectives" and self.view.round == round_:
                self.send(detective, PASS)
        return self.view

    def again(self):
        self.send(self.table.host, AGAIN)
        return self
