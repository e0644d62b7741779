"""Why set-up failed, in a host's words, from what Python, pip or Deno said."""

import re


class SetUpError(Exception):
    """Its text is all that the failing step printed."""


# The first match wins. Windows translates its messages, so these go by numbers and class names.
_CAUSES = {
    r"Errno (28|69|122)\]|WinError 112\]|os error (28|112)\)|ENOSPC": (
        "The disk is full. Free 1 GB of it, and start again."
    ),
    r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|invalid peer certificate": (
        "A download could not be trusted. Check this computer's date, sign in to the Wi-Fi if it "
        "asks, or try another network. Then start again."
    ),
    r"NewConnectionError|NameResolutionError|ProxyError|(Connect|Read)TimeoutError"
    r"|connection broken|Connection(Reset|Aborted)Error|error sending request|dns error": (
        "The internet cannot be reached. Connect to it, and start again. Only set-up needs it."
    ),
    r"WinError 206\]|Long Path support|Errno (36|63)\]": (
        "This folder's path is too long. Move it nearer the top of the disk, and start again."
    ),
    r"PATH separator|The project root contains the": (
        "This folder, or one that holds it, has one of # ? * : ; / in its name. Rename it, and "
        "start again."
    ),
    r"WinError 32\]|os error 32\)": (
        "Another program is using this folder. Close any other Word Parlour window, and start "
        "again."
    ),
    r"Errno (1|13|30)\]|WinError (5|19)\]|os error (13|30)\)": (
        "This folder cannot be written to. Copy it into your own home folder, and start it there."
    ),
    r"No module named '?ensurepip|ensurepip is disabled": (
        "This Python cannot install packages. On Debian or Ubuntu, install python3-venv. "
        "Then start again."
    ),
    r"No matching distribution|Failed (building wheel for|to build) '?(?!word.parlour|file:)\w": (
        "A package is not made for this Python or this system. Replace this Python with 3.13, "
        "from https://www.python.org/downloads/, and start again."
    ),
}


def explain(said: str) -> str:
    """The line that shows the cause, and what to do. If the cause is unknown, every line."""
    for signs, advice in _CAUSES.items():
        if lines := [line for line in said.splitlines() if re.search(signs, line)]:
            return f"{lines[-1].strip()}\n\nSet-up failed. {advice}"
    return f"{said.strip()}\n\nSet-up failed, for the reason above."
