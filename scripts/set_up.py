"""Set Word Parlour up in .venv, on any system, unless that has been done. The launchers run this.

--check          only ask whether this Python will do
--dev            add the test tools
--start [FLAG…]  then run `parlour serve --open` with these flags

Any Python may be tried on this file, so it keeps to old syntax and imports the rest late.
"""

import sys
import sysconfig


def objection(version: "tuple[int, int]", platform: str) -> "str | None":
    if version < (3, 11):
        return "Word Parlour needs Python 3.11 or newer."
    # Deno, which builds the pages, has no other wheel for Windows. Windows 11 on Arm emulates it.
    if platform.startswith(("win", "mingw")) and platform != "win-amd64":
        return 'Word Parlour needs the Python called "Windows installer (64-bit)", even on Arm.'
    return None


if __name__ == "__main__":
    unsuitable = objection(sys.version_info[:2], sysconfig.get_platform())
    if unsuitable or sys.argv[1:] == ["--check"]:
        sys.exit(unsuitable)

    from installer.command import main

    sys.exit(main(sys.argv[1:]))
