"""Store some games as this version stores them, for every later version to open.

Run `python -m tools.keep_release tests/released/NAME` before a release that changes what is stored.
"""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from annales.club.acts.publishing import publish
from annales.club.archive import files
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles
from annales.club.records.pieces import Genre
from annales.rome.bots.ruling.orders import Task
from annales.scenarios import catalogue
from annales.scenarios.library import Library
from annales.scenarios.tables import export
from annales.solo.games import SoloGames
from annales.solo.mandate import Mandate
from annales.solo.saves import Saves
from annales.solo.step import Absence
from annales.store.database import Database
from tests.club.tables import order
from tests.released.playing import play_turn


def solo_game(database: Database) -> bytes:
    games = SoloGames(database)
    solo = games.new(catalogue.shipped("ad395"), 1, "Kept", Mandate(alarms=frozenset()))
    solo, _ = games.delegate(solo.id, solo.step, None, Absence(turns=8))
    solo, _ = games.delegate(
        solo.id, solo.step, Mandate(ruling=True, alarms=frozenset()), Absence()
    )
    solo = games.order(solo.id, solo.step, Task.RESERVE, solo.view.secure()[0], None)
    saves = Saves(database, games)
    saves.save(solo, "Kept save")
    return saves.export(solo)


def campaign(database: Database, scenario: str) -> bytes:
    """Four turns played; then a proclamation, and one player's secret orders for the fifth."""
    campaigns, seats = Campaigns(database), list(catalogue.shipped(scenario).seats)
    bots = {key: SeatPlan(bot="soldier") for key in seats[2:6]}
    plan = Plan(6, seats=bots, battles=Battles.QUICK, one_screen=True, seed=1, scenario=scenario)
    opened = campaigns.create(replace(plan, rule_set="elements"))
    while opened.campaign.position.turn < 5:
        opened = play_turn(campaigns, opened)
    seat = opened.campaign.awaited()[0]
    campaigns.change(opened.id, lambda _, step: publish(step, seat, Genre.PROCLAMATION, "We stay."))
    order(campaigns, opened, seat, "hold, cautious", ready=False)
    return files.export(campaigns, opened.id)


def keep(folder: Path) -> None:
    folder.mkdir(parents=True)
    grids = catalogue.grids_of("hannibal")
    export.write(grids, folder / "scenario.xlsx")
    with TemporaryDirectory() as home:
        database = Database.in_folder(Path(home))
        Library(database).add(grids)
        kept = {"game.json": solo_game(database), "campaign.json": campaign(database, "hannibal")}
        database.engine.dispose()
        kept |= {file.name: file.read_bytes() for file in Path(home).iterdir()}
    for name, content in kept.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    keep(Path(sys.argv[1]))
