"""Time a live Wobble guess: deciding it, applying it, and building and encoding the view."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import process_time_ns

import msgspec

from parlour.games.commands import Start
from parlour.games.crossword.model.commands import Guess
from parlour.games.game import Context
from parlour.games.table import Member, Table
from parlour.games.wobble.game import WOBBLE
from parlour.words.lexicon import standard_lexicon

GAMES = 60
TABLE = Table(
    members=tuple(Member(id=f"p{n}", name=f"Player {n}", computer="casual") for n in range(4)),
    host="p0",
)


def guesses(seed: int, powers: bool) -> Iterator[tuple[float, int]]:
    """Play a game, giving each guess's CPU time in milliseconds and its view's size in bytes."""
    assert WOBBLE.computers is not None
    context = Context(now=0, table=TABLE, random=Random(seed), lexicon=standard_lexicon())
    state = WOBBLE.fold(WOBBLE.initial, WOBBLE.opening({"powers": powers}))
    state, _ = WOBBLE.play(WOBBLE.settle(state, context)[0], "p0", Start(), context)
    while turn := WOBBLE.computers.next_turn(state, TABLE):
        views = WOBBLE.public_view(state, TABLE), WOBBLE.private_view(state, TABLE, turn.seat)
        command = WOBBLE.computers.think(turn.seat, *views, context.lexicon, context.random)
        started = process_time_ns()
        state, _ = WOBBLE.play(state, turn.seat, command, context)
        encoded = msgspec.json.encode(WOBBLE.public_view(state, TABLE))
        if isinstance(command, Guess):
            yield (process_time_ns() - started) / 1e6, len(encoded)


def main() -> None:
    for powers in (False, True):
        measured = [each for seed in range(GAMES) for each in guesses(seed, powers)]
        times, sizes = zip(*measured, strict=True)
        print(f"Powers {'on' if powers else 'off'}, {len(times)} guesses in {GAMES} games")
        print(f"  CPU, median: {median(times):.2f} ms (target: about 0.4 ms)")
        print(f"  CPU, p95: {quantiles(times, n=20)[-1]:.2f} ms")
        print(f"  View, median: {median(sizes) / 1000:.1f} KB (target: 3 to 5 KB)")
        print(f"  View, largest: {max(sizes) / 1000:.1f} KB")


if __name__ == "__main__":
    main()
