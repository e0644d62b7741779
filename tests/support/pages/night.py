"""A night that is already under way, scored by the real rules and fed to a page's socket."""

import json
from itertools import cycle
from random import Random

import msgspec
from msgspec.structs import replace

from parlour.games.placing import Feat, Placing
from parlour.games.wobble.game import WOBBLE
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.record import Night, Played
from parlour.rooms.model.night.shapes import FinishedMatch, NightPage
from parlour.rooms.model.night.standings import standings
from parlour.rooms.model.projection import Projection
from parlour.rooms.model.state import RoomState
from parlour.words.lexicon import standard_lexicon
from tests.support.frames import frame
from tests.support.match import Match
from tests.support.pages.devices import copied_by, join
from tests.support.pages.stills import answer_sockets
from tests.support.server import wait_until

FEATS = {
    "Longest word": "found COURTYARD",
    "Fastest conundrum": "unscrambled MOONLIGHT in 12.4 seconds",
    "Clean getaway": "got away 14 points ahead of the law",
    "Sharpest sum": "came within 10 of 952 in 21.5 seconds",
    "Sixth sense": "cracked VELVET at the first try",
    "Out in front": "beat the whole table with a total of 952",
    "Crack of the night": "cracked UNCOPYRIGHTABLE for 112 points",
    "Nerves of steel": "scored 10 with 1.5 seconds to spare",
    "Masterstroke": "laid QUARTZ for 48 points",
    "Quick off the mark": "scored 10 after only 4.5 seconds",
    "Safecracker": "cracked 5 words",
    "On a roll": "scored in 6 rounds running",
    "Hot on the trail": "turned up 5 letters with LANTERN",
    "Shoe leather": "followed up 9 leads",
}


class StillNight:
    """These people at the ending of a fourth game, having won every award, or `titles` of them.

    Each game was a race, in which they may all have `tied`.
    """

    def __init__(self, names, *, titles=None, tied=False):
        self.match = Match(WOBBLE, standard_lexicon(), *names, target=20)
        self.match.send(names[0], {"type": "seat", "role": "mastermind"})
        self.match.send(names[0], {"type": "start"})
        while self.match.phase == "playing":
            self.match.send(names[self.match.view.turn == "detectives"], {"type": "pass"})
        self.night = _play(self.match.table.members, titles, tied)
        self.votes = {}
        self.finale = False
        self._audience = []

    @property
    def standings(self):
        return tuple(standings(self.night, ids={}, names={}).values())

    def page(self):
        """What the night's route answers, once the first replay has been deleted."""
        night = NightPage(
            id="still",
            ended_at=self.match.now,
            matches=self.night.matches,
            standings=self.standings,
            awards=awards(self.night, {row.player: row for row in self.standings}),
            deleted_replays=("r1",),
        )
        return msgspec.json.encode(night)

    def show(self, page, server, viewer=None):
        """Open the shared screen, or the phone of `viewer`."""

        def answers(sent):
            if sent["type"] == "ping":
                yield frame("pong", now=self.match.now)
            if sent["type"] == "join":
                yield frame("welcome", token="still", player=viewer)
            if sent["type"] in ("join", "watch"):
                yield self._frame(viewer)

        self._audience.append((answer_sockets(page, answers), viewer))
        page.goto(f"{server.url}{'join' if viewer else 'tv'}/{server.create_room('wobble')}")
        if viewer:
            join(page, viewer)
        page.locator(".match, .finale").wait_for()
        return page

    def finish(self, finished=True):
        """Put the finale on every screen, or take it off."""
        self.finale = finished
        for sockets, viewer in self._audience:
            sockets[-1].send(self._frame(viewer))

    def drop_sockets(self):
        for sockets, _ in self._audience:
            sockets[-1].close()

    def _frame(self, viewer):
        room = RoomState.new(WOBBLE)
        room = replace(
            room,
            match=replace(room.match, state=self.match.state, finale=self.finale, replay="r4"),
            table=self.match.table,
            votes=self.votes,
            night=self.night,
            night_id="still",
        )
        return frame("view", view=json.loads(Projection(room, "BCDF").of(viewer).whole))


def _play(members, titles, tied):
    night, random = Night(), Random(5)
    feats = [
        Feat(player=member.id, title=title, text=FEATS[title], merit=1)
        for title, member in zip(list(FEATS)[:titles], cycle(members))
    ]
    feats += [replace(feats[1], player=member.id, merit=0) for member in members]
    for number in range(1, 5):
        placings = tuple(
            Placing.of(member, rank=1 if tied else rank, won=tied or rank == 1, score=50 - rank)
            for rank, member in enumerate(random.sample(members, len(members)), 1)
        )
        match = FinishedMatch(number=number, game="wobble", replay=f"r{number}", placings=placings)
        night = night.after(Played.of(match, None, msgspec.json.encode(feats).decode()))
    return night


def hurry_to(target):
    """Put a page's installed clock forward until `target` is in sight."""

    def arrived():
        target.page.clock.fast_forward(4000)
        return target.is_visible()

    wait_until(arrived, target)


def standings_on(scope):
    """The rank, name and points of each row of the standings."""
    rows = scope.get_by_role("list", name="Standings").get_by_role("listitem")
    rows.first.wait_for()
    read = """(rows) => rows.map((row) =>
        [".standing-rank", "bdi", ".standing-points"]
            .map((part) => row.querySelector(part).textContent))"""
    return [(int(rank), name, int(points)) for rank, name, points in rows.evaluate_all(read)]


def shared_text(phone):
    """What a phone that cannot share copies."""
    return copied_by(phone, "Share results")
