"""Flags that also work as `PARLOUR_*` variables."""

from typing import Any

import typer


def setting(name: str, text: str, **details: Any) -> Any:
    """The flag for `PARLOUR_<name>`, with `text` as its help. `details` are Typer's own."""
    return typer.Option(envvar=f"PARLOUR_{name}", help=text, **details)
