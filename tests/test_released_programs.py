"""The first release's own bots and load tester play on today's server, unchanged."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.manual import ROOT, blocks
from tests.support.server import PATIENCE

FIRST_RELEASE = "2862d8c5ccc7c8487545e10cf260b53b8e81e2de"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Its source and its manual, out of this repository's history."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE, "src", "docs"], cwd=ROOT, capture_output=True
    )
    if archive.returncode and not os.environ.get("CI"):
        pytest.skip("This copy lacks the first release's commit. Clone the whole history.")
    assert archive.returncode == 0, archive.stderr
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return folder


def run(release, *arguments):
    environment = os.environ | {"PYTHONPATH": str(release / "src")}
    command = [sys.executable, *arguments]
    return subprocess.check_output(
        command, env=environment, text=True, timeout=2 * PATIENCE
    ).strip()


@pytest.mark.parametrize(
    ("page", "endings"),
    [("protocol.md", {"mastermind", "detectives"}), ("protocol-letters-numbers.md", {"100"})],
)
def test_the_manuals_bots_finish_their_games(release, server, page, endings):
    (bot,) = blocks(release / "docs" / page, "python")
    assert run(release, "-c", bot, server.url) in endings


def test_the_load_tester_plays_both_games(release, server):
    assert run(release, "-c", "import parlour; print(parlour.__file__)").startswith(str(release))
    flags = ["--game=both", "--tables=2", "--seconds=3", "--rate=50", "--json"]
    report = json.loads(run(release, "-m", "parlour", "loadtest", server.url, *flags))
    assert report["moves"] > 0
    assert (report["unfinished"], report["reconnections"]) == (0, 0)
