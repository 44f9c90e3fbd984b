"""What a simulation shows in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table

from annales.lab import findings


def print_findings(found: findings.Findings) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(found.played, found.answer, "", sep="\n")
    for section in found.sections:
        if section.in_terminal:
            console.print(*map(_table, section.tables))
    console.print("Ranges in brackets are 95% confidence intervals.")


def _table(table: findings.Table) -> Table:
    first, *others = table.headings
    drawn = Table(
        Column(first, overflow="fold"),
        *(Column(heading, justify="right", overflow="fold") for heading in others),
        title=table.title,
        title_justify="left",
        title_style="bold",
        min_width=len(table.title),
        box=box.SIMPLE_HEAD,
    )
    for row in table.rows:
        drawn.add_row(*(c if isinstance(c, str) else f"{c.value} ({c.interval})" for c in row))
    return drawn
