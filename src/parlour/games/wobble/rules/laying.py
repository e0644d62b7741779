"""The mastermind's turn: laying a word from a rack, now or ahead."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.model.events import Laid, NewWord
from parlour.games.crossword.rules.plays import words_made
from parlour.games.crossword.tiles import BLANK, Tile, read_letter
from parlour.games.game import Context, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import Lay, Placement, PlayPreview, Refusal, ScoredWord
from parlour.games.wobble.model.events import Drew, RacksSwitched, Staged, StagingRefused
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.deck import mastermind_card
from parlour.games.wobble.rules.powers.earning import laying_bonuses


def lay(state: State, player: PlayerId, command: Lay, context: Context) -> Sequence[Event]:
    """Lay, stage or withdraw a word. Raises `RuleError` if it is not legal, or not the time."""
    if not command.ahead:
        state.require_turn(player, "mastermind")
        return put_down(state, _take(state, state.racks.now, command.tiles), context)
    state.require_side(player, "mastermind")
    if not command.tiles:
        return [Staged()] if state.racks.staged else ()
    if obstacle := why_not_ahead(state):
        raise RuleError("cannot_lay_ahead", obstacle)
    tiles = _take(state, state.racks.next, command.tiles)
    return [Staged(tiles=tiles, words=_play(state, tiles, context).words)]


def lay_staged(state: State, staged: Staged, context: Context) -> Sequence[Event]:
    """Put down the word laid ahead, or record why it can no longer go."""
    try:
        return put_down(state, staged.tiles, context)
    except RuleError as error:
        return [StagingRefused(code=error.code, message=error.message)]


def put_down(
    state: State, tiles: tuple[LaidTile, ...], context: Context, refill: int | None = None
) -> Sequence[Event]:
    """Lay tiles of this round's rack, and draw as many again, or `refill`."""
    laid, bag = _play(state, tiles, context), state.racks.bag
    drawn = tuple(context.random.sample(bag, min(refill or len(tiles), len(bag))))
    return [laid, *([Drew(tiles=drawn)] if drawn else ()), *laying_bonuses(state, laid)]


def why_not_ahead(state: State) -> str | None:
    """What stops the mastermind from laying ahead now, if anything does."""
    if _chooses_rack(state):
        return "Your character chooses a rack each turn, so cannot lay ahead."
    if state.turn == "mastermind":
        return "It is your turn, so lay your word now."
    if state.is_last_round:
        return "This is the last round, so there are no more words to lay."
    return None


def can_switch_racks(state: State) -> bool:
    return _chooses_rack(state) and state.turn == "mastermind" and not state.round.words_laid


def switch_racks(state: State, player: PlayerId) -> Sequence[Event]:
    state.require_turn(player, "mastermind")
    if not can_switch_racks(state):
        raise RuleError(
            "cannot_switch_racks",
            "Only the Spider Queen chooses her rack, and only before her first word of a turn.",
        )
    return [RacksSwitched()]


def preview_play(state: State, placements: Sequence[Placement], context: Context) -> PlayPreview:
    """Score tiles as they go down: from NOW on the mastermind's turn, and otherwise from NEXT."""
    if not placements:
        return PlayPreview()
    rack = state.racks.now if state.turn == "mastermind" else state.racks.next
    try:
        laid = _play(state, _take(state, rack, placements), context)
    except RuleError as error:
        return PlayPreview(refusal=Refusal(error.code, error.message))
    bonus = sum(banked.points for banked in laying_bonuses(state, laid))
    return PlayPreview(words=scored(laid.words), points=laid.points, bonus=bonus)


def scored(words: Sequence[NewWord]) -> tuple[ScoredWord, ...]:
    return tuple(ScoredWord(word.word, word.points) for word in words)


def _chooses_rack(state: State) -> bool:
    card = mastermind_card(state)
    return card is not None and card.chooses_rack


def _play(state: State, tiles: tuple[LaidTile, ...], context: Context) -> Laid:
    crossword = state.crossword
    words = words_made(crossword.board, tiles, crossword.tile_set.points, context.lexicon)
    if context.table.family and any(context.lexicon.is_blocked(new.word) for new in words):
        raise RuleError("not_for_family", "That makes a word too rude for a family game.")
    return Laid(tiles=tiles, words=words, at=context.now)


def _take(
    state: State, rack: Sequence[Tile], placements: Sequence[Placement]
) -> tuple[LaidTile, ...]:
    """Find each placement its own tile on the rack."""
    card = mastermind_card(state)
    free = sorted(range(len(rack)), key=lambda slot: card.reluctance(rack[slot]) if card else 0)
    tiles = []
    # Those that name a slot choose first, so that the others cannot take it from them.
    for placement in sorted(placements, key=lambda placement: placement.slot is None):
        letter = read_letter(placement.letter)
        face = BLANK if placement.blank else letter
        slots = [at for at in free if rack[at].letter == face and placement.slot in (None, at)]
        if not slots:
            name = "blank" if placement.blank else letter
            raise RuleError("not_on_rack", f"There is no {name} left on the rack to put there.")
        free.remove(slots[0])
        evidence = rack[slots[0]].evidence
        tiles.append(LaidTile(placement.row, placement.col, letter, placement.blank, evidence))
    return tuple(sorted(tiles, key=lambda tile: tile.square))
