"""The package as a host gets it: outside the checkout, with nothing but Python and git."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from parlour.games.registry import GAMES
from tests.golden.comparing import assert_same_screens
from tests.golden.corpus import Corpus
from tests.support.manual import ROOT
from tests.support.pages.devices import Devices, launch_chromium
from tests.support.pages.evening import SCRIPTS
from tests.support.playing import lose_a_match
from tests.support.server import Server

FIRST = Corpus(1)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new virtual environment, whose `bin` is all that there is on the PATH."""
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    (folder / "bin" / "git").symlink_to(shutil.which("git"))
    return folder


def confined_to(home):
    return {"PATH": str(home / "bin"), "PYTHONPATH": ""}


def run(home, *command):
    environment = os.environ | confined_to(home)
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


@pytest.fixture(
    scope="module",
    params=[built_wheel, pytest.param(lambda _: f"git+{ROOT.as_uri()}", marks=pytest.mark.slow)],
    ids=["wheel", "git"],
)
def installed(request, home):
    """Makes a `Server` of the installed command, given a folder."""
    run(home, "pip", "uninstall", "--yes", "word-parlour")
    pins = ROOT / "requirements" / "constraints.txt"
    run(home, "pip", "install", "--no-compile", "--constraint", pins, request.param(home))
    assert str(home) in run(home, "python", "-c", "import parlour; print(parlour.__file__)")
    return partial(Server, command=["parlour"], env=confined_to(home))


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with installed(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def upgraded(installed, tmp_path_factory):
    """A server that has been started on a copy of the first release's database."""
    server = installed(tmp_path_factory.mktemp("upgraded"))
    server.data.mkdir()
    shutil.copyfile(FIRST.database, server.data / "parlour.db")
    with server:
        yield server


def table(server, clients, game):
    code = server.create_room(game)
    return code, [clients.join(server, code, name) for name in ("Ann", "Bo")]


def first_replay(game):
    """Its id, and what the first release showed of it."""
    return next(
        (key, shown) for (key, _), shown in FIRST.record["replays"] if shown["game"] == game
    )


def test_it_has_its_pages_licences_and_definitions(home, server, clients):
    (licences,) = home.glob("lib/*/site-packages/word_parlour-*/licenses")
    assert {"LICENSE", "bundled.txt", "wordfreq.txt"} <= {each.name for each in licences.rglob("*")}
    script = re.search(r'src="\./([^"]+\.js)"', server.http.get("").text)[1]
    assert server.http.get(script).is_success
    assert "UKACD" in server.http.get("api/notices").text
    assert any(sheet.get("definition") for sheet in lose_a_match(server, clients)["sheets"])


def test_it_plays_a_match_of_every_game(server, clients):
    assert SCRIPTS.keys() == {kind for kind, game in GAMES.items() if game.offered}
    for game, script in SCRIPTS.items():
        _, players = table(server, clients, game)
        list(script(*players))
        assert server.http.get(f"api/replays/{players[0].sync()['replay']}").json()["game"] == game


def test_it_opens_the_first_releases_database(upgraded):
    for game in "wobble", "letters-numbers":
        replay, recorded = first_replay(game)
        shown = upgraded.http.get(f"api/replays/{replay}").json()
        assert_same_screens(recorded["changes"], shown["changes"], game)
    assert upgraded.http.get(f"api/replays/{first_replay('wobble')[0]}/review").is_success


@pytest.mark.slow
def test_a_browser_shows_every_game_and_the_first_releases_replays(server, upgraded, clients):
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        devices = Devices(browser)
        tv = devices.tv()
        for game, script in SCRIPTS.items():
            code, players = table(server, clients, game)
            tv.goto(f"{server.url}tv/{code}")
            for scene in script(*players):
                tv.wait_for_selector(scene)
        for game, ending in ("wobble", "The mastermind wins"), ("letters-numbers", "wins!"):
            tv.goto(f"{upgraded.url}replay/{first_replay(game)[0]}")
            tv.get_by_label("Jump to a round").select_option(label="The end")
            tv.get_by_text(ending).first.wait_for()
        assert not devices.errors
