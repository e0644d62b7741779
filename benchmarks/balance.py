"""Measure Wobble's balance, and write the tables and the plot in docs/balance.md."""

import argparse
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.support.balance_rows import (
    CASEBOOK_ROWS,
    CONTESTS,
    EVEN,
    FIXED_ROWS,
    HOUSE,
    POWERED_CASEBOOK_ROWS,
    SEEDS,
    SIZES,
    SKILLS,
    Results,
    Row,
    measure,
)
from parlour.cli.simulation.plot import draw_rates, save
from parlour.cli.simulation.workers import usable_cores
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.wobble.rules.powers.deck import DECK

PAGE = Path(__file__).parent.parent / "docs" / "balance.md"


def casebook(results: Results) -> Iterator[Sequence[object]]:
    yield "Team", "Says at first", "Seed", "Cases", "Won", "Median rounds", "Over by round 3"
    for row in *CASEBOOK_ROWS, *POWERED_CASEBOOK_ROWS:
        result, team = results[row], f"{row.detectives} {row.team}{', powers' * row.powers}"
        rate, rounds = f"{result.win_rate:.1%}", f"{result.median_rounds:g}"
        early = f"{result.share_over_by(3):.1%}"
        yield team, row.experience, SEEDS[row], result.games, rate, rounds, early


def rates(results: Results) -> Iterator[Sequence[object]]:
    yield "Options and team", "Seed", "Games", "Detectives win", "95% interval", "Median rounds"
    for row in FIXED_ROWS:
        result = results[row]
        interval = "{:.1%}–{:.1%}".format(*result.interval)
        rate, rounds = f"{result.win_rate:.1%}", f"{result.median_rounds:g}"
        yield row.label, SEEDS[row], f"{result.games:,}", rate, interval, rounds


def card_shift(card: CardId, results: Results, rows: Iterable[Row]) -> tuple[float, int]:
    """How far the games that held a card stand from their rows' win rates, and their number."""
    runs = [(results[row._replace(spider_queen=card == "spider_queen")], row) for row in rows]
    held = [(run.cards[card], results[row].win_rate) for run, row in runs if card in run.cards]
    games = sum(rate.games for rate, _ in held)
    surplus = sum(rate.detective_wins - rate.games * usual for rate, usual in held)
    return 100 * surplus / max(games, 1), games


def card_shifts(results: Results, sizes: Sequence[int]) -> dict[CardId, list[tuple[float, int]]]:
    """Each dealt card's shift in each contest, at tables of these sizes."""
    contests = [[Row(*each, size, powers=True) for size in sizes] for each in CONTESTS]
    shifts = {card: [card_shift(card, results, rows) for rows in contests] for card in DECK}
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

    def within(aim: str, figures: Sequence[float], style: str, *bounds: float) -> Sequence[object]:
        low, high = min(figures), max(figures)
        span = " to ".join(dict.fromkeys(map(style.format, (low, high))))
        return aim, span, "yes" if bounds[0] <= low and high <= bounds[1] else "**no**"

    yield "Aim", "Measured", "Met"
    runs = [results[row] for row in CASEBOOK_ROWS]
    wins, rounds = [each.win_rate for each in runs], [each.median_rounds for each in runs]
    yield within("Casebook: every team wins 50–70%", wins, "{:.1%}", 0.5, 0.7)
    yield within("Casebook: a median of 6 to 9 rounds", rounds, "{:g}", 6, 9)
    early = [each.share_over_by(3) for each in runs]
    yield within("Casebook: a tenth at most are over by round 3", early, "{:.1%}", 0, 0.1)
    long = [1 - each.sheets.short / each.sheets.all for each in runs]
    yield within("Casebook: 85% of sheets have four letters or more", long, "{:.1%}", 0.85, 1)
    spoilt = [each.sheets.nested + each.sheets.repeated for each in runs]
    yield within("Casebook: no sheet lies inside another, or repeats a word", spoilt, "{}", 0, 0)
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
    for table in targets, casebook, rates, cards:
        marker = f"<!-- {table.__name__} -->\n\n"
        text = re.sub(rf"{marker}(\|.*\n)*", marker + markdown(table(results)), text)
    page.write_text(text, encoding="utf-8")

    figure = Figure(figsize=(8, 6.5), layout="constrained")
    axes = figure.subplots()
    axes.axvspan(0.55, 0.65, color="0.92")
    draw_rates(axes, {row.label: results[row] for row in FIXED_ROWS})
    save(figure, page.with_suffix(".png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in a row; half in the Casebook")
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--keep", type=Path, help="a file of finished rows, to resume from")
    arguments = parser.parse_args()
    results = measure(arguments.games, arguments.workers, arguments.keep)
    write_page(results, PAGE)
    print(markdown(targets(results)))


if __name__ == "__main__":
    main()
