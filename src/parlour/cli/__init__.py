"""The command line. Commands import what is slow only when they run."""

import io
import sys

import typer

from parlour.cli import backup, console, loadtest, records, serve, simulate, solve, words
from parlour.errors import ParlourError

app = typer.Typer(
    help="Word games for a room full of people.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(console.console)
app.add_typer(solve.app, name="solve")
app.command()(simulate.simulate)
app.add_typer(words.app, name="words")
app.add_typer(records.app, name="records")
app.command()(loadtest.loadtest)
app.command()(backup.backup)
app.command()(backup.restore)


def main() -> None:
    """Run a command. A mistake gets one line on standard error, and a non-zero exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows has no minus sign.
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="parlour", standalone_mode=False))
    except (ParlourError, OSError) as error:
        message, status = str(error), 1
    except typer.TyperException as error:
        message, status = error.format_message(), error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    print("parlour:", *message.split(), file=sys.stderr)
    sys.exit(status)
