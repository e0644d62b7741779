"""A downloaded copy of the project, and the state of the .venv in it."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

PINS = "requirements/constraints.txt"
_BUILT_FROM = (
    "pyproject.toml",
    "hatch_build.py",
    PINS,
    "scripts/build_definitions.py",
    "scripts/wordsources/*.py",
    "src/parlour/words/data/facts.tsv",
    "src/parlour/words/data/lists/*",
    "src/parlour/words/data/reviews/*",
    "src/parlour/words/data/tiers/*",
    "client/*.*",
    "client/src/**/*.*",
    "client/build/*",
    "client/legacy/*",
    "client/public/**/*.*",
)
_BUILT = ("src/parlour/web/static/index.html", "src/parlour/words/data/definitions.tsv")


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.source = root / "src"
        self.lock = root / ".venv.lock"
        self.venv = (root / ".venv").resolve()
        self.python = self.venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.unfinished = self.venv / "unfinished"
        """There while packages are being written, since pip would trust half of one."""

    def fingerprint(self) -> str:
        """It changes with anything that an installation is made from."""
        digest = hashlib.sha256()
        for path in sorted(path for pattern in _BUILT_FROM for path in self.root.glob(pattern)):
            # A file manager leaves its own files, such as .DS_Store, in any folder that it shows.
            if path.is_file() and not path.name.startswith("."):
                digest.update(os.fsencode(path.relative_to(self.root)) + path.read_bytes())
        return digest.hexdigest()

    def is_ready(self, *, dev: bool) -> bool:
        return self._is_current(dev=dev) and self.fault() is None

    def can_serve(self) -> bool:
        """A move breaks the .venv's commands but not its Python, and there may be no internet."""
        return self._is_current(dev=False) and self.packages() is not None

    def mark_ready(self, fingerprint: str, *, dev: bool) -> None:
        for stamp in {self._stamp(dev=dev), self._stamp(dev=False)}:
            stamp.write_bytes(fingerprint.encode())

    def clear(self) -> None:
        (self.venv / "pyvenv.cfg").unlink(missing_ok=True)  # First, in case the rest is cut short.
        shutil.rmtree(self.venv)
        # On Windows it is full of links to where it used to be.
        shutil.rmtree(self.root / "client" / "node_modules", ignore_errors=True)

    def fault(self) -> str | None:
        """Why the .venv that is there has to be made again, if it has."""
        settings = self.venv / "pyvenv.cfg"
        if self.unfinished.exists() or not settings.exists():
            return "The last set-up did not finish"
        # It records the command that made it, and its commands hold that same path.
        if f" {self.venv}\n" not in settings.read_text(encoding="utf-8", errors="replace"):
            return "This folder has been moved or renamed"
        if self.packages() is None:
            return "The Python that it was set up with has changed or gone"
        return None

    def packages(self) -> Path | None:
        """Where the .venv's own Python finds pip, if it runs and does."""
        asking = "import os, pip, sys; sys.stdout.buffer.write(os.fsencode(pip.__path__[0]))"
        try:
            answer = subprocess.run([self.python, "-I", "-c", asking], capture_output=True)
        except OSError:
            return None
        return None if answer.returncode else Path(os.fsdecode(answer.stdout)).parent

    def _is_current(self, *, dev: bool) -> bool:
        stamp = self._stamp(dev=dev)
        return (
            all(path.exists() for path in (stamp, *(self.root / name for name in _BUILT)))
            and not self.unfinished.exists()
            and stamp.read_bytes() == self.fingerprint().encode()
        )

    def _stamp(self, *, dev: bool) -> Path:
        return self.venv / ("installed-dev" if dev else "installed")
