"""The command line, timed as whole processes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.table import Row
from benchmarks.timing import in_turns, python_ms

GAMES = 1000


def help_page() -> Row:
    ours, theirs = in_turns(
        lambda: python_ms("-m", "annales", "--help"),
        lambda: python_ms("-c", "import typer, rich"),
        rounds=21,
    )
    return Row(
        "`annales --help`", ours, "importing Typer and Rich", theirs, "{:.0f} ms", at_most=1.2
    )


def two_jobs() -> Row:
    two, one = in_turns(lambda: _games_a_second(2), lambda: _games_a_second(1), rounds=1)
    measure = f"{GAMES:,} steward games with `--jobs 2`"
    return Row(measure, two, "`--jobs 1`", one, "{:.1f} games/s", at_least=1.9)


def _games_a_second(jobs: int) -> float:
    with TemporaryDirectory() as folder:
        options = [f"--games={GAMES}", f"--jobs={jobs}", f"--out={Path(folder, 'games.jsonl')}"]
        return GAMES * 1000 / python_ms("-m", "annales", "simulate", "rome", *options)
