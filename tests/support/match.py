"""Drive any game as a room would, with a table of members, a fake clock and seeded chance."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.commands import Again
from parlour.games.game import Context
from parlour.games.table import Member, Table


class Match:
    """A game in progress. A member's id is their name, and the first to join is the host."""

    def __init__(self, game, lexicon, *names, seed=0, pack=(), **options):
        self.game = game
        self.lexicon = lexicon.accepting(pack) if pack else lexicon
        self.pack = pack
        self.random = Random(seed)
        self.now = 1_000_000
        self.table = Table()
        self.state = game.initial
        self.log = []
        self.record(*game.opening(options))
        for name in names:
            self.join(name)

    @property
    def context(self):
        return Context(
            now=self.now, table=self.table, random=self.random, lexicon=self.lexicon, pack=self.pack
        )

    @property
    def view(self):
        return self.game.public_view(self.state, self.table)

    @property
    def phase(self):
        return self.game.moment(self.state).phase

    def private(self, player):
        return self.game.private_view(self.state, self.table, player)

    def seen_by(self, player=None):
        """Every byte of the game that a member, or with None a watcher, is sent."""
        return msgspec.json.encode([self.view, self.private(player) if player else None])

    def join(self, name, computer=None):
        member = Member(id=name, name=name, colour=len(self.table.members), computer=computer)
        self._seat([*self.table.members, member])

    def remove(self, player):
        if self.table.find(player):
            self.table = self.table.without(player)
        self._seat(self.table.members)

    def change(self, player, **fields):
        """Change a member, as in `change("Ann", connected=False)`."""
        members = self.table.members
        self._seat([replace(each, **fields) if each.id == player else each for each in members])

    def send(self, player, command):
        """Carry out a command, given as a Struct or as a client's dict. Returns its events."""
        command = _from_wire(command, self.game.types.command)
        self.state, events = self.game.play(self.state, player, command, self.context)
        self.log += events
        if isinstance(command, Again):
            lobby = self.game.carry_over(self.state)
            self.state, self.log = self.game.initial, []
            self.record(*self.game.equipment, *lobby)
        return events

    def refusal(self, player, command):
        """The `RuleError` that a command must raise, having changed nothing."""
        with pytest.raises(RuleError) as refused:
            self.send(player, command)
        assert self.state == self.replayed()
        return refused.value

    def draft(self, player, draft):
        draft = _from_wire(draft, self.game.types.draft)
        return self.game.draft(self.state, player, draft, self.context)

    def record(self, *events):
        """Make events happen without asking the rules, to set a scene; then settle."""
        self.state, following = self.game.settle(self.game.fold(self.state, events), self.context)
        self.log += [*events, *following]

    def wait(self, millis):
        """Let time pass, waking the game at each moment that it asks for."""
        until = self.now + millis
        while (due := self.game.wake_at(self.state, self.table)) is not None and due <= until:
            self.now, logged = max(self.now, due), len(self.log)
            self.record()
            assert len(self.log) > logged, "the game woke and had nothing to do"
        self.now = until

    def play_computer(self):
        """Wait for the next computer turn and play it. Returns its seat, or None if none is due."""
        computers = self.game.computers
        while (turn := computers.next_turn(self.state, self.table)) and turn.at > self.now:
            due = self.game.wake_at(self.state, self.table)
            self.wait(min(turn.at, turn.at if due is None else due) - self.now)
        if turn is None:
            return None
        private = self.private(turn.seat)
        command = computers.think(turn.seat, self.view, private, self.lexicon, self.random)
        self.send(turn.seat, command)
        return turn.seat

    def replayed(self):
        """The state that the log gives after a trip through its stored form."""
        stored = msgspec.json.encode(self.log)
        events = msgspec.json.decode(stored, type=list[self.game.types.event])
        return self.game.fold(self.game.initial, events)

    def _seat(self, members):
        people = [member.id for member in members if member.computer is None]
        self.table = replace(self.table, members=tuple(members), host=next(iter(people), None))
        self.record()


def _from_wire(message, message_type):
    return msgspec.json.decode(msgspec.json.encode(message), type=message_type)
