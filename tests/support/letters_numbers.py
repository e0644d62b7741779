"""Set the scene for a test of Letters & Numbers."""

from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.letters_numbers.model import events
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match

START = {"type": "start"}
READY = {"type": "ready"}
TILES = (100, 25, 7, 5, 4, 2)


def pick(kind):
    return {"type": "pick", "kind": kind}


def answer(text):
    return {"type": "answer", "text": text}


def buzz(text):
    return {"type": "buzz", "text": text}


def mark_junior(player):
    return {"type": "set_junior", "player": player}


class Studio(Match):
    """A match of Letters & Numbers, between Ann and Bob unless others are named."""

    def __init__(self, *names, lexicon=None, **options):
        super().__init__(
            LETTERS_NUMBERS, lexicon or standard_lexicon(), *(names or ("Ann", "Bob")), **options
        )

    @property
    def round(self):
        return self.view.round

    @property
    def solution(self):
        return self.state.round.word

    @property
    def scores(self):
        return {player.id: player.score for player in self.view.players}

    def player(self, name):
        return next(player for player in self.view.players if player.id == name)

    def result(self, name):
        return next(result for result in self.round.results if result.player == name)

    def start(self):
        self.send(self.table.host, START)
        return self

    def deal_letters(self, letters="GYHDNOEUR"):
        self.record(*(events.LetterDrawn(letter, self.now) for letter in letters))
        return self

    def deal_numbers(self, tiles=TILES, target=725):
        self.record(*(events.NumberDrawn(tile, self.now) for tile in tiles))
        self.record(events.TargetSet(target))
        return self

    def finish_pick(self):
        while self.round.stage == "picking":
            self.send(self.round.picker, pick(self.round.choices[0]))
        return self

    def reveal(self, **answers):
        """Send these answers, and let the pick and the clock run out."""
        for player, text in answers.items():
            self.send(player, answer(text))
        while self.round.stage != "reveal":
            self.wait(1000)
        return self

    def move_on(self):
        self.send(self.table.host, READY)
        return self

    def skip_to(self, kind):
        while self.round.kind != kind:
            self.reveal().move_on()
        return self


def letters_round(*names, letters="GYHDNOEUR", **options):
    return Studio(*names, **options).start().deal_letters(letters)


def numbers_round(*names, tiles=TILES, target=725, **options):
    return Studio(*names, **options).start().skip_to("numbers").deal_numbers(tiles, target)


def conundrum_round(*names, **options):
    options = {"letters_rounds": 0, "numbers_rounds": 0} | options
    return Studio(*names, **options).start().skip_to("conundrum")
