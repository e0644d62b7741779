"""Contestants who pick, answer and say that they are ready, without waiting for the clock."""

from collections.abc import Callable
from random import Random

from msgspec import Struct, convert

from parlour.games.commands import Command
from parlour.games.letters_numbers.model.commands import Answer, Buzz, Pick, Ready
from parlour.games.letters_numbers.puzzles.anagrams import best_words
from parlour.games.letters_numbers.rules.entry import EntryDraft
from parlour.games.letters_numbers.views.shapes import Contestant, RoundView
from parlour.games.table import PlayerId
from parlour.loadtest.moves import Move, View


class _View(Struct):
    players: list[Contestant]
    round: RoundView | None

    def contestant(self, player: PlayerId) -> Contestant:
        return next(each for each in self.players if each.id == player)


def next_move(seen: View, random: Random) -> Move | None:
    view = convert(seen, _View)
    if (now := view.round) is None:
        return None

    def move(
        player: PlayerId, command: Command, has_told: Callable[[_View], bool], typed: str = ""
    ) -> Move:
        def is_shown(view: View) -> bool:
            later = convert(view, _View)
            stage = later.round and (later.round.number, later.round.stage)
            return stage != (now.number, now.stage) or has_told(later)

        keystrokes = [EntryDraft(text=typed[: count + 1]) for count in range(len(typed))]
        return Move(player, command, is_shown, keystrokes)

    if now.stage == "picking" and now.picker is not None:
        pick = Pick(random.choice(now.choices))
        return move(now.picker, pick, lambda later: _tiles(later) > _tiles(view))
    busy = [each for each in view.players if each.playing and not each.ready]
    if now.stage == "picking" or not busy:
        return None
    player = random.choice(busy)
    if now.stage == "reveal" or player.answered:
        return move(player.id, Ready(wait=True), lambda later: later.contestant(player.id).ready)
    text = _answer(now, random)
    answer = Buzz(text) if now.kind == "conundrum" else Answer(text)
    return move(player.id, answer, lambda later: later.contestant(player.id).answered, text)


def _tiles(view: _View) -> int:
    return len(view.round.letters) + len(view.round.numbers) if view.round else 0


def _answer(round_: RoundView, random: Random) -> str:
    if round_.kind == "numbers":
        return "{} * {} + {}".format(*random.sample(round_.numbers, 3))
    if round_.kind == "conundrum":
        return round_.scramble
    return random.choice(best_words(round_.letters) or [round_.letters])
