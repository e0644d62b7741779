"""Build the client and the definitions into the package, so that installing needs only Python."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent


def build() -> None:
    # pip's isolated build puts Deno on the PATH; a plain environment has it beside Python.
    path = os.pathsep.join([os.environ.get("PATH", ""), sysconfig.get_path("scripts")])
    deno = shutil.which("deno", path=path)
    if deno is None:
        raise SystemExit("Deno is missing. It comes from the Python package `deno`.")
    environment = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    steps = {
        "Fetching the client's packages": [deno, "install", "--frozen", "--quiet"],
        "Building the client": [deno, "run", "-A", "npm:vite", "build", "--logLevel", "warn"],
        "Writing the definitions": [sys.executable, str(ROOT / "scripts" / "build_definitions.py")],
    }
    for step, command in steps.items():
        if subprocess.run(command, cwd=ROOT / "client", env=environment).returncode:
            raise SystemExit(f"{step} failed, for the reason above.")


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build()


if __name__ == "__main__":
    build()
