"""Time the house's moves at each skill and vocabulary, its indexes, and whole simulated games."""

import tracemalloc
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import get_args

from msgspec import to_builtins

from parlour.games.commands import Command, Start
from parlour.games.crossword.search.index import word_index
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.games.crossword.vocabulary import TIERS
from parlour.games.game import Context
from parlour.games.table import Member, Table
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options, Skill
from parlour.games.wobble.players import house, team
from parlour.games.wobble.simulator.games import Setup, play_table
from parlour.games.wobble.views.build import private_view, public_view
from parlour.words.lexicon import Lexicon, standard_lexicon

MOVES = 300
GAMES = 300
TABLE = Table(members=(Member(id="Ann", name="Ann"),), host="Ann")


def house_moves(options: Options, lexicon: Lexicon) -> Iterator[float]:
    """The milliseconds of each move, in one game after another against a casual detective."""
    random = Random(1)
    context = Context(now=0, table=TABLE, random=random, lexicon=lexicon)
    created = WOBBLE.fold(WOBBLE.initial, WOBBLE.opening(to_builtins(options)))
    lobby, _ = WOBBLE.settle(created, context)
    while True:
        state, _ = WOBBLE.play(lobby, "Ann", Start(), context)
        while state.phase == "playing":
            public = public_view(state, TABLE)
            command: Command
            if state.turn == "mastermind" and (private := private_view(state, TABLE, HOUSE)):
                started = perf_counter()
                seat, command = HOUSE, house.choose(public, private, lexicon, random)
                yield (perf_counter() - started) * 1000
            else:
                seat, command = "Ann", team.choose("Ann", public, lexicon, random)
            state, _ = WOBBLE.play(state, seat, command, context)


def build_indexes(lexicon: Lexicon, tier: int) -> None:
    for length in range(2, 16):
        word_index(lexicon, tier, length).sums(TODAYS_TILES.points)


def main() -> None:
    lexicon = standard_lexicon()
    for vocabulary, tier in TIERS.items():
        started = perf_counter()
        build_indexes(lexicon, tier)
        seconds = perf_counter() - started
        fresh = Lexicon.imported("Copy", lexicon)
        tracemalloc.start()
        build_indexes(fresh, tier)
        megabytes = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
        print(f"Indexes for {vocabulary}, built once: {seconds * 1000:.0f} ms, {megabytes:.1f} MB")

        for skill in get_args(Skill):
            moves = house_moves(Options(skill=skill, vocabulary=vocabulary), lexicon)
            millis = [next(moves) for _ in range(MOVES)]
            target = "100 ms" if (skill, vocabulary) == ("rookie", "everyday") else "1 s"
            print(
                f"  {skill} move: median {median(millis):.1f} ms,"
                f" p95 {quantiles(millis, n=20)[-1]:.1f} ms (target: under {target})"
            )

    for strength in team.STRENGTHS:
        started = perf_counter()
        for number in range(GAMES):
            play_table(Setup(team=strength), 1, number, lexicon)
        rate = GAMES / (perf_counter() - started)
        print(f"House rules, {strength} team: {rate:.0f} games a second (target: at least 5)")


if __name__ == "__main__":
    main()
