import json
import os
import subprocess
import sys

import msgspec
import psutil
import pytest

from parlour.games.wobble.rules.presets import even_match
from tests.support.command_line import parlour
from tests.support.server import PATIENCE, wait_until

COMMAND = [sys.executable, "-m", "parlour", "simulate"]


def simulate(flags, *paths):
    """Run the command in this process. Gives its status, output and errors."""
    result = parlour("simulate", *flags.split(), *paths)
    return result.status, result.out, result.err


@pytest.mark.slow
def test_the_same_seed_gives_the_same_result_in_any_number_of_processes():
    flags = "--games 12 --seed 7 --skill fiendish --words per-guess --powers --json"
    shared = subprocess.run(
        [*COMMAND, *flags.split(), "--workers", "2"],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
        timeout=PATIENCE,
    )

    assert simulate(f"{flags} --workers 1") == (0, shared.stdout, "")
    assert json.loads(shared.stdout)["games"] == 12


def test_flags_change_the_preset():
    flags = "--games 1 --preset even --detectives 3 --team casual --target 20 --board 13 --words 2"
    result = json.loads(simulate(f"{flags} --vocabulary well-read --json")[1])
    changes = {"target": 20, "board": 13, "words": 2, "vocabulary": "well-read"}

    assert result["options"] == msgspec.to_builtins(even_match(3)) | changes
    assert (result["team"], result["detectives"]) == ("casual", 3)
    assert {"games", "detective_wins", "median_rounds", "interval"} <= set(result)


def test_a_head_start_is_played():
    flags = "--games 5 --team keen --target 120 --json --head-start"
    results = [json.loads(simulate(f"{flags} {points}")[1]) for points in (0, 100)]

    assert [each["detective_wins"] for each in results] == [5, 0]


def test_the_casebook_counts_as_many_cases_as_were_asked_for():
    status, output, _ = simulate("--preset casebook --team novice --games 9 --workers 1")

    assert status == 0
    assert "of 9 with seed 0" in output
    assert "0 lay inside another, and 0 were repeats" in output


def test_the_result_is_printed_and_plotted(tmp_path):
    status, output, _ = simulate("--games 3 --powers --plot", tmp_path / "run.png")

    assert status == 0
    assert "of 3 with seed 0" in output
    assert "95% interval" in output
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--games 0", "--games"),
        ("--detectives 5", "--detectives"),
        ("--board 12", "--board"),
        ("--target 19", "--target"),
        ("--team lucky", "--team"),
        ("--head-start 50", "under the target"),
        ("--preset casebook --head-start 0", "--head-start"),
        ("--spider-queen", "--powers"),
        ("--plot result.txt", ".png"),
        ("--plot no/such/folder/result.png", "no folder"),
    ],
)
def test_a_mistake_gets_one_line(flags, cause):
    status, output, errors = simulate(flags)

    assert (status > 0, output, errors.count("\n")) == (True, "", 1)
    assert cause in errors


def test_a_plot_that_cannot_be_written_does_not_lose_the_result(tmp_path):
    (tmp_path / "taken.png").mkdir()
    status, output, errors = simulate("--games 1 --plot", tmp_path / "taken.png")

    assert status == 1
    assert "Detectives won" in output
    assert "Cannot write the plot" in errors


def test_workers_end_when_the_command_is_killed():
    command = [*COMMAND, "--games", "100000", "--workers", "2"]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as parent:
        try:
            # The third child is multiprocessing's resource tracker.
            wait_until(lambda: len(parent.children()) == 3, "the workers")
            children = parent.children()
        finally:
            parent.kill()

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_until(lambda: all(map(has_ended, children)), "the workers to end")
