"""The corpora notice a change that would spoil what is stored, and outlast one that need not."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import parlour

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]

HARMFUL = {
    "the first release's bomb moved": ('bomb="AAEEBBOOTTMX"', 'bomb="AAEEBBOOTTMZ"'),
    "a field retyped": ("    paused: bool\n", "    paused: str\n"),
    "a value renamed": ('"stepped_away"', '"walked_off"'),
    "a board dropped": ("Literal[11, 13, 15]", "Literal[11, 13]"),
    "face-up tiles shown as Z": ("rows[row][col] = tile.letter\n", 'rows[row][col] = "Z"\n'),
}

HARMLESS = {
    "a bomb moved from X to Z": ('"bomb": "AAEEBBOOTTMX"', '"bomb": "AAEEBBOOTTMZ"'),
    "a letter worth more": ('    5: {"V": 2},', '    6: {"V": 2},'),
    "a tighter limit on the clock": ("LONGEST_CLOCK = 15, 120", "LONGEST_CLOCK = 15, 45"),
    "a tighter limit on the target": ('"target": (20, 150)', '"target": (30, 100)'),
}


def corpora_after(old, new, folder):
    """Run the corpora's tests on a copy of the package, with every `old` in it made `new`."""
    package = shutil.copytree(Path(parlour.__file__).parent, folder / "parlour")
    holders = [file for file in package.rglob("*.py") if old in file.read_text(encoding="utf-8")]
    assert holders, f"Nothing holds {old!r} any more."
    for file in holders:
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    tests = ["tests/golden/test_corpora.py", "-k", "sqlite", "--exitfirst", "--quiet"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", *tests],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("change", HARMFUL)
def test_a_harmful_change_fails_them(change, tmp_path):
    run = corpora_after(*HARMFUL[change], tmp_path)
    assert re.search(r"^FAILED tests/golden", run.stdout, re.MULTILINE), run.stdout


@pytest.mark.parametrize("change", HARMLESS)
def test_a_change_to_new_games_alone_does_not(change, tmp_path):
    run = corpora_after(*HARMLESS[change], tmp_path)
    assert run.returncode == 0, run.stdout
