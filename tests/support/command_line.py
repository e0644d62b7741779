"""The command line, run in the test's own process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from parlour.cli import main


def parlour(*arguments):
    """Run a command, and return its `status`, `out` and `err`."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["parlour", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exit_,
    ):
        main()
    return SimpleNamespace(status=exit_.value.code or 0, out=out.getvalue(), err=err.getvalue())


def mistake(*arguments):
    """Run a command that must fail with one line, and return the line."""
    result = parlour(*arguments)
    assert result.status != 0
    (line,) = result.err.splitlines()
    return line
