"""`annales campaign`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from annales.cli.scenario import HouseRules, RuleSet, Scenario
from annales.engine.errors import RefusalError

if TYPE_CHECKING:
    from annales.club.campaigns import Campaigns

app = Typer(help="Run a campaign of Rome, Mithridates and Asia.", no_args_is_help=True)

Id = Annotated[str, Argument(help="As `annales campaign list` prints it.")]


@app.command()
def tick() -> None:
    """Do one round: read the mail, judge what is due, and send what waits. For a scheduler."""
    from annales.channels.scheduler import do_round

    report = do_round(_campaigns())
    print(f"Mails read: {report.read}")
    print(f"Campaigns: {report.woken} attended to, {report.held} waiting for the mailbox")
    print(
        f"Letters: {report.sent} sent, {report.postponed} to be tried again, "
        f"{report.dropped} outdated, {report.failed} failed"
    )
    if report.problems:
        raise RefusalError("\n".join(report.problems))


@app.command()
def new(
    players: Annotated[int | None, Option(help="How many seats. Six, unless you say.")] = None,
    scenario: Scenario = "",
    house_rules: HouseRules = None,
    rule_set: RuleSet = None,
    json: Annotated[bool, Option("--json", help="Print JSON, for a script.")] = False,
) -> None:
    """Create a campaign, open for turn 1, and print its private links."""
    from annales.club.contacts.links import links
    from annales.club.founding import Plan
    from annales.engine.codec import to_json
    from annales.scenarios import catalogue
    from annales.web.address import usual_address

    war = catalogue.named(scenario, catalogue.Campaign)
    campaign = _campaigns().create(Plan(players, house_rules=house_rules, rule_set=rule_set), war)
    keys = links(campaign, usual_address())
    if json:
        print(to_json(keys).decode())
        return
    for bearer, key in {"umpire": keys.umpire, **keys.seats}.items():
        print(f"{bearer:12}{key.link}")


@app.command("list")
def list_campaigns() -> None:
    """Print each campaign's id, turn and name."""
    for id, _, summary in _campaigns().listed():
        print(f"{id}  turn {summary.turn:<3}{summary.stage:9}{summary.name}")


@app.command()
def export(id: Id, file: Annotated[Path, Argument(help="Where to write it.")]) -> None:
    """Write a campaign as one file, secrets and all. The players' log will say so."""
    from annales.club.archive import files

    files.write(file, files.export(_campaigns(), id))
    print(f"Wrote {file}. It holds every player's link and orders: keep it private.")


@app.command()
def move(id: Id, file: Annotated[Path, Argument(help="Where to write it.")]) -> None:
    """Export a campaign and stop it here, to import it on another computer."""
    from annales.club.archive import files

    files.write(file, files.move(_campaigns(), id))
    print(f"Wrote {file}. Nothing more happens here. Import it on the other computer.")


@app.command("import")
def import_file(file: Annotated[Path, Argument(help="An export or a backup.")]) -> None:
    """Carry on a campaign from its file, and print the umpire's link."""
    from annales.club.archive import files, restoring
    from annales.club.contacts.links import links
    from annales.web.address import usual_address

    opened = restoring.restore(_campaigns(), files.read(file))
    print(f"Imported {opened.campaign.name}, at turn {opened.campaign.position.turn}.")
    if opened.campaign.paused:
        print("It is paused. Resume it on the umpire's page.")
    print(links(opened, usual_address()).umpire.link)


@app.command()
def verify(id: Id, turn: Annotated[int, Argument(help="A finished turn.")]) -> None:
    """Print a turn's seals, secrets and rolls, and check them."""
    from annales.club import verifying

    campaigns = _campaigns()
    opened = campaigns.open(id)
    record = campaigns.turn_record(opened, turn)
    for proof in verifying.proofs(record):
        print(f"Quick battle at {proof.site}" if proof.site else f"Turn {turn}")
        print(f"  seal    {proof.seal}\n  secret  {proof.secret}")
        for roll in proof.rolls:
            print(f"  {roll}")
    verifying.check(record)
    print("Each secret matches its seal, and each roll follows from its secret.")


def _campaigns() -> "Campaigns":
    from annales.club.archive.backups import keep_backups
    from annales.club.campaigns import Campaigns
    from annales.store.database import Database

    campaigns = Campaigns(Database.from_settings())
    keep_backups(campaigns)
    return campaigns
