"""A table's own words: those that its host allows on appeal, and its word pack."""

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.rooms.model import events as e
from parlour.rooms.model.state import Pack, RoomState
from parlour.rooms.model.step import Step
from parlour.rooms.model.views import AppealView
from parlour.words.lookup import read_word
from parlour.words.rudeness import masked_words

MOST_ALLOWED = 200


def appeal(step: Step, player: PlayerId, typed: str) -> None:
    """Ask the host to allow a word, in place of whatever this player last asked for."""
    match, word = step.match, read_word(typed)
    if match.phase != "playing":
        raise RuleError("not_playing", "There is no game running to appeal in.")
    if match.game.appeals and word not in match.game.appeals.refused(match.state):
        raise RuleError("not_refused", f"The dictionary has not refused {word} in this game.")
    if word in step.context.lexicon:
        raise RuleError("not_refused", f"{word} counts already.")
    _require_allowable(step, word)
    if AppealView(player, word, allowed=False) in match.appeals:
        raise RuleError("turned_down", f"The host has turned {word} down.")
    if AppealView(player, word) not in match.appeals:
        step.emit(e.Appealed(player, word))


def rule(step: Step, typed: str, allowed: bool) -> None:
    """Allow a word for the room, or not. A round that is still on show is scored again."""
    word = read_word(typed)
    if allowed:
        _require_allowable(step, word)
        if word in step.state.allowed:
            return
    step.emit(e.WordRuled(word, allowed))
    if appeals := step.match.game.appeals:
        step.emit(*appeals.rejudge(step.match.state, step.context))


def choose_pack(step: Step, key: str, pack: Pack | None) -> None:
    """The holder of this key gives the room a pack, or takes it away."""
    require_host_key(step.state, key)
    if step.match.phase == "playing":
        raise RuleError("still_playing", "The word pack can be changed when this game is over.")
    if pack != step.state.pack:
        step.emit(e.PackChosen(pack))


def require_host_key(state: RoomState, key: str) -> None:
    """Raise `RuleError` unless this key now holds the seat of a table's host."""
    seat = state.seats.get(state.table.host or "")
    if seat is None or seat.key != key or state.solo:
        raise RuleError("forbidden", "Only the table's host can choose its word pack.")


def appeals_shown(state: RoomState, viewer: PlayerId) -> tuple[AppealView, ...]:
    """A viewer's own appeal, and for the host, every member's that awaits a ruling."""
    is_host = viewer == state.table.host
    return tuple(
        each
        for each in state.match.appeals
        if each.player == viewer
        or (is_host and each.allowed is None and each.player in state.seats)
    )


def _require_allowable(step: Step, word: str) -> None:
    if word in step.lexicon.banned:
        raise RuleError("banned", "Whoever runs this server has banned that word.")
    if step.state.table.family and masked_words(word) != word:
        raise RuleError("not_for_family", "That word is too rude for a family game.")
    if len(step.state.allowed) >= MOST_ALLOWED and word not in step.state.allowed:
        raise RuleError("too_many_words", f"A room can allow at most {MOST_ALLOWED} words.")
