"""Screens at a chosen moment: a state made by the real rules, fed to a page's socket."""

import json
from contextlib import suppress
from weakref import WeakKeyDictionary

from msgspec import to_builtins
from msgspec.structs import replace
from playwright.sync_api import expect

from parlour import RuleError
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model import events
from parlour.rooms.model.projection import Projection
from parlour.rooms.model.state import RoomState
from parlour.words.lexicon import standard_lexicon
from tests.support.frames import frame
from tests.support.match import Match
from tests.support.pages.devices import join
from tests.support.wobble import ANY_WORD, script

LONG_NAMES = ("W" * 20, "عبد الرحمن بن خلدون", "שרה־לאה בת אברהם", "Maximiliana Rosewood")
LONGEST_WORD = "UNCOPYRIGHTABLE"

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


_REFRESHERS = WeakKeyDictionary()


def crowded_table():
    """The fullest table: 15 by 15, twenty open sheets, stacked markers, long names and powers.

    The last word reaches the target, so it is the last round.
    """
    plays = script(15, ANY_WORD, *_CROWDED_PLAYS)
    options = {"board": 15, "words": "per-guess", "real_words": False, "powers": True}
    target = sum(play.points for play in plays)
    match = Match(WOBBLE, standard_lexicon(), *LONG_NAMES, target=target, **options)
    match.record(events.Scripted(plays=plays))
    match.send(LONG_NAMES[0], {"type": "start"})
    while True:
        match.wait(5000)
        for sheet in [each for each in match.view.sheets if not each.guesses][:3]:
            word = "TERMINOLOGICALS"[: sheet.length]
            match.send(LONG_NAMES[sheet.id % 4], {"type": "guess", "sheet": sheet.id, "word": word})
        if len(match.view.sheets) == len(plays):
            return match


def view_frame(match, viewer=None, code="BCDF", **fields):
    """What a room that held `match` would send to `viewer`, or to a watcher, but for `fields`."""
    room = RoomState.new(match.game)
    room = replace(room, match=replace(room.match, state=match.state), table=match.table)
    view = Projection(room, code).of(viewer).whole
    return frame("view", view=json.loads(view) | fields)


def _preview(match, viewer, draft):
    with suppress(RuleError):
        return to_builtins(match.draft(viewer, draft).preview)


def answer_sockets(page, answers):
    """Stand in for the server, with the frames that `answers(sent)` yields. Returns the sockets."""
    sockets = []

    def connect(socket):
        def reply(text):
            for answer in answers(json.loads(text)):
                socket.send(answer)

        sockets.append(socket)
        socket.on_message(reply)

    page.route_web_socket("**/ws/*", connect)
    return sockets


def show(page, url, match, *, viewer=None, drafts=None):
    """Open a room's page, and show it `match` as `viewer` sees it, with others' `drafts`."""

    def answers(sent):
        if sent["type"] == "ping":
            yield frame("pong", now=match.now)
        if sent["type"] == "command":
            if sent["command"]["type"] == "sit_out":
                match.change(viewer, sitting_out=sent["command"]["out"])
            else:
                match.send(viewer, sent["command"])
            yield frame("ack", id=sent["id"])
        if sent["type"] == "draft" and (preview := _preview(match, viewer, sent["draft"])):
            yield frame("preview", draft=sent["draft"], preview=preview)
        if sent["type"] == "join":
            yield frame("welcome", token="still", player=viewer)
        if sent["type"] in ("join", "watch", "command"):
            yield view_frame(match, viewer)
            for player, draft in (drafts or {}).items():
                yield frame("draft", player=player, draft=draft)

    sockets = answer_sockets(page, answers)
    _REFRESHERS[page] = lambda **fields: sockets[-1].send(view_frame(match, viewer, **fields))
    page.goto(url)
    if viewer:
        join(page, viewer)
    expect(page.locator(".match > *").first).to_be_visible()
    return page


def refresh(page, **fields):
    """Send a page that `show` opened its match as it stands now, as when another player moves.

    `fields` replace those of the view.
    """
    _REFRESHERS[page](**fields)
