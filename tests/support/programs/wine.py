"""Windows' own build of Python, under Wine. Only slow tests use it, so nothing installs these."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support.programs.catalogue import Program

WINE = Program(name="Wine", needed_for="Windows", commands=("wine",), apt=("wine", "wine64"))
MINGW = Program(
    name="MinGW",
    needed_for="Windows",
    commands=("x86_64-w64-mingw32-gcc",),
    apt=("gcc-mingw-w64-x86-64-win32",),
)
MICROMAMBA = Program(
    name="micromamba", needed_for="Windows", commands=("micromamba",), brew=("micromamba",)
)

# Wheels that are built with Rust ask for this function, which Wine 8 lacks.
_RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) {
    return SystemFunction036(buffer, (ULONG)size);
}
"""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A Windows 10 of its own, in `folder`. Its Python is on the PATH only in `with_python`."""

    def __init__(self, folder):
        self.program, self.python = WINE.require(), folder / "python"
        self.drive = folder / "windows" / "drive_c"
        self.bare = {
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
        }
        path = (self.python, self.python / "Library" / "bin")
        self.with_python = self.bare | {"WINEPATH": ";".join(map(on_windows, path))}

    def __enter__(self):
        compiler, micromamba = MINGW.require(), MICROMAMBA.require()
        create = [micromamba, "create", "--yes", "--quiet", "--prefix", self.python]
        create += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        # Later ones do not start under Wine 8.
        subprocess.run(
            [*create, "python=3.11"], env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True
        )
        # Laid out for Linux, it would hide Lib from a system that ignores case.
        shutil.rmtree(self.python / "lib", ignore_errors=True)
        assert self.run("winecfg", "-v", "win10").returncode == 0
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        build = [compiler, "-shared", "-o", library, "-x", "c", "-", "-ladvapi32"]
        subprocess.run(build, input=_RANDOM_BYTES, text=True, check=True)
        return self

    def __exit__(self, *_):
        """End whatever is still running in this Windows, and in no other."""
        server = Path(self.program).with_name("wineserver")
        subprocess.run([server, "--kill"], env=os.environ | self.bare)

    def run(self, *command, cwd=None, env=None):
        """Whatever waits for a key is given one."""
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.run(
            [self.program, *command],
            cwd=cwd,
            env=inherited | (env or self.bare),
            input="\n",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
            timeout=300,
        )
