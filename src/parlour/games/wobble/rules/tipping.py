"""Sending tips and backing them. A tip is never compared with the answer, so it learns nothing."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.rules.guessing import read_attempt, require_word
from parlour.games.game import Context, Event
from parlour.games.table import PlayerId, Table
from parlour.games.wobble.model.commands import BackTip, SendTip
from parlour.games.wobble.model.state import State
from parlour.games.wobble.model.tips import Tip, TipBacked, Tipped, TipWithdrawn
from parlour.games.wobble.rules.deputies import deputies
from parlour.words.rudeness import masked_words

_TIPS_EACH = 3
"""On different sheets. One more takes the place of the oldest."""


def open_tips(state: State, table: Table) -> list[Tip]:
    """The tips that could still be sent as guesses, the oldest first. A leaver's go with them."""
    if state.phase != "playing" or not state.tips.live:
        return []
    sheets, members = state.crossword.sheets, {member.id for member in table.members}
    tips = state.tips.live.values()
    return [tip for tip in tips if sheets[tip.sheet - 1].is_open and tip.player in members]


def find_tip(state: State, table: Table, sheet: int, word: str) -> Tip | None:
    tips = open_tips(state, table)
    return next((tip for tip in tips if (tip.sheet, tip.word) == (sheet, word)), None)


def send_tip(state: State, player: PlayerId, sent: SendTip, context: Context) -> Sequence[Event]:
    """Raises `RuleError` if the player is not one to send tips, or it would not do as a guess."""
    table = context.table
    _require_on_the_case(state, player, table)
    if player in state.seats.detectives and not state.options.take_turns:
        raise RuleError("not_deputy", "You are a detective, so send it as a guess.")
    word = read_attempt(state.crossword.open_sheet(sent.sheet), sent.word)
    if state.options.real_words:
        require_word(word, context.lexicon)
    if table.family and masked_words(word) != word:
        raise RuleError("not_for_family", "That word is too rude for a family game.")
    if tip := find_tip(state, table, sent.sheet, word):
        return _back(tip, player, backed=True)
    own = [tip for tip in open_tips(state, table) if tip.player == player]
    replaced = [tip for tip in own if tip.sheet == sent.sheet] or own[: len(own) // _TIPS_EACH]
    return [*map(_withdraw, replaced), Tipped(player=player, sheet=sent.sheet, word=word)]


def back_tip(state: State, player: PlayerId, sent: BackTip, table: Table) -> Sequence[Event]:
    _require_on_the_case(state, player, table)
    tip = find_tip(state, table, sent.sheet, sent.word.upper())
    if tip is None:
        raise RuleError("unknown_tip", "That tip has been used, or taken back.")
    return _back(tip, player, backed=sent.backed)


def _back(tip: Tip, player: PlayerId, *, backed: bool) -> Sequence[Event]:
    if player == tip.player:
        return () if backed else [_withdraw(tip)]
    if (player in tip.backers) == backed:
        return ()
    return [TipBacked(player=player, sheet=tip.sheet, word=tip.word, backed=backed)]


def _withdraw(tip: Tip) -> TipWithdrawn:
    return TipWithdrawn(sheet=tip.sheet, word=tip.word)


def _require_on_the_case(state: State, player: PlayerId, table: Table) -> None:
    state.moment().require("playing")
    if player not in state.seats.team and player not in deputies(state, table):
        raise RuleError("not_deputy", "Only the deputies and detectives can do that.")
