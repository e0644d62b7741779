"""The package as a host gets it: outside the checkout, with nothing but Python and git."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.manual import ROOT
from tests.support.playing import lose_a_match
from tests.support.server import Server


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new virtual environment, whose `bin` is all that there is on the PATH."""
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    (folder / "bin" / "git").symlink_to(shutil.which("git"))
    return folder


def run(home, *command):
    environment = os.environ | {"PATH": str(home / "bin")}
    done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(home):
    """A wheel built from the source distribution, so that both are known to be whole."""
    build = [sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", home]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    # With the build tools that are already here. Installing from git fetches its own.
    flags = ["--no-deps", "--no-build-isolation", "--no-cache-dir"]
    run(home, sys.executable, "-m", "pip", "wheel", *flags, next(home.glob("*.tar.gz")))
    return next(home.glob("*.whl"))


@pytest.mark.parametrize(
    "source",
    [built_wheel, pytest.param(lambda _: f"git+{ROOT.as_uri()}", marks=pytest.mark.slow)],
    ids=["wheel", "git"],
)
def test_the_installed_package_runs_the_game(home, source, tmp_path, clients):
    run(home, "pip", "uninstall", "--yes", "word-parlour")
    pins = ROOT / "requirements" / "constraints.txt"
    run(home, "pip", "install", "--no-compile", "--constraint", pins, source(home))
    assert str(home) in run(home, "python", "-c", "import parlour; print(parlour.__file__)")
    (licences,) = home.glob("lib/*/site-packages/word_parlour-*/licenses")
    assert {"LICENSE", "bundled.txt", "wordfreq.txt"} <= {each.name for each in licences.rglob("*")}

    with Server(tmp_path, command=["parlour"], env={"PATH": str(home / "bin")}) as server:
        script = re.search(r'src="\./([^"]+\.js)"', server.http.get("").text)[1]
        assert server.http.get(script).is_success
        assert "UKACD" in server.http.get("api/notices").text
        assert any(sheet.get("definition") for sheet in lose_a_match(server, clients)["sheets"])
