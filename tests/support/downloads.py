"""The project as a host downloads it: a zip of the last commit, unpacked under an awkward name."""

import os
import re
import shutil
import signal
import subprocess
import zipfile
from contextlib import contextmanager, suppress

from tests.support.manual import ROOT
from tests.support.server import Server, wait_until

AWKWARD = "Zoë's 游戏 (1) & co"
MAC, WINDOWS = "Start on Mac.command", "Start on Windows.bat"


def download(parent, *paths):
    """It is made as git on Windows would, which turns line endings into CRLF wherever it may."""
    parent.mkdir(exist_ok=True)
    archive, folder = parent / "download.zip", parent / AWKWARD
    git = ["git", "-c", "core.autocrlf=true", "archive", "--output", archive, "HEAD", *paths]
    subprocess.run(git, cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as zipped:
        for entry in zipped.infolist():
            path = folder / zipped.extract(entry, folder)
            if mode := entry.external_attr >> 16:
                path.chmod(mode & 0o777)
    return folder


def copy_of_set_up(parent):
    """The working tree's Mac launcher and set-up, with none of what they would install."""
    folder = parent / AWKWARD
    shutil.copytree(ROOT / "scripts" / "installer", folder / "scripts" / "installer")
    for name in (MAC, "pyproject.toml", "scripts/install", "scripts/set_up.py"):
        shutil.copy(ROOT / name, folder / name)
    return folder


class Window(Server):
    """What a double click on a launcher opens. Windows with the same `data` share a database."""

    def __init__(self, folder, launcher, *, cwd, data, env):
        super().__init__(folder, env=env)
        self.data, self._command, self._cwd = data, launcher, cwd
        where = {"HOST": "127.0.0.1", "PORT": self.port, "DATA": data}
        self._env |= {f"PARLOUR_{name}": str(value) for name, value in where.items()}
        self._env.pop("PYTHONPATH", None)

    def wait_for(self, words):
        """Wait for as long as a whole set-up may take."""

        def said():
            ended = self._copier.poll() is not None or re.search("Press (Return|any)", self.log)
            assert words in self.log or not ended, self.log
            return words in self.log

        wait_until(said, repr(words), patience=900)

    def start(self):
        # Through a pipe, because Python under Wine cannot print to a file that Linux opened.
        with self._log.open("a") as log:
            self._copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log)
        with self._copier.stdin as pipe:
            self.process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=pipe,
                stderr=pipe,
                cwd=self._cwd,
                env=self._env,
                start_new_session=True,
            )

    def signal_all(self, how):
        """As a terminal does, to all that it is running."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, how)

    def kill(self):
        self.signal_all(signal.SIGKILL)
        self.process.communicate()
        self._copier.kill()
        self._copier.wait()

    def wait_until_serving(self):
        self.wait_for("Press Ctrl+C")
        wait_until(self._is_ready, "the server to start")


@contextmanager
def clicked_twice(first, second):
    """The second click comes during set-up. Gives the window that goes on to serve."""
    with first:
        first.wait_for("1 of 4")
        with second:
            second.wait_for("being set up in another window")
            first.wait_for("Word Parlour is set up.")
            ended = wait_until(
                lambda: [each for each in (first, second) if each.process.poll() is not None],
                "one of them to give way",
                patience=300,
            )[0]
            serving = second if ended is first else first
            assert "1 of 4" not in second.log
            ended.wait_for(f"already open at {serving.url}")
            assert ended.process.returncode == 0
            serving.wait_until_serving()
            yield serving
