"""How the words that a room plays with change."""

from collections.abc import Iterable

from msgspec.structs import replace

from parlour.rooms.model import events as e
from parlour.rooms.model.evolve.changes import with_notice
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import AppealView
from parlour.words.lexicon import DictionaryRecord


def on_word(state: RoomState, event: e.WordEvent) -> RoomState:
    appeals = state.match.appeals
    match event:
        case e.DictionaryPinned():
            return replace(state, dictionary=DictionaryRecord(event.id, event.name, event.edition))
        case e.PackChosen(pack):
            return replace(state, pack=pack)
        case e.Appealed(player, word):
            others = (appeal for appeal in appeals if appeal.player != player)
            state = _with_appeals(state, (*others, AppealView(player, word)))
            return with_notice(state, "appealed", player)
        case e.WordRuled(word, allowed):
            rest = tuple(other for other in state.allowed if other != word)
            state = replace(state, allowed=(*rest, word) if allowed else rest)
            heard = (replace(a, allowed=allowed) if a.word == word else a for a in appeals)
            state = _with_appeals(state, heard)
            return with_notice(state, "allowed", state.table.host) if allowed else state


def _with_appeals(state: RoomState, appeals: Iterable[AppealView]) -> RoomState:
    return replace(state, match=replace(state.match, appeals=tuple(appeals)))
