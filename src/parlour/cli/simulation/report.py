"""A simulation's progress and result, for a terminal or a program."""

from collections.abc import Iterable

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from parlour.games.wobble.rules.powers.deck import DECK
from parlour.games.wobble.simulator.games import CASES, SETTLING_IN, Outcome, Setup
from parlour.games.wobble.simulator.summary import Summary, WinRate


def with_progress(outcomes: Iterable[Outcome], games: int, label: str = "Playing") -> list[Outcome]:
    """Gather the outcomes, with a bar on standard error if that is a terminal."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        return list(bar.track(outcomes, games, description=label))


def as_json(setup: Setup, seed: int, summary: Summary) -> str:
    """One object, with the fields of the summary and of the setup, and the seed."""
    fields = msgspec.to_builtins(summary) | msgspec.to_builtins(setup) | {"seed": seed}
    return msgspec.json.format(msgspec.json.encode(fields).decode())


def as_text(setup: Setup, seed: int, summary: Summary) -> str:
    lines = [
        *describe(setup),
        f"Detectives won {summary.detective_wins:,} of {summary.games:,} with seed {seed}:"
        f" {percentage(summary)}",
        f"Median rounds: {summary.median_rounds:g}",
    ]
    if setup.options.casebook:
        sheets = summary.sheets
        lines += [
            f"Over by round 3: {summary.share_over_by(3):.1%}",
            f"Of {sheets.all:,} sheets, {sheets.short:,} had under four letters,"
            f" {sheets.nested:,} lay inside another, and {sheets.repeated:,} were repeats",
        ]
    if summary.cards:
        lines.append("\nDetectives' wins in the games that held each card:")
        lines += [
            f"  {card.name:<22}{percentage(rate):<34}{rate.games:>7,} played"
            for card in DECK.values()
            if (rate := summary.cards.get(card.id))
        ]
    return "\n".join(lines)


def describe(setup: Setup) -> tuple[str, str]:
    """Who plays, and under which options."""
    options = setup.options
    if options.casebook:
        return (
            f"A {setup.team} team of {setup.detectives} in the Casebook, as {setup.experience}",
            f"Cases {SETTLING_IN + 1} to {CASES} at each table,"
            f" powers {'on' if options.powers else 'off'}",
        )
    guesses = options.guesses_for(setup.detectives)
    head_start = f" head start {options.head_start}," if options.head_start else ""
    return (
        f"A {setup.team} team of {setup.detectives} against a {options.skill} house"
        f" ({options.vocabulary} vocabulary)",
        f"{options.board}x{options.board}, target {options.target},{head_start}"
        f" powers {'on' if options.powers else 'off'};"
        f" words a round: {options.words_for(2, guesses)}, guesses: {guesses}",
    )


def percentage(rate: WinRate) -> str:
    low, high = rate.interval
    return f"{rate.win_rate:.1%} (95% interval {100 * low:.1f}-{high:.1%})"
