"""The programs that tests need from outside Python: how each is found, and where it comes from."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


class MissingProgramError(Exception):
    """Outside CI, a test that raises this is left out."""

    def __init__(self, program: "Program") -> None:
        super().__init__(f"{program.name} is not installed. {program.advice}")


@dataclass(frozen=True, kw_only=True)
class Program:
    name: str
    needed_for: str
    commands: tuple[str, ...]
    """What it may be called, the best first."""
    version_flag: str = "--version"
    setting: str | None = None
    """The environment variable that names a copy to use in place of any other."""
    apt: tuple[str, ...] = ()
    brew: tuple[str, ...] = ()
    playwright: tuple[str, ...] = ()

    @property
    def advice(self) -> str:
        ways = {
            "sudo apt-get install": self.apt,
            "brew install": self.brew,
            ".venv/bin/playwright install": self.playwright,
        }
        commands = [f"`{how} {' '.join(what)}`" for how, what in ways.items() if what]
        return f"Run {' or '.join(commands)}."

    def find(self) -> str | None:
        """The path of a copy that runs. Raises `ValueError` if `setting` names none."""
        if self.setting and (chosen := os.environ.get(self.setting)):
            if found := shutil.which(chosen):
                return found
            raise ValueError(f"{self.setting} is set to {chosen}, which is not a program.")
        folders = os.pathsep.join(map(str, _folders()))
        copies = (shutil.which(command, path=folders) for command in self.commands)
        return next(filter(self._runs, filter(None, copies)), None)

    def require(self) -> str:
        if found := self.find():
            return found
        raise MissingProgramError(self)

    def _runs(self, path: str) -> bool:
        # A download may lack its libraries, and Ubuntu's `chromium-browser` may be only a stub.
        command = [path, self.version_flag]
        return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode


@dataclass(frozen=True, kw_only=True)
class WheeledProgram(Program):
    """One that comes inside Python wheels, which get a folder apart from the project's packages."""

    commands: tuple[str, ...] = ()
    wheels: tuple[str, ...]
    module: str
    """It can be imported once the wheels are installed, and the libraries in `apt`."""

    @property
    def folder(self) -> Path:
        return Path.home() / ".cache/word-parlour" / f"{self.module}.{sys.implementation.cache_tag}"

    @property
    def advice(self) -> str:
        return "On x86-64 Linux, run `.venv/bin/python -m scripts.install_programs`."

    def find(self) -> str | None:
        """The folder to put on `PYTHONPATH`."""
        command = [sys.executable, "-S", "-c", f"import {self.module}"]
        tried = subprocess.run(command, env={"PYTHONPATH": str(self.folder)}, capture_output=True)
        return None if tried.returncode else str(self.folder)


CHROMIUM = Program(
    name="Chromium",
    needed_for="the tests in a browser",
    # The headless shell has the same engine, and spends no time on windows that nobody sees.
    commands=(
        *("chromium-headless-shell", "chrome-headless-shell", "headless_shell"),
        *("chromium", "chromium-browser", "google-chrome"),
    ),
    setting="PARLOUR_CHROMIUM",
    apt=("chromium-headless-shell", "fonts-noto-core"),
    playwright=("chromium-headless-shell",),
)
FIREFOX = Program(
    name="Firefox",
    needed_for="the matches in that browser",
    commands=("firefox-esr", "firefox"),
    apt=("firefox-esr",),
)
WEBKIT = Program(
    name="WebKit",
    needed_for="the matches in Safari's engine",
    commands=("WebKitWebDriver",),
    version_flag="--help",
    apt=("webkit2gtk-driver",),
)
XVFB = Program(
    name="Xvfb",
    needed_for="WebKit's display",
    commands=("Xvfb",),
    version_flag="-help",
    apt=("xvfb",),
)
POSTGRES = Program(
    name="PostgreSQL",
    needed_for="the tests of that database and of a cluster",
    commands=("postgres",),
    apt=("postgresql",),
    brew=("postgresql@17",),
)
REDIS = Program(
    name="Redis",
    needed_for="the tests of a cluster of real servers",
    commands=("redis-server", "valkey-server"),
    apt=("redis-server",),
    brew=("redis",),
)
NGINX = Program(
    name="nginx",
    needed_for="the test behind a proxy",
    commands=("nginx",),
    version_flag="-v",
    apt=("nginx",),
    brew=("nginx",),
)
PGBOUNCER = Program(
    name="PgBouncer",
    needed_for="the test behind a pooler",
    commands=("pgbouncer",),
    apt=("pgbouncer",),
    brew=("pgbouncer",),
)
OLD_CHROMIUM = WheeledProgram(
    name="Chromium 69",
    needed_for="the tests of an old television",
    wheels=("PyQt5==5.12.3", "PyQtWebEngine==5.12.1"),
    module="PyQt5.QtWebEngineWidgets",
    apt=(
        *("libasound2", "libdbus-1-3", "libfontconfig1", "libgl1", "libglib2.0-0", "libnss3"),
        *("libx11-xcb1", "libxcomposite1", "libxcursor1", "libxdamage1", "libxi6", "libxtst6"),
    ),
)
PROGRAMS = (CHROMIUM, POSTGRES, REDIS, NGINX, PGBOUNCER, FIREFOX, WEBKIT, XVFB, OLD_CHROMIUM)


def missing_programs() -> list[Program]:
    return [program for program in PROGRAMS if program.find() is None]


def _folders() -> Iterator[Path]:
    """The PATH, where Debian and Homebrew keep servers beside it, and Playwright's downloads."""
    path = [Path(folder) for folder in os.get_exec_path()]
    yield from path
    for folder in path:
        for pattern in ("sbin", "lib/postgresql/*/bin", "opt/postgresql@*/bin"):
            yield from sorted(folder.parent.glob(pattern), reverse=True)
    caches = [Path.home() / cache / "ms-playwright" for cache in (".cache", "Library/Caches")]
    if chosen := os.environ.get("PLAYWRIGHT_BROWSERS_PATH"):
        caches = [Path(chosen)]
    for cache in caches:
        yield from sorted(cache.glob("chromium_headless_shell-*/*/"), reverse=True)
