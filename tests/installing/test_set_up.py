"""The set-up's decisions, on a real .venv whose pip is a stand-in."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.installer import steps
from scripts.installer.causes import SetUpError, explain
from scripts.installer.folder import Folder
from scripts.installer.lock import turn_at
from scripts.set_up import objection
from tests.support.downloads import MAC, WINDOWS, copy_of_set_up, download
from tests.support.server import wait_until


class Pip:
    """Leaves what the real steps would, and fails at a step with `failing` among its arguments."""

    def __init__(self):
        self.runs, self.failing = [], None

    def __call__(self, folder, *command):
        self.runs.append(command)
        if self.failing in command:
            raise SetUpError("It broke.")
        packages = sysconfig.get_path("purelib", "venv", {"base": str(folder.venv)})
        made = {
            "ensurepip": [f"{packages}/pip/__init__.py"],
            "--editable": [
                "src/parlour/web/static/index.html",
                "src/parlour/words/data/definitions.tsv",
                f"{packages}/_editable_impl_word_parlour.pth",
            ],
        }
        for name in (name for argument in command for name in made.get(argument, [])):
            (folder.root / name).parent.mkdir(parents=True, exist_ok=True)
            (folder.root / name).touch()

    def count(self, argument):
        return sum(argument in command for command in self.runs)


@pytest.fixture
def pip(monkeypatch):
    monkeypatch.setattr(steps, "_run", stand_in := Pip())
    return stand_in


@pytest.fixture
def folder(tmp_path):
    return Folder(copy_of_set_up(tmp_path))


@pytest.fixture
def ready(folder, pip, capsys):
    steps.set_up(folder, dev=False)
    (folder.source / "parlour" / "__main__.py").write_text("import sys; print(*sys.argv[1:])")
    assert "4 of 4" in capsys.readouterr().out
    pip.runs.clear()
    return folder


def double_click(root, *flags, programs):
    """With only these programs on the PATH, each given as a line of shell."""
    path = root.parent / "bin"
    path.mkdir()
    (path / "dirname").symlink_to(shutil.which("dirname"))
    for name, line in programs.items():
        (path / name).write_text(f"#!/bin/sh\n{line}\n")
        (path / name).chmod(0o755)
    env = os.environ | {"PATH": str(path)}
    return subprocess.run(
        [root / MAC, *flags], cwd="/", env=env, input="\n", capture_output=True, text=True
    )


A_PYTHON = f'exec "{sys.executable}" "$@"'


def test_only_a_change_to_what_it_is_built_from_sets_it_up_again(ready, pip):
    (ready.root / "client").mkdir()
    (ready.root / "client" / ".DS_Store").touch()
    steps.set_up(ready, dev=False)
    assert pip.runs == []
    (ready.root / "client" / "index.html").touch()
    steps.set_up(ready, dev=False)
    assert (pip.count("ensurepip"), pip.count("--editable")) == (0, 1)


def test_the_test_tools_are_added_once(ready, pip):
    for dev in (True, True, False):
        steps.set_up(ready, dev=dev)
    assert (pip.count("pytest"), pip.count("--editable")) == (1, 1)


@pytest.mark.parametrize(
    ("failing", "afresh"), [("ensurepip", True), ("--constraint", True), ("--editable", False)]
)
def test_a_set_up_that_was_cut_short_is_finished(folder, pip, capsys, failing, afresh):
    pip.failing = failing
    with pytest.raises(SetUpError):
        steps.set_up(folder, dev=False)
    assert not folder.can_serve()
    pip.failing = None
    steps.set_up(folder, dev=False)
    assert ("The last set-up did not finish" in capsys.readouterr().out) == afresh
    assert folder.is_ready(dev=False)


def test_a_venv_whose_python_has_gone_is_made_again(ready, capsys):
    ready.python.unlink()
    assert not ready.can_serve()
    steps.set_up(ready, dev=False)
    assert "has changed or gone" in capsys.readouterr().out
    assert ready.can_serve()


def test_a_moved_folder_still_serves_and_installing_mends_its_commands(ready, pip, capsys):
    moved = Folder(ready.root.rename(ready.root.with_name("Zoë's")))
    assert moved.can_serve()
    assert subprocess.run([moved.python, "-I", "-m", "parlour"]).returncode == 0
    steps.set_up(moved, dev=False)
    assert "has been moved or renamed" in capsys.readouterr().out
    assert pip.count("ensurepip") == 1


def test_a_second_set_up_waits_and_then_has_nothing_to_do(ready, pip, capsys):
    ready.unfinished.touch()
    with ThreadPoolExecutor() as threads:
        with turn_at(ready.lock):
            second = threads.submit(steps.set_up, ready, dev=False)
            wait_until(lambda: "another window" in capsys.readouterr().out, "it to wait")
            ready.unfinished.unlink()
        second.result()
    assert pip.runs == []


def test_the_launcher_passes_over_an_old_python_and_opens_the_game(ready):
    programs = {"python3": "exit 1", "python3.12": A_PYTHON, "uv": "exit 1"}
    done = double_click(ready.root, "--port", "0", programs=programs)
    assert (done.returncode, done.stdout) == (0, "serve --open --port 0\n")


def test_with_no_python_it_asks_uv_for_one(folder):
    done = double_click(folder.root, programs={"python3": "exit 1", "uv": 'echo "$@"'})
    assert done.stdout.startswith("run --no-project")
    assert done.stdout.endswith("/set_up.py --start\n")


def test_with_neither_it_says_what_to_install_and_waits(folder):
    done = double_click(folder.root, programs={})
    assert "needs Python 3.11 or newer: install it from" in done.stderr
    assert (done.returncode, "Press Return" in done.stdout) == (1, True)


def test_a_launcher_by_itself_says_to_unzip_the_rest(folder):
    shutil.rmtree(folder.root / "scripts")
    assert "Unzip the whole download" in double_click(folder.root, programs={}).stdout


def test_a_failure_gives_its_cause_and_no_traceback(folder):
    root = folder.root.rename(folder.root.with_name("games: new"))
    done = double_click(root, programs={"python3": A_PYTHON})
    assert "in its name. Rename it" in done.stderr
    assert ("Traceback" in done.stderr, "Press Return" in done.stdout) == (False, True)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("NewConnectionError('…')\nNo matching distribution found for alembic", "internet"),
        ("error sending request for url (…)\nFailed to build 'file:///games'", "internet"),
        ("connection broken by 'SSLError(SSLCertVerificationError(1, '…'))'", "date"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("[WinError 112] Espace insuffisant sur le disque", "disk is full"),
        ("[Errno 30] Read-only file system: '.venv.lock'", "cannot be written to"),
        ("[WinError 5] Zugriff verweigert", "cannot be written to"),
        ("[WinError 32] …", "Another program"),
        ("HINT: … does not have Windows Long Path support enabled.", "too long"),
        ('The project root contains the "#" character (/Games #2/client), which…', "Rename"),
        ("No module named ensurepip", "python3-venv"),
        ("No matching distribution found for deno<3,>=2.9", "not made for this Python"),
        ("main.tsx: unexpected token\nFailed to build 'file:///games'", "unexpected token"),
    ],
)
def test_a_cause_is_named(said, cause):
    assert cause in explain(said)


@pytest.mark.parametrize(
    ("version", "platform", "will_do"),
    [
        ((3, 9), "macosx-10.9-universal2", False),
        ((3, 11), "macosx-11.0-arm64", True),
        ((3, 14), "win-amd64", True),
        ((3, 14), "win-arm64", False),
        ((3, 14), "win32", False),
        ((3, 12), "mingw_x86_64_ucrt_gnu", False),
    ],
)
def test_which_pythons_will_do(version, platform, will_do):
    assert (objection(version, platform) is None) == will_do


def test_a_zip_keeps_each_launchers_line_endings_and_the_right_to_run(tmp_path):
    root = download(tmp_path, MAC, WINDOWS, "scripts")
    for script in (root / MAC, root / "scripts" / "install", root / "scripts" / "serve"):
        assert (b"\r" in script.read_bytes(), os.access(script, os.X_OK)) == (False, True)
    batch = (root / WINDOWS).read_bytes()
    assert (batch.count(b"\n"), batch.isascii()) == (batch.count(b"\r\n"), True)
