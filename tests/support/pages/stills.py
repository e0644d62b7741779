"""Wobble's screens at a chosen moment: a state made by the real rules, fed to a page's socket."""

import json

import msgspec
from playwright.sync_api import expect

from parlour.games.crossword.board import Board, LaidTile, line
from parlour.games.crossword.model.events import Laid
from parlour.games.crossword.rules.plays import words_made
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model import events
from parlour.rooms.model.views import MomentView, RoomView
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.pages.devices import join
from tests.support.wobble import ANY_WORD

LONG_NAMES = ("W" * 20, "عبد الرحمن بن خلدون", "שרה־לאה בת אברהם", "Maximiliana Rosewood")
LONGEST_WORD = "UNCOPYRIGHTABLE"

# Each is letters, row, column and direction. A dot is a tile that is already there.
_CROWDED_PLAYS = (
    (LONGEST_WORD, 7, 0, "across"),
    (".SE", 7, 0, "down"),
    ("R", 10, 0, "down"),
    ("S", 11, 0, "down"),
    ("LOCOMO.", 1, 10, "down"),
    ("IVES", 8, 10, "down"),
    ("S.IN", 6, 4, "down"),
    ("E", 10, 4, "down"),
    ("S", 11, 4, "down"),
    ("DE.", 5, 6, "down"),
    ("AIL", 8, 6, "down"),
    ("FO.", 5, 8, "down"),
    ("DAN.E", 4, 2, "down"),
    ("r", 9, 2, "down"),
    ("TU.", 5, 12, "down"),
    ("A", 8, 12, "down"),
    ("WIN.", 4, 14, "down"),
    ("ANIMA.", 1, 5, "across"),
    (".AT", 3, 10, "across"),
    ("TE.", 11, 8, "across"),
)


def crowded_table():
    """The fullest table: 15 by 15, twenty open sheets, stacked markers, long names and powers.

    The last word reaches the target, so it is the last round.
    """
    lexicon = standard_lexicon()
    board, plays = Board(15), []
    for letters, row, col, direction in _CROWDED_PLAYS:
        squares = line(row, col, direction, len(letters))
        tiles = tuple(
            LaidTile(*square, letter.upper(), letter.islower())
            for square, letter in zip(squares, letters, strict=True)
            if letter != "."
        )
        plays.append(Laid(tiles=tiles, words=words_made(board, tiles, ANY_WORD), at=0))
        board = board.holding(tiles)
    options = {"board": 15, "words": "per-guess", "real_words": False, "powers": True}
    target = sum(play.points for play in plays)
    match = Match(WOBBLE, lexicon, *LONG_NAMES, target=target, **options)
    match.record(events.Scripted(plays=tuple(plays)))
    match.send(LONG_NAMES[0], {"type": "start"})
    while True:
        match.wait(5000)
        for sheet in [each for each in match.view.sheets if not each.guesses][:3]:
            word = "TERMINOLOGICALS"[: sheet.length]
            match.send(LONG_NAMES[sheet.id % 4], {"type": "guess", "sheet": sheet.id, "word": word})
        if len(match.view.sheets) == len(plays):
            return match


def _view_frame(match, viewer):
    moment = WOBBLE.moment(match.state)
    room = RoomView(
        game="wobble",
        code="BCDF",
        phase=moment.phase,
        moment=MomentView(round=moment.round, stage=moment.stage),
        host=match.table.host,
        watchers=(),
        locked=False,
        code_hidden=False,
        paused_at=None,
        dictionary="",
        claims=(),
        notices=(),
        replay=None,
    )
    view = {}
    for part in (room, match.view, viewer and match.private(viewer)):
        view |= msgspec.to_builtins(part) or {}
    return {"type": "view", "view": view}


def show(page, url, match, *, viewer=None, drafts=None):
    """Open `url`, a room's page, and show it `match` as `viewer` sees it, with others' `drafts`."""

    def answers(frame):
        if frame["type"] == "ping":
            yield {"type": "pong", "now": match.now}
        if frame["type"] == "command":
            match.send(viewer, frame["command"])
            yield {"type": "ack", "id": frame["id"]}
        if frame["type"] == "join":
            yield {"type": "welcome", "token": "still", "player": viewer}
        if frame["type"] in ("join", "watch", "command"):
            yield _view_frame(match, viewer)
            for player, draft in (drafts or {}).items():
                yield {"type": "draft", "player": player, "draft": draft}

    def connect(socket):
        def reply(text):
            for frame in answers(json.loads(text)):
                socket.send(json.dumps(frame))

        socket.on_message(reply)

    page.route_web_socket("**/ws/*", connect)
    page.goto(url)
    if viewer:
        join(page, viewer)
    expect(page.locator(".w-track, .w-sides")).to_be_visible()
    return page
