"""Whatever people do, a manhunt ends, folds back from its log, and keeps each squad's secrets."""

from contextlib import suppress
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from parlour import RuleError
from parlour.games.crossword.model.events import Laid
from parlour.games.manhunt.game import MANHUNT
from parlour.games.manhunt.model.events import Tried
from parlour.millis import SECOND
from tests.support.manhunt import NAMES, guess_honestly, hunt


def random_step(match, random):
    player = random.choice(NAMES)
    if match.table.find(player) is None:
        if player not in [each.id for each in match.table.departed]:
            match.join(player)
        return
    [action] = random.choices(["guess", "pass", "wait", "sleep", "leave"], [60, 3, 4, 6, 1])
    with suppress(RuleError):
        if action == "guess" and match.private(player).guesses_left:
            guess_honestly(match, player, "novice")
        elif action == "pass":
            match.send(player, {"type": "pass"})
        elif action == "wait":
            match.wait(random.choice([5, 30, 150]) * SECOND)
        elif action == "sleep":
            match.change(player, connected=not match.table.is_connected(player))
        elif action == "leave" and len(match.table.members) > 2:
            match.remove(player)


def with_log(match, rewrite):
    twin = copy(match)
    twin.state = MANHUNT.fold(MANHUNT.initial, map(rewrite, match.log))
    return twin


def with_other_guesses(match, squad):
    """The same game, had this squad tried other letters and been given other marks."""

    def rewrite(event):
        if not isinstance(event, Tried) or event.squad != squad:
            return event
        length = len(event.guess.word)
        return replace(event, guess=replace(event.guess, word="Q" * length, marks="." * length))

    return with_log(match, rewrite)


def with_other_words(match):
    def rewrite(event):
        if not isinstance(event, Laid):
            return event
        return replace(
            event,
            tiles=tuple(replace(tile, letter="E") for tile in event.tiles),
            words=tuple(replace(new, word="E" * len(new.word)) for new in event.words),
        )

    return with_log(match, rewrite)


def assert_secrets_kept(match):
    for squad in match.state.squads.values():
        twin = with_other_guesses(match, squad.id)
        has_guessed = any(sheet.guesses for sheet in squad.crossword.sheets)
        assert twin.seen_by() == match.seen_by()
        for player, own in match.state.roster.items():
            differs = twin.seen_by(player) != match.seen_by(player)
            assert differs == (own == squad.id and has_guessed)
    assert with_other_words(match).seen_by() == match.seen_by()


@pytest.mark.parametrize("seed", range(8))
def test_a_manhunt_stays_sound_whatever_people_do(seed):
    random = Random(seed)
    match = hunt(*NAMES[:5], seed=seed, squads=2 + seed % 3)
    for step in range(2000):
        if match.phase == "over":
            break
        if step % 12 == 0:
            assert_secrets_kept(match)
        random_step(match, random)
    assert match.phase == "over"
    assert match.replayed() == match.state
    placings = MANHUNT.placings(match.state, match.table)
    assert {each.player for each in placings} == set(match.state.roster)
    if match.view.to_beat:
        assert {each.figures["guesses"] for each in placings if each.won} == {match.view.to_beat}
