"""Whoever joins, drops, leaves or changes seats, and whenever, the table stays in order."""

from contextlib import suppress
from random import Random

import pytest

from parlour.errors import RuleError
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.seats import MAX_DETECTIVES
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.wobble import AGAIN, PASS, START, seat

COMMANDS = [START, START, AGAIN, PASS, *map(seat, ["mastermind", "detective", "watcher", "house"])]


def disturb(match, random, name):
    people = [member.id for member in match.table.members if not member.computer]
    person, roll = random.choice(people or [None]), random.random()
    if person is None or roll < 0.06:
        match.join(name, computer="casual" if match.phase == "lobby" and roll < 0.03 else None)
    elif roll < 0.09:
        match.remove(person)
    elif roll < 0.2:
        match.change(person, connected=random.random() < 0.7)
    elif roll < 0.25:
        match.wait(100_000)
    elif roll < 0.5:
        match.play_computer()
    else:
        with suppress(RuleError):
            match.send(random.choice([person, match.table.host]), random.choice(COMMANDS))


@pytest.mark.parametrize("seed", range(8))
def test_seats_cards_and_secrets_stay_in_order(seed):
    random = Random(seed)
    match = Match(WOBBLE, standard_lexicon(), "Ann", "Bob", seed=seed, powers=True, target=20)
    seen_racks, phases = set(), set()
    for step in range(250):
        disturb(match, random, f"Guest {step}")
        phases.add(match.phase)
        view, members = match.view, {member.id for member in match.table.members}
        team = {player.id for player in view.players if player.role == "detective"}
        seen_racks = set() if match.phase == "lobby" else seen_racks
        seen_racks |= {member for member in members if match.private(member)}
        assert len(team) <= MAX_DETECTIVES
        assert not seen_racks & team
        if match.phase != "over":
            playing = {player.id for player in view.players if not player.waiting}
            holders = [card.holder for card in view.powers.cards if card.holder]
            assert sorted(holders) == sorted(playing | {view.chair.holder})
        if match.phase == "playing":
            assert view.needs_detective != any(map(match.table.is_connected, team))
    assert "playing" in phases
    assert match.replayed() == match.state
