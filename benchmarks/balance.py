"""Measure Wobble's balance, and write the tables and the plot in docs/balance.md."""

import argparse
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from matplotlib.figure import Figure
from msgspec.structs import replace

from parlour.cli.simulation.plot import draw_rates, save
from parlour.cli.simulation.report import percentage, with_progress
from parlour.cli.simulation.workers import play_games, usable_cores
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.wobble.model.options import Options, Skill
from parlour.games.wobble.players.team import Strength
from parlour.games.wobble.rules.powers.deck import DECK
from parlour.games.wobble.rules.presets import even_match
from parlour.games.wobble.simulator.games import Setup
from parlour.games.wobble.simulator.summary import Summary, summarise

PAGE = Path(__file__).parent.parent / "docs" / "balance.md"
SIZES = (1, 2, 3, 4)
SKILLS: tuple[Skill, ...] = ("rookie", "crafty", "fiendish")


class Row(NamedTuple):
    preset: str
    team: Strength
    detectives: int
    powers: bool = False
    skill: Skill | None = None

    @property
    def setup(self) -> Setup:
        base = even_match(self.detectives, powers=self.powers) if self.preset == EVEN else Options()
        options = replace(base, powers=self.powers, skill=self.skill or base.skill)
        return Setup(options=options, detectives=self.detectives, team=self.team)

    @property
    def label(self) -> str:
        extras = f", {self.skill} house" * bool(self.skill) + ", powers" * self.powers
        return f"{self.preset}, {self.detectives} {self.team}{extras}"


EVEN, HOUSE = "Even match", "House rules"
CONTESTS: tuple[tuple[str, Strength], ...] = ((EVEN, "sharp"), (HOUSE, "casual"))
"""The close ones, on which powers are judged."""
ROWS = [
    *(Row(*each, size, powers) for each in CONTESTS for powers in (False, True) for size in SIZES),
    *(Row(HOUSE, "casual", 2, skill=skill) for skill in SKILLS[1:]),
    *(Row(HOUSE, "sharp", size) for size in SIZES),
    Row(EVEN, "casual", 2),
]
SEEDS = {row: seed for seed, row in enumerate(ROWS, 9001)} | {
    Row(EVEN, "sharp", 3): 9103,
    Row(EVEN, "sharp", 4): 9104,
}
"""A seed that has guided a choice is no longer a fair test: give that row a new one."""

Results = Mapping[Row, Summary]


def measure(games: int, workers: int, kept: Path | None) -> Results:
    """Play every row. With a file to keep them in, rows that are already there are not replayed."""
    saved: dict[str, Summary] = {}
    if kept and kept.exists():
        saved = msgspec.json.decode(kept.read_bytes(), type=dict[str, Summary])
    results = {}
    for row, seed in SEEDS.items():
        key = repr((row.setup, seed, games))
        if key not in saved:
            outcomes = play_games(row.setup, seed, games, workers)
            saved[key] = summarise(with_progress(outcomes, games, row.label))
            if kept:
                kept.write_bytes(msgspec.json.encode(saved))
        results[row] = saved[key]
        print(f"{row.label}: {percentage(saved[key])}", flush=True)
    return results


def rates(results: Results) -> Iterator[Sequence[object]]:
    yield "Options and team", "Seed", "Games", "Detectives win", "95% interval", "Median rounds"
    for row, result in results.items():
        interval = "{:.1%}–{:.1%}".format(*result.interval)
        rate, rounds = f"{result.win_rate:.1%}", f"{result.median_rounds:g}"
        yield row.label, SEEDS[row], f"{result.games:,}", rate, interval, rounds


def card_shift(card: CardId, runs: Iterable[Summary]) -> tuple[float, int]:
    """How far the games that held a card stand from their rows' win rates, and their number."""
    held = [(run.cards[card], run.win_rate) for run in runs if card in run.cards]
    games = sum(rate.games for rate, _ in held)
    surplus = sum(rate.detective_wins - rate.games * usual for rate, usual in held)
    return 100 * surplus / max(games, 1), games


