"""Where a SQLite file is. Nothing here is slow to import, since the command line needs it."""

from pathlib import Path

from parlour.errors import ParlourError


def full_path(path: Path) -> Path:
    """The path from the root. Raises `ParlourError` if it starts at the home of an unknown user."""
    try:
        return path.expanduser().resolve()
    except RuntimeError as error:
        raise ParlourError(f"Cannot keep data at {path}: {error}") from None
