"""Pictures of simulations."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from parlour.cli.simulation.report import describe
from parlour.errors import ParlourError
from parlour.games.wobble.rules.powers.deck import DECK
from parlour.games.wobble.simulator.games import Setup
from parlour.games.wobble.simulator.summary import Summary, WinRate

_TEAL, _RED = "#12796f", "#c8452f"


def draw_run(setup: Setup, summary: Summary, file: Path) -> None:
    """Plot the win rates and the round in which games ended. Raises `ParlourError` as `save`."""
    rates: dict[str, WinRate] = {"All games": summary}
    rates |= {
        card.name: summary.cards[card.id] for card in DECK.values() if card.id in summary.cards
    }
    heights = 0.8 + 0.25 * len(rates), 3
    figure = Figure(figsize=(8, 1 + sum(heights)), layout="constrained")
    figure.suptitle("\n".join(describe(setup)))
    top, bottom = figure.subplots(2, height_ratios=heights)
    draw_rates(top, rates)
    _draw_rounds(bottom, summary)
    save(figure, file)


def draw_rates(axes: Axes, rates: Mapping[str, WinRate]) -> None:
    """A labelled row for each win rate, with its interval."""
    for row, rate in enumerate(rates.values()):
        axes.plot(rate.interval, (row, row), color=_TEAL, linewidth=2, clip_on=False)
        axes.plot(rate.win_rate, row, "o", color=_TEAL, markersize=5, clip_on=False)
    axes.set_yticks(range(len(rates)), list(rates))
    axes.set(xlim=(0, 1), ylim=(len(rates) - 0.5, -0.5), xlabel="Detectives win (95% interval)")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def save(figure: Figure, file: Path) -> None:
    """Write a figure in the format that the name ends in. Raises `ParlourError` if it cannot."""
    try:
        figure.savefig(file, dpi=120)
    except OSError as error:
        raise ParlourError(f"Cannot write the plot to {file}: {error.strerror}.") from None


def _draw_rounds(axes: Axes, summary: Summary) -> None:
    rounds = [each.round for each in summary.rounds]
    caught = [each.detectives for each in summary.rounds]
    escaped = [each.mastermind for each in summary.rounds]
    axes.bar(rounds, caught, color=_TEAL, label="Detectives win")
    axes.bar(rounds, escaped, bottom=caught, color=_RED, hatch="//", label="Mastermind wins")
    axes.set(xlabel=f"Last round (median {summary.median_rounds:g})", ylabel="Games")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
