"""What the launchers ask for: set up, say why if that fails, and start the server."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

from .causes import SetUpError, explain
from .folder import Folder
from .steps import set_up


def main(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", write_through=True)
    starting = arguments[:1] == ["--start"]
    if not starting and arguments not in ([], ["--dev"]):
        print(f"Expected --dev or --start, and not: {' '.join(arguments)}", file=sys.stderr)
        return 2
    folder = Folder(Path(__file__).resolve().parents[2])
    try:
        if not (starting and folder.can_serve()):
            set_up(folder, dev=arguments == ["--dev"])
    except (SetUpError, OSError) as error:
        print(f"\n{explain(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nSet-up was stopped. Start again to finish it.", file=sys.stderr)
        return 130
    return _serve(folder, arguments[1:]) if starting else 0


def _serve(folder: Folder, flags: list[str]) -> int:
    command = [str(folder.python), "-m", "parlour", "serve", "--open", *flags]
    # iCloud may mark the files in .venv as hidden, and Python passes over a hidden .pth file.
    environment = os.environ | {"PYTHONPATH": str(folder.source)}
    if sys.platform != "win32":
        os.execve(folder.python, command, environment)
    # Windows cannot replace a process. The server hears these too, and is waited for.
    for each in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(each, lambda *_: None)
    return subprocess.call(command, env=environment)
