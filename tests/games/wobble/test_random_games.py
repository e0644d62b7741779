"""What must hold at every step of games played at random, with any string for a word."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from string import ascii_uppercase
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.crossword.board import Board, line
from parlour.games.crossword.model.card_ids import PowerId
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass
from parlour.games.crossword.model.events import Laid
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.tiles import BLANK, TODAYS_TILES, Tile
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model import events
from parlour.games.wobble.model.commands import Lay, Placement, SendTip, SwitchRacks, UsePower
from parlour.games.wobble.model.racks import Racks
from parlour.games.wobble.rules.powers.deck import DETECTIVE_CARDS, MASTERMIND_CARDS
from tests.support.wobble import ANY_WORD, Scene

DETECTIVES = ("Ann", "Bob", "Cy")
SEEDS = range(49)


def random_lay(random, state, ahead):
    rack = state.racks.next if ahead else state.racks.now
    board = state.crossword.board
    row, col = random.choice(list(board.tiles) or [board.middle])
    direction, back = random.choice(["across", "down"]), random.randrange(3)
    start = (row + random.randrange(2), col - back) if direction == "across" else (row - back, col)
    squares = [at for at in line(*start, direction, random.randint(2, 6)) if at not in board.tiles]
    tiles = sorted(random.sample(rack, len(rack)), key=lambda tile: tile.letter != BLANK)
    placements = (
        Placement(*square, random.choice("QZXKEA"), blank=True)
        if tile.letter == BLANK
        else Placement(*square, tile.letter)
        for square, tile in zip(random.sample(squares, len(squares)), tiles, strict=False)
    )
    return Lay(tuple(placements), ahead)


def random_guess(random, state):
    sheet = random.choice(state.crossword.sheets)
    pool = sheet.word + "".join(random.sample(ascii_uppercase, 5))
    letters = (each if random.random() < 0.5 else random.choice(pool) for each in sheet.word)
    return Guess(sheet.id, "".join(letters))


def random_power(random, scene):
    powers = scene.view.powers
    card = random.choice(powers.cards[: 2 if scene.state.turn == "mastermind" else None])
    return card.holder, UsePower(
        power=random.choice([card.power] * 9 + list(powers.pool)).id,
        sheet=random.randint(1, len(scene.view.sheets) or 1),
        position=random.randrange(4),
        letter=random.choice(ascii_uppercase),
        slots=tuple(random.sample(range(7), 2 if card.power.needs == "swap" else 1)),
    )


def random_move(random, scene):
    state, roll = scene.state, random.random()
    if state.options.powers and roll < 0.4:
        return random_power(random, scene)
    if state.turn == "mastermind":
        rare = random.choice([Pass(), SwitchRacks()])
        return "Mo", rare if roll > 0.95 else random_lay(random, state, ahead=False)
    if roll > 0.8:
        return "Mo", random_lay(random, state, ahead=True) if roll < 0.97 else Lay(ahead=True)
    detective, guess = random.choice(DETECTIVES), random_guess(random, state)
    if not state.options.take_turns:
        return detective, guess
    if roll > 0.6:
        return detective, SendTip(guess.sheet, guess.word)
    tips = [Guess(tip.sheet, tip.word) for tip in scene.view.tips]
    return detective, random.choice([guess, *tips[:1]])


@cache
def random_game(seed):
    """A finished game, and its steps as (state before, command, state after)."""
    random, masterminds = Random(seed), [None, None, *MASTERMIND_CARDS]
    cards = []
    if mastermind := masterminds[seed % len(masterminds)]:
        cards = [mastermind, *random.sample(list(DETECTIVE_CARDS), len(DETECTIVES))]
    options = {"board": (11, 13, 15)[seed % 3], "target": 90, "take_turns": seed >= 42}
    scene = Scene(*DETECTIVES, cards=cards, lexicon=ANY_WORD, seed=seed, **options)
    if seed % 2:
        scene.deal("?QXKAET", "?ZJKOIN")
    if cards:
        scene.give_charges("detectives", 30)
        scene.give_charges("mastermind", 6)
    steps = []
    while scene.phase == "playing":
        before, (player, command) = scene.state, random_move(random, scene)
        with suppress(RuleError):
            scene.send(player, command)
            steps.append((before, command, scene.state))
    return scene, steps


def states(seed):
    return [after for _, _, after in random_game(seed)[1]]


def outsiders_see(state, table):
    private = [WOBBLE.private_view(state, table, name) for name in DETECTIVES]
    return msgspec.json.encode([WOBBLE.public_view(state, table), WOBBLE.moment(state), private])


def with_other_secrets(state, random):
    """The state that the same public history gives if every hidden tile and word was another."""
    face_up = {square for square, known in state.crossword.knowledge.items() if known.face_up}
    solved = {sheet.squares for sheet in state.crossword.sheets if sheet.cracked}

    def other_tile(tile):
        other = random.choice(TODAYS_TILES.supply.tiles)
        letter, blank = random.choice(ascii_uppercase), random.random() < 0.5
        disguised = replace(tile, letter=letter, blank=blank, evidence=other.evidence)
        return tile if tile.square in face_up else disguised

    def other_word(new):
        letters = "".join(random.choices(ascii_uppercase, k=len(new.word)))
        return new if new.squares in solved else replace(new, word=letters)

    rebuilt = Crossword(Board(state.options.board), state.crossword.equipment)
    for event in state.crossword.history:
        if isinstance(event, Laid):
            tiles, words = map(other_tile, event.tiles), map(other_word, event.words)
            event = replace(event, tiles=tuple(tiles), words=tuple(words))
        rebuilt = rebuilt.after(event)
    now, following, bag = (
        tuple(random.choices(TODAYS_TILES.supply.tiles, k=len(tiles)))
        for tiles in (state.racks.now, state.racks.next, state.racks.bag)
    )
    crossword = replace(rebuilt, happenings=state.crossword.happenings)
    return replace(state, crossword=crossword, racks=Racks(now=now, next=following, bag=bag))


def test_between_them_the_games_use_blanks_every_power_free_cracks_and_laying_ahead():
    log = [event for seed in SEEDS for event in random_game(seed)[0].log]
    used = {event.power for event in log if isinstance(event, events.PowerUsed)}
    assert used == set(get_args(PowerId))
    assert (
        sum(word.blanks > 0 for each in log if isinstance(each, Laid) for word in each.words) > 40
    )
    assert sum(getattr(event, "free", False) for event in log) > 5
    assert sum(isinstance(event, events.Staged) for event in log) > 20
    assert sum(len(states(seed)[-1].cast.traces) for seed in SEEDS) > 10
    assert sum(getattr(event, "tipster", None) is not None for event in log) > 10


def test_everyone_who_laid_guessed_or_tipped_has_a_feat_and_no_title_twice():
    for seed in SEEDS:
        state = random_game(seed)[0].state
        guessers = {guess.player for sheet in state.crossword.sheets for guess in sheet.guesses}
        feats = [(feat.player, feat.title) for feat in WOBBLE.feats(state)]
        assert {player for player, _ in feats} == {*guessers, *state.authors, *state.tips.sent}
        assert len(set(feats)) == len(feats)


@pytest.mark.parametrize("seed", SEEDS)
class TestEveryStep:
    def test_tiles_are_conserved(self, seed):
        state, expected = WOBBLE.initial, Counter(TODAYS_TILES.supply.tiles)
        for event in random_game(seed)[0].log:
            state = WOBBLE.evolve(state, event)
            if isinstance(event, events.TileBlanked):
                expected = expected - Counter([event.tile]) + Counter([Tile(BLANK)])
            if state.phase != "lobby":
                racks, laid = state.racks, state.crossword.board.tiles.values()
                found = [*racks.now, *racks.next, *racks.bag, *(each.tile for each in laid)]
                assert Counter(found) == expected

    def test_the_stored_log_folds_to_the_live_state(self, seed):
        scene, _ = random_game(seed)
        assert scene.replayed() == scene.state

    def test_scores_are_the_sheets_and_the_bonuses(self, seed):
        for state in states(seed):
            sheets, bonuses = state.crossword.sheets, state.cast.bonuses
            assert state.scores.mastermind - bonuses.mastermind == sum(s.points for s in sheets)
            cracked = sum(sheet.points for sheet in sheets if sheet.cracked)
            assert state.scores.detectives - bonuses.detectives == 2 * cracked

    def test_no_aid_is_ever_wrong(self, seed):
        table = random_game(seed)[0].table
        for state in states(seed):
            view = WOBBLE.public_view(state, table)
            for (row, col), tile in state.crossword.board.tiles.items():
                assert view.board.rows[row][col].upper() in ("#", tile.letter)
                assert tile.letter not in view.board.ruled_out.get(f"{row},{col}", "")
            for sheet, shown in zip(state.crossword.sheets, view.sheets, strict=True):
                if aids := shown.aids:
                    pairs = list(zip(sheet.word, aids.proved, strict=True))
                    assert all(proved in (".", true) for true, proved in pairs)
                    to_find = Counter(true for true, proved in pairs if proved == ".")
                    assert not to_find.keys() & set(aids.ruled_out + aids.used_up + aids.too_dear)
                    assert Counter(aids.unplaced) <= to_find

    def test_a_word_traced_to_a_glimpsed_rack_came_from_it(self, seed):
        state = states(seed)[-1]
        for trace in state.cast.traces:
            squares = state.crossword.sheets[trace.sheet - 1].squares
            tiles = [state.crossword.board.tiles[squares[at]] for at in trace.positions]
            scoring = [tile.letter for tile in tiles if tile.worth(TODAYS_TILES.points)]
            assert Counter(scoring) <= Counter(trace.letters)

    def test_sums_never_objects_to_the_true_word_or_a_start_on_it(self, seed):
        for state in states(seed):
            for sheet in state.crossword.open_sheets:
                for text in (sheet.word, sheet.word[:2], "." + sheet.word[1:]):
                    assert add_up(state.crossword, GuessDraft(sheet.id, text)).can_match

    def test_states_that_differ_only_in_secrets_look_the_same_to_outsiders(self, seed):
        table, random = random_game(seed)[0].table, Random(seed)
        for state in states(seed)[:-1:3]:
            twin = with_other_secrets(state, random)
            assert twin.racks != state.racks
            assert outsiders_see(twin, table) == outsiders_see(state, table)

    def test_laying_ahead_changes_nothing_for_outsiders(self, seed):
        scene, steps = random_game(seed)
        for before, command, after in steps:
            if isinstance(command, Lay) and command.ahead:
                assert outsiders_see(after, scene.table) == outsiders_see(before, scene.table)
                assert after.round == before.round
