"""The steps from a bare download to a .venv that can serve, with their progress on show."""

import os
import subprocess
import tomllib
import venv
from contextlib import suppress
from pathlib import Path

from .causes import SetUpError
from .folder import PINS, Folder
from .lock import turn_at

_PIP = ("pip", "install", "--disable-pip-version-check", "--no-input", "--no-compile")
_COMPILE = ("compileall", "-qq", "-j0", "-x", r"site-packages.+\btests\b")
_SECONDS_A_DOT = 2


def set_up(folder: Folder, *, dev: bool) -> None:
    """Raises `SetUpError` or `OSError`. A folder that is ready is only read."""
    if folder.is_ready(dev=dev):
        return
    with turn_at(folder.lock):
        if folder.is_ready(dev=dev):
            return
        fingerprint = folder.fingerprint()
        print("Setting up Word Parlour. This needs the internet, and takes a few minutes.")
        if folder.venv.exists() and (fault := folder.fault()):
            print(f"{fault}, so set-up starts afresh.")
            folder.clear()
        print("1 of 4: Preparing Python", end="")
        _make_venv(folder)
        print("\n2 of 4: Downloading what it needs", end="")
        _fetch(folder, dev=dev)
        print("\n3 of 4: Building the games' pages", end="")
        _build(folder)
        print("\n4 of 4: Finishing", end="")
        _compile(folder)
        folder.mark_ready(fingerprint, dev=dev)
        print("\nWord Parlour is set up.")


def _make_venv(folder: Folder) -> None:
    if folder.venv.exists():
        return
    folder.venv.mkdir()
    folder.unfinished.touch()
    try:
        venv.create(folder.venv, symlinks=os.name != "nt")
    except ValueError as error:
        raise SetUpError(str(error)) from None
    _run(folder, "ensurepip", "--default-pip")


def _fetch(folder: Folder, *, dev: bool) -> None:
    settings = tomllib.loads((folder.root / "pyproject.toml").read_text(encoding="utf-8"))
    packages = settings["project"]["dependencies"]
    if dev:
        packages += settings["project"]["optional-dependencies"]["cluster"]
        packages += settings["dependency-groups"]["dev"]
    folder.unfinished.touch()
    _run(folder, *_PIP, "--constraint", PINS, *packages)
    folder.unfinished.unlink()


def _build(folder: Folder) -> None:
    """Install the project where it lies. Its build hook makes the pages and the definitions."""
    packages = _packages(folder)
    _run(folder, *_PIP, "--no-deps", "--editable", ".")
    # A relative path survives a move. It is also ASCII: Python 3.11 reads these files in
    # Windows' code page, and may not start at all if the folder's name is in another script.
    for link in packages.glob("*word_parlour.pth"):
        link.write_text(os.path.relpath(folder.source, packages), encoding="utf-8")


def _compile(folder: Folder) -> None:
    """pip would use one core, and leave out the project. A file that is missed costs only time."""
    with suppress(SetUpError):
        _run(folder, *_COMPILE, folder.source, _packages(folder))


def _packages(folder: Folder) -> Path:
    if (packages := folder.packages()) is None:
        raise SetUpError(f"{folder.python} will not run.")
    return packages


def _run(folder: Folder, module: str, *arguments: str | Path) -> None:
    """Run a module in the .venv, and print dots meanwhile. A failure carries all that it said."""
    with subprocess.Popen(
        [folder.python, "-m", module, *arguments],
        cwd=folder.root,
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        said = None
        while said is None:
            print(".", end="")
            with suppress(subprocess.TimeoutExpired):
                said, _ = process.communicate(timeout=_SECONDS_A_DOT)
    if process.returncode:
        raise SetUpError(said.decode(errors="replace"))
