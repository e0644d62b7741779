"""A room in which phones come, go and tap at random."""

from contextlib import suppress

from parlour import RuleError, best_words
from parlour.games.manhunt.model.squad import SQUADS
from parlour.millis import SECOND
from tests.support.frames import frame
from tests.support.playing import ONE_ROUND, some_guess

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
SHORT_GAMES = {"wobble": {"target": 20}, "letters-numbers": ONE_ROUND, "manhunt": {"rounds": 4}}
ROLES = ("mastermind", "mastermind", "detective", "house", "watcher")


class Evening:
    """One room, its shared screen, and the phones that come and go."""

    def __init__(self, node, code, screen, random):
        self.node, self.code, self.screen, self.random = node, code, screen, random
        self.phones = {}
        self.secrets = []

    @property
    def view(self):
        return self.screen.view

    @property
    def members(self):
        return self.view["players"] + self.view["watchers"]

    @property
    def seated(self):
        return [phone for phone in self.phones if phone.wire.open and phone.player]

    async def step(self):
        actions = {
            self.play: 40,
            self.manage: 14,
            self.choose: 10,
            self.arrive: 12 if len(self.seated) > 2 else 50,
            self.drop: 4,
            self.wait: 6,
            self.restart: 2,
        }
        (action,) = self.random.choices(list(actions), list(actions.values()))
        with suppress(RuleError):
            await action()
        await self.node.clock.settle()

    async def arrive(self):
        pick = self.random.choice
        device = pick([None, *"abcdefgh"])
        ways = [{"name": pick(NAMES), "device": device}] * 2
        if known := [phone for phone in self.phones if phone.token]:
            old = pick(known[-8:])
            ways.append({"token": old.token, "device": self.phones[old], "give_up": self.rarely()})
        if self.secrets:
            ways.append({"move": self.secrets[-1], "device": device})
        await self.join(**pick(ways), ask=self.rarely())

    async def join(self, **fields):
        phone = await self.node.connect(self.code)
        self.phones[phone] = fields["device"]
        await phone.send("join", **fields)
        return phone

    async def drop(self):
        if phones := [phone for phone in self.phones if phone.wire.open]:
            phone = self.random.choice(phones)
            if self.rarely():
                phone.half_open = True
            else:
                phone.drop()

    async def wait(self):
        await self.node.clock.run_for(self.random.choice([1, 1, 3, 11, 31]) * SECOND)

    async def restart(self):
        before = None
        while before != self.view:  # A computer player who is due moves a millisecond later.
            before = self.view
            await self.node.clock.run_for(1)
        seated = self.seated
        await self.node.restart()
        self.screen = await self.node.watch(self.code)
        assert self.view == before
        for old in seated:
            back = await self.node.connect(self.code)
            self.phones[back] = self.phones[old]
            await back.send_raw(frame("join", token=old.token))
            assert back.player == old.player
            # Coming back by token sees off any claim on the seat.
            assert back.view | {"claims": []} == old.view | {"claims": []}

    async def manage(self):
        """What the host may do."""
        pick = self.random.choice
        player = pick([member["id"] for member in self.members] or ["p1"])
        commands = [
            ("remove", {"player": player}),
            ("rename", {"player": player, "name": pick(NAMES)}),
            ("make_host", {"player": player}),
            ("lock", {"locked": self.rarely()}),
            ("family", {"on": pick([True, False])}),
            ("switch", {"game": pick(list(SHORT_GAMES))}),
            ("pause", {"paused": self.rarely()}),
            ("finish_night", {"finished": not self.rarely()}),
            ("add_computer", {"strength": "casual"}),
            ("end" if self.rarely() else "again", {}),
        ]
        await self.send(self.view["host"], *pick(commands))

    async def choose(self):
        """What anybody may do."""
        pick = self.random.choice
        commands = [
            ("leave" if self.rarely() else "noted", {}),
            ("sit_out", {"out": pick([True, False, False])}),
            ("vote", {"game": pick([None, *SHORT_GAMES])}),
            ("offer_move", {"secret": f"{len(self.secrets):016}"}),
        ]
        if self.view["game"] == "wobble":
            commands += [("seat", {"role": pick(ROLES)})] * 5
        if self.view["game"] == "manhunt":
            commands += [("squad", {"squad": pick(SQUADS)}), ("shuffle", {})]
        for claim in self.view["claims"]:
            commands += [("allow", {"player": claim["player"], "allowed": not self.rarely()})] * 8
        kind, fields = pick(commands)
        if kind == "offer_move":
            self.secrets.append(fields["secret"])
        await self.send(None, kind, fields)

    async def play(self):
        """Whatever takes the game forward."""
        view, host = self.view, self.view["host"]
        if view["paused_at"] and self.rarely():
            await self.send(host, "pause", {"paused": False})
        elif view["phase"] == "lobby" and self.rarely():
            await self.send(host, "options", {"options": SHORT_GAMES[view["game"]]})
            await self.send(host, self.random.choice(["start", "demonstrate"]), {})
        elif view["phase"] == "over" and self.rarely():
            await self.send(host, "again", {})
        elif view["phase"] != "playing":
            await self.choose()
        elif view["game"] == "wobble":
            await self.play_wobble(view)
        elif view["game"] == "manhunt":
            await self.send(None, "pass", {})
        else:
            await self.play_round(view["round"])

    async def play_wobble(self, view):
        if view["turn"] == "mastermind" and view["chair"]["holder"] == "house":
            await self.node.clock.run_for(2 * SECOND)
        elif view["turn"] == "detectives" and self.rarely():
            await self.send(None, "guess", some_guess(view, self.random.randrange(9)))
        else:
            await self.send(None, "pass", {})

    async def play_round(self, round_):
        if round_["stage"] == "picking":
            kind = self.random.choice(round_["choices"] or ["vowel"])
            await self.send(round_["picker"], "pick", {"kind": kind})
        elif round_["stage"] == "thinking" and self.rarely():
            await self.send(None, "answer", {"text": best_words(round_["letters"])[0]})
        else:
            await self.send(None, "ready", {})

    async def send(self, player, kind, fields):
        """From that player's phone if it is there, and otherwise from anybody's."""
        if phones := [phone for phone in self.seated if phone.player == player] or self.seated:
            await self.random.choice(phones).do(kind, **fields)

    def rarely(self):
        return self.random.random() < 0.25

    def check(self):
        people = [m["id"] for m in self.members if m["connected"] and not m["computer"]]
        assert not people or self.view["host"] in people
        assert "racks" not in self.view
        for phone in self.phones:
            assert not any(each.get("code") == "fault" for each in phone.frames[-3:])
        for phone in self.seated:
            assert "racks" not in phone.view or phone.player == self.view["chair"]["holder"]
