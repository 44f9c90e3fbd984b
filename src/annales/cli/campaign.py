"""`annales campaign`."""

from typing import Annotated

from typer import Option, Typer

app = Typer(help="Run a campaign of Rome, Mithridates and Asia.", no_args_is_help=True)


@app.command()
def new(
    players: Annotated[int, Option(help="How many seats, from 4 to 11.")] = 6,
    json: Annotated[bool, Option("--json", help="Print JSON, for a script.")] = False,
) -> None:
    """Create a campaign, open for turn 1, and print its private links."""
    from annales.club.campaigns import Campaigns
    from annales.club.founding import Plan
    from annales.club.links import links
    from annales.engine.codec import to_json
    from annales.store.database import Database
    from annales.web.address import usual_address

    keys = links(Campaigns(Database.from_settings()).create(Plan(players)), usual_address())
    if json:
        print(to_json(keys).decode())
        return
    for bearer, key in {"umpire": keys.umpire, **keys.seats}.items():
        print(f"{bearer:12}{key.link}")
