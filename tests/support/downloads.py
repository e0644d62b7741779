"""The project as a host downloads it: a zip of the last commit, unpacked under an awkward name."""

import shutil
import subprocess
import zipfile

from tests.support.manual import ROOT

AWKWARD = "Zoë's 游戏 (1) & co"
MAC, WINDOWS = "Start on Mac.command", "Start on Windows.bat"


def download(parent, *paths):
    """It is made as git on Windows would, which turns line endings into CRLF wherever it may."""
    archive, folder = parent / "download.zip", parent / AWKWARD
    git = ["git", "-c", "core.autocrlf=true", "archive", "--output", archive, "HEAD", *paths]
    subprocess.run(git, cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as zipped:
        for entry in zipped.infolist():
            # Only an entry that is marked as executable has a mode.
            path = folder / zipped.extract(entry, folder)
            if mode := entry.external_attr >> 16:
                path.chmod(mode & 0o777)
    return folder


def copy_of_set_up(parent):
    """The working tree's launchers and set-up, with none of what they would install."""
    folder = parent / AWKWARD
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in (MAC, WINDOWS, "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder
