"""Carrying out a simulation: the checks, the games, and then the summary and the files."""

import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Exit

from annales.cli.reports import print_findings
from annales.engine.command import command
from annales.engine.errors import IllegalError
from annales.lab.findings import Findings
from annales.lab.runner.cluster import connected
from annales.lab.runner.results import Results, check_writable, refusing
from annales.lab.runner.study import Players, Study
from annales.lab.runner.workers import play_seeds

SIGNALLED = 128  # shells add the signal's number: 130 for Ctrl+C, 143 for SIGTERM


class Options(NamedTuple):
    jobs: int | None
    cluster: str | None
    out: Path | None
    resume: bool
    report: Path | None
    chart: Path | None = None


def carry_out(
    study: Study[Any, Any],
    record: type[Struct],
    options: Options,
    conclude: Callable[[], Findings],
    draw: Callable[[], str] = str,
) -> None:
    if options.resume and not options.out:
        raise IllegalError("--resume carries on from a file of results. Name it with --out.")
    check_writable([path for path in (options.out, options.report, options.chart) if path])
    results = Results(options.out, study.labels, study.fingerprint())
    with _stoppable() as signals, _players(options) as players, results.claimed():
        if options.resume:
            results.recall(record, study.seeds, study.tally)
        with results.opened():
            _play(study, players, results)
    if study.played:
        found = conclude()
        _save(options.report, partial(_report, found))
        _save(options.chart, draw)
        print_findings(found)
    if study.seeds[study.played :]:
        again = "Repeat the command with --resume to carry on."
        advice = again if options.out else "With --out, a run can be resumed."
        print(f"Interrupted. {advice}", file=sys.stderr)
        raise Exit(SIGNALLED + signals[-1])


@contextmanager
def _stoppable() -> Iterator[list[int]]:
    """Ctrl+C or SIGTERM leaves the block quietly. The signal is added to the list."""
    signals: list[int] = [signal.SIGINT]

    def interrupt(number: int, _: object) -> None:
        signals.append(number)
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGTERM, interrupt)
    try:
        with suppress(KeyboardInterrupt):
            yield signals
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def _players(options: Options) -> Iterator[Players]:
    if options.cluster is None:
        yield partial(play_seeds, jobs=options.jobs)
    else:
        with connected(options.cluster) as cluster:
            yield cluster.play_seeds


def _play(study: Study[Any, Any], players: Players, results: Results) -> None:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        total = study.seeds.stop - study.seeds.start
        task = progress.add_task("Playing", total=total, completed=study.played)
        study.play(players, results, partial(progress.advance, task))


def _report(found: Findings) -> str:
    from annales.lab.report import page

    return page(found, command(shlex.join(sys.argv[1:])))


def _save(path: Path | None, make: Callable[[], str]) -> None:
    if path:
        content = make().encode(errors="replace")
        with refusing(path):
            path.write_bytes(content)
        print(f"Wrote {path}.", file=sys.stderr)
