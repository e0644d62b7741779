"""What each game makes of a word pack."""

from collections import Counter

import pytest

from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.manhunt.game import MANHUNT
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.events import RacksSeen, TilesExchanged
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.packs import SPELLINGS

SEEDS = range(8)


def begun(game, pack, *names, **options):
    match = Match(game, standard_lexicon(), "Ann", *names, pack=pack, **options)
    match.send("Ann", {"type": "start"})
    return match


def reveal(match, kind, text):
    match.send("Ann", {"type": kind, "text": text})
    if match.view.round.stage != "reveal":
        match.send("Ann", {"type": "ready"})
    return match.view.round


def let_the_house_escape(match):
    while match.phase == "playing":
        if not match.play_computer():
            match.send("Ann", {"type": "pass"})
    return [sheet.word for sheet in match.state.crossword.sheets]


@pytest.mark.parametrize("seed", SEEDS)
def test_letters_hide_a_word_of_the_pack_which_scores_and_is_revealed(seed):
    match = begun(LETTERS_NUMBERS, SPELLINGS, seed=seed, rounds="LL")
    word, round_ = match.state.round.pack_word, match.view.round
    assert word in SPELLINGS
    assert (round_.stage, round_.from_pack, len(round_.letters)) == ("thinking", True, 9)
    assert Counter(word) <= Counter(round_.letters)
    assert word.encode() not in match.seen_by("Ann")

    shown = reveal(match, "answer", word)
    assert shown.pack_word == word
    assert word in [each.word for each in (*shown.words, *shown.runners_up)]
    assert len(word) <= shown.results[0].points <= shown.maximum


def test_a_pack_word_that_nobody_finds_still_sets_the_maximum():
    match = begun(LETTERS_NUMBERS, ["ZYXQUOVAW"], rounds="L")
    shown = reveal(match, "answer", "WAX")
    assert (shown.results[0].points, shown.maximum, shown.words[0].word) == (3, 18, "ZYXQUOVAW")


@pytest.mark.parametrize(
    ("word", "other"),
    [("LISTEN", "SILENT"), ("CONVERSATION", "CONSERVATION"), ("SNORBIT", "SNORBIT")],
)
def test_any_word_of_the_right_letters_solves_a_conundrum_from_the_pack(word, other):
    match = begun(LETTERS_NUMBERS, [word], rounds="C")
    round_ = match.view.round
    assert (sorted(round_.scramble), round_.slots) == (sorted(word), len(word))
    assert round_.scramble not in match.lexicon
    assert reveal(match, "buzz", other).results[0].points == 10


def test_a_room_has_every_word_once_before_any_comes_round_again():
    pack, seen = SPELLINGS[:6], []
    match = begun(LETTERS_NUMBERS, pack, rounds="LLL")
    for _ in range(2):
        while match.phase == "playing":
            seen.append(reveal(match, "answer", "A").pack_word)
            match.send("Ann", {"type": "ready"})
        match.send("Ann", {"type": "again"})
        match.send("Ann", {"type": "start"})
    assert sorted(seen) == sorted(pack)


def test_a_pack_with_nothing_that_suits_leaves_the_rounds_as_usual():
    unsuitable = ["ZZZZZ", "INCOMPREHENSIVE"]
    assert begun(LETTERS_NUMBERS, unsuitable, rounds="L").view.round.stage == "picking"
    assert not begun(LETTERS_NUMBERS, unsuitable, rounds="C").view.round.from_pack


@pytest.mark.parametrize("seed", SEEDS)
def test_the_house_lays_the_pack_and_no_tile_is_made_or_lost(seed):
    match = begun(WOBBLE, SPELLINGS, seed=seed, target=30, powers=seed % 2 == 1)
    sizes = len(match.state.racks.now), len(match.state.racks.next)
    words = let_the_house_escape(match)
    assert set(words[:3]) <= set(SPELLINGS)
    racks, crossword = match.state.racks, match.state.crossword
    laid = [tile.tile for tile in crossword.board.tiles.values()]
    everywhere = [*laid, *racks.now, *racks.next, *racks.bag]
    assert len(everywhere) == len(crossword.tile_set.supply.tiles)
    assert (len(racks.now), len(racks.next)) == sizes
    assert match.replayed() == match.state


def test_the_house_goes_on_with_ordinary_words_when_the_pack_runs_out():
    pack = ["CAT", "TAN", "NOTE", "RAIN", "STAR"]
    words = let_the_house_escape(begun(WOBBLE, pack))
    assert words[0] in pack
    assert set(words) - set(pack)


def test_the_house_keeps_to_a_rack_that_the_team_has_seen():
    match = begun(WOBBLE, SPELLINGS)
    match.record(RacksSeen(round=1, now="", next=""))
    assert not any(isinstance(e, TilesExchanged) for e in match.send("Ann", {"type": "pass"}))
    assert match.state.turn == "mastermind"


def test_no_banned_word_of_a_pack_is_laid():
    lexicon = standard_lexicon().ruled({"CASTLE": False})
    match = Match(WOBBLE, lexicon, "Ann", pack=["CASTLE"])
    match.send("Ann", {"type": "start"})
    assert not match.state.crossword.sheets


def test_manhunt_takes_its_words_from_the_pack():
    match = begun(MANHUNT, SPELLINGS, "Bo")
    match.wait(10_000)
    laid = [word.word for event in match.log for word in getattr(event, "words", ())]
    assert laid
    assert set(laid) <= set(SPELLINGS)
