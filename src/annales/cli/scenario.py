"""`annales scenario`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from annales.engine.command import command

app = Typer(
    help="Make your own scenario in a spreadsheet.", no_args_is_help=True, rich_markup_mode=None
)

Scenario = Annotated[
    str,
    Option(
        metavar="DIR", help="Your own tables or workbook, or a scenario that comes with Annales."
    ),
]
HouseRules = Annotated[
    str | None, Option(metavar="PRESET", help="as_written or balanced, instead of the scenario's.")
]
RuleSet = Annotated[
    str | None, Option(metavar="RULES", help="On the table: dbmm, elements or points.")
]


@app.command()
def new(
    start: Annotated[str, Argument(help="rome, mithridates, or another, such as ad117 or rhine.")],
    where: Annotated[Path, Argument(help="A folder for CSV tables, or a file ending in .xlsx.")],
    rule_set: RuleSet = None,
) -> None:
    """Write a scenario as tables to edit."""
    from annales.scenarios import catalogue, rule_sets
    from annales.scenarios.tables import export

    key = start.lower()
    tables = catalogue.grids_of("annals" if key == "rome" else key)
    export.write(rule_sets.with_tables(tables, rule_set), where)
    print(f"Wrote {where}. Edit it, then run: {command('scenario check')} {where}")


@app.command()
def check(
    where: Annotated[Path, Argument(help="A folder of CSV tables, a zip, an .xlsx or an .ods.")],
) -> None:
    """Explain every mistake in a scenario, or sum it up."""
    from annales.scenarios import catalogue, description
    from annales.scenarios.tables.files import from_path

    tables = from_path(where)
    scenario = catalogue.accept(tables)
    print(f"{scenario.name} is ready to play.", *description.summary(scenario), sep="\n")
    for warning in description.warnings(scenario):
        print(f"Warning: {warning}")
    if unread := catalogue.not_read(tables):
        print("Taken as notes, with no effect on play:", *unread, sep="\n  ")