def card_shifts(results: Results, sizes: Sequence[int]) -> dict[CardId, list[tuple[float, int]]]:
    """Each dealt card's shift in each contest, at tables of these sizes."""
    contests = [[results[Row(*each, size, powers=True)] for size in sizes] for each in CONTESTS]
    shifts = {card: [card_shift(card, runs) for runs in contests] for card in DECK}
    return {card: each for card, each in shifts.items() if any(games for _, games in each)}


def cards(results: Results) -> Iterator[Sequence[object]]:
    names = [f"{preset}, {team}" for preset, team in CONTESTS]
    yield "Card", *names, *(f"{name}, alone" for name in names)
    alone = card_shifts(results, [1])
    for card, shifts in card_shifts(results, SIZES).items():
        figures = [*shifts, *alone.get(card, [(0, 0)] * len(CONTESTS))]
        yield DECK[card].name, *(f"{shift:+.1f} ({games:,})" for shift, games in figures)


def targets(results: Results) -> Iterator[Sequence[object]]:
    def check(aim: str, figures: Sequence[float], style: str, *, met: bool) -> Sequence[object]:
        return aim, ", ".join(map(style.format, figures)), "yes" if met else "**no**"

    yield "Aim", "Measured", "Met"
    even = [results[Row(EVEN, "sharp", size)] for size in SIZES]
    wins, rounds = [each.win_rate for each in even], [each.median_rounds for each in even]
    fair = all(0.55 <= each <= 0.65 for each in wins)
    yield check("Even match: a sharp team wins 55–65%", wins, "{:.1%}", met=fair)
    yield check("Even match: a median of five rounds or more", rounds, "{:g}", met=min(rounds) >= 5)
    wins = [results[Row(HOUSE, "sharp", size)].win_rate for size in SIZES]
    yield check("House rules: a sharp team wins 98% or more", wins, "{:.1%}", met=min(wins) >= 0.98)
    for preset, team in CONTESTS:
        pairs = [[results[Row(preset, team, size, on)] for on in (True, False)] for size in SIZES]
        moves = [round(100 * (on.win_rate - off.win_rate), 1) for on, off in pairs]
        aim = f"{preset}: powers move a {team} team's rate by 10 points at most"
        yield check(aim, moves, "{:+.1f}", met=max(map(abs, moves)) <= 10)
    for sizes, where in (SIZES, "over all tables"), ([1], "for a lone detective"):
        shifts = [shift for each in card_shifts(results, sizes).values() for shift, _ in each]
        worst = max(shifts, key=abs)
        aim = f"No card is over 15 points from its side's average, {where}"
        yield check(aim, [worst], "{:+.1f} at worst", met=abs(worst) <= 15)
    rows = [Row(HOUSE, "casual", 2, skill=skill) for skill in (None, *SKILLS[1:])]
    wins = [1 - results[row].win_rate for row in rows]
    aim = "Rookie, crafty and fiendish beat two casual detectives more often, in that order"
    yield check(aim, wins, "{:.1%}", met=wins[0] < wins[1] < wins[2])


def markdown(lines: Iterable[Sequence[object]]) -> str:
    heading, *body = lines
    table = [heading, ["---"] * len(heading), *body]
    return "".join(f"| {' | '.join(map(str, cells))} |\n" for cells in table)


def write_page(results: Results, page: Path) -> None:
    """Replace the table under each of the page's markers, and draw the plot beside it."""
    text = page.read_text(encoding="utf-8")
    for table in targets, rates, cards:
        marker = f"<!-- {table.__name__} -->\n\n"
        text = re.sub(rf"{marker}(\|.*\n)*", marker + markdown(table(results)), text)
    page.write_text(text, encoding="utf-8")

    figure = Figure(figsize=(8, 6.5), layout="constrained")
    axes = figure.subplots()
    axes.axvspan(0.55, 0.65, color="0.92")
    draw_rates(axes, {row.label: result for row, result in results.items()})
    save(figure, page.with_suffix(".png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in each row")
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--keep", type=Path, help="a file of finished rows, to resume from")
    arguments = parser.parse_args()
    results = measure(arguments.games, arguments.workers, arguments.keep)
    write_page(results, PAGE)
    print(markdown(targets(results)))


if __name__ == "__main__":
    main()
