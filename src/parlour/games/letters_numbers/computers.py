"""Computer players: when they move, and what they make of a player's view."""

from random import Random

from parlour.games.commands import Command
from parlour.games.game import Turn
from parlour.games.letters_numbers import flow, letters, picking
from parlour.games.letters_numbers.anagrams import anagrams, showable_words
from parlour.games.letters_numbers.commands import Answer, Buzz, Pick, Ready
from parlour.games.letters_numbers.solver import solve_numbers
from parlour.games.letters_numbers.state import Round, State
from parlour.games.letters_numbers.strengths import STRENGTHS, Strength
from parlour.games.letters_numbers.views import PrivateView, PublicView
from parlour.games.table import Member, PlayerId, Table
from parlour.millis import Millis
from parlour.words.lexicon import Lexicon

_PICKING_PACE: Millis = 700


def next_turn(state: State, table: Table) -> Turn | None:
    round_ = state.round
    if round_ is None or round_.stage == "reveal" or not flow.people_present(state.seats, table):
        return None
    if round_.stage == "picking":
        picker = table.find(round_.picker)
        return Turn(picker.id, round_.since + _PICKING_PACE) if picker and picker.computer else None
    hurry = flow.people_are_done(state, round_, table)
    turns = [
        Turn(member.id, round_.since if hurry else _answer_time(member, round_))
        for member in filter(None, map(table.find, flow.computers_thinking(state, round_, table)))
    ]
    return min(turns, key=lambda turn: turn.at, default=None)


def think(
    seat: PlayerId, view: PublicView, _private: PrivateView, lexicon: Lexicon, random: Random
) -> Command:
    """Pick, answer or buzz. A computer that has found nothing says that it is done."""
    round_ = view.round
    assert round_ is not None, "a computer has turns only during a round"
    if round_.stage == "picking":
        return Pick(picking.sensible_choice(round_.choices, random))
    strength = next(STRENGTHS[p.computer] for p in view.players if p.id == seat and p.computer)
    if round_.target:
        tiles = _noticed(round_.numbers, random.choice(strength.tiles_used), random)
        return Answer(solve_numbers(tiles, round_.target).expression)
    if round_.kind == "letters":
        word = _spot_word(round_.letters, strength, lexicon, random)
        return Answer(word) if word else Ready()
    solutions = anagrams(round_.scramble, lexicon)
    return Buzz(solutions[0]) if solutions and random.random() < strength.conundrums else Ready()


def _answer_time(member: Member, round_: Round) -> Millis:
    assert member.computer is not None
    # Seeded by the round, so that the time stays put however often it is asked for.
    part = Random(f"{member.id} {round_.since}").uniform(*STRENGTHS[member.computer].pace)
    return round_.since + int(part * (round_.deadline - round_.since))


def _noticed(tiles: tuple[int, ...], count: int, random: Random) -> list[int]:
    """Some of the tiles, always with the largest, which is where anyone would start."""
    *others, largest = sorted(tiles)
    return [largest, *random.sample(others, count - 1)]


def _spot_word(tiles: str, strength: Strength, lexicon: Lexicon, random: Random) -> str | None:
    for length in range(random.choice(strength.word_lengths), letters.SHORTEST_WORD - 1, -1):
        words = showable_words(tiles, length, lexicon)
        if known := [word for word in words if lexicon.tier(word) <= strength.vocabulary]:
            return random.choice(known[:3])
    return None
