"""`parlour simulate`"""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from parlour.cli.flags import setting
from parlour.errors import ParlourError
from parlour.games.crossword.vocabulary import Vocabulary
from parlour.games.wobble.model.casebook import Experience
from parlour.games.wobble.model.options import Options, Skill

_PLOT_FORMATS = (".png", ".svg", ".pdf")


def _rule(name: str, text: str, **details: Any) -> Any:
    return setting(name, text, rich_help_panel="Changes to the preset", **details)


def simulate(
    games: Annotated[int, setting("GAMES", "How many to play.", min=1, max=1_000_000)] = 1000,
    seed: Annotated[int, setting("SEED", "The same seed gives the same result.")] = 0,
    detectives: Annotated[int, setting("DETECTIVES", "The team's size.", min=1, max=4)] = 2,
    team: Annotated[
        Literal["sharp", "keen", "casual", "novice"], setting("TEAM", "The team's strength.")
    ] = "sharp",
    preset: Annotated[
        Literal["house", "even", "casebook"],
        setting("PRESET", "House rules, Even match, or tables that work through the Casebook."),
    ] = "house",
    experience: Annotated[
        Experience, setting("EXPERIENCE", "What each table tells the Casebook at first.")
    ] = "beginners",
    skill: Annotated[Skill | None, _rule("SKILL", "The house's skill.")] = None,
    vocabulary: Annotated[
        Vocabulary | None,
        _rule("VOCABULARY", "The words that the house lays."),
    ] = None,
    target: Annotated[
        int | None, _rule("TARGET", "The score that the house escapes on.", min=20, max=150)
    ] = None,
    head_start: Annotated[
        int | None, _rule("HEAD_START", "The house's opening score.", min=0, max=100)
    ] = None,
    board: Annotated[Literal["11", "13", "15"] | None, _rule("BOARD", "The board's side.")] = None,
    guesses: Annotated[
        Literal["auto", "1", "2", "3"] | None, _rule("GUESSES", "Guesses a round.")
    ] = None,
    words: Annotated[
        Literal["1", "2", "4", "per-guess"] | None,
        _rule("WORDS", "Words a round after the opening."),
    ] = None,
    powers: Annotated[bool, _rule("POWERS", "Deal character cards.")] = False,
    spider_queen: Annotated[
        bool, _rule("SPIDER_QUEEN", "With --powers, play the card that the house is never dealt.")
    ] = False,
    workers: Annotated[
        int | None, setting("WORKERS", "Processes to use; one a core if left out.", min=1, max=256)
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the result as PNG, SVG or PDF.", metavar="FILE")
    ] = None,
) -> None:
    """Play Wobble Mysteries between the house and a computer team, and report who wins."""
    if plot:
        _check_plot_file(plot)

    from parlour.cli.simulation import report
    from parlour.cli.simulation.workers import play_games, usable_cores
    from parlour.games.wobble.rules.presets import even_match
    from parlour.games.wobble.simulator.games import Setup
    from parlour.games.wobble.simulator.summary import summarise

    choices = {
        "skill": skill,
        "vocabulary": vocabulary,
        "target": target,
        "head_start": head_start,
        "board": board,
        "guesses": guesses,
        "words": words,
    }
    changes = {
        name: int(choice) if str(choice).isdigit() else choice
        for name, choice in choices.items()
        if choice is not None
    }
    if spider_queen and not powers:
        raise ParlourError("The Spider Queen is a character card, so add --powers.")
    if preset == "casebook" and (changes or spider_queen):
        flag = next(iter(changes), "spider_queen").replace("_", "-")
        raise ParlourError(f"The Casebook sets each case for itself, so leave out --{flag}.")
    base = even_match(detectives, powers=powers) if preset == "even" else Options()
    setup = Setup(
        options=base.changed(changes | {"powers": powers, "casebook": preset == "casebook"}),
        detectives=detectives,
        team=team,
        experience=experience,
        spider_queen=spider_queen,
    )

    outcomes = play_games(setup, seed, games, workers or usable_cores())
    summary = summarise(report.with_progress(outcomes, games))
    print(report.as_json(setup, seed, summary) if as_json else report.as_text(setup, seed, summary))
    if plot:
        from parlour.cli.simulation.plot import draw_run

        draw_run(setup, summary, plot)


def _check_plot_file(file: Path) -> None:
    """Find a mistake before the games are played, not after."""
    if file.suffix.lower() not in _PLOT_FORMATS:
        raise ParlourError(f"The plot's name must end in one of {', '.join(_PLOT_FORMATS)}.")
    if not file.parent.is_dir():
        raise ParlourError(f"There is no folder {file.parent} to put the plot in.")
