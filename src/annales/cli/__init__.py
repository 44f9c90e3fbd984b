"""The `annales` command. Each command imports its work only when run, to keep --help quick."""

import errno
import os
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from annales.cli import adjudicate, campaign, owner, scenario, serve, simulate, site
from annales.engine.command import command
from annales.engine.errors import RefusalError

USERS_MISTAKE = 2
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(owner.owner)
app.command()(adjudicate.adjudicate)
app.command()(site.site)
app.add_typer(simulate.app, name="simulate")
app.add_typer(campaign.app, name="campaign")
app.add_typer(scenario.app, name="scenario")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("annales", version("annales"))
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _annales(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Roman strategy games. With no command, starts the game and opens your browser."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    # Redirected on Windows, they would have no minus sign, and no Greek for a scenario's names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run()
    except RefusalError as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(USERS_MISTAKE)


def _run() -> None:
    try:
        try:
            app(prog_name=command())
        finally:
            print(end="", flush=True)  # here, since a failure at exit could not be explained
    except OSError as fault:
        if fault.errno not in _UNWRITABLE:
            raise
        # Python flushes once more as it exits, and what is left must have somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise RefusalError(
            f"The output could not be written: {fault.strerror}. "
            "Make room, or send it somewhere else."
        ) from fault
