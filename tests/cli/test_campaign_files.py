import json
import shutil

from annales.club.acts import powers
from annales.club.campaigns import Campaigns
from annales.store.database import Database


def test_a_campaign_is_exported_imported_listed_and_verified(annales, tmp_path):
    keys = json.loads(annales("campaign new --players 4 --json").stdout)
    id = keys["id"]
    assert (tmp_path / "home" / "backups" / id / "turn-01.json").exists()
    database = Database.in_folder(tmp_path / "home")
    Campaigns(database).change(id, lambda _, step: powers.close_orders(step))
    database.engine.dispose()
    assert annales(f"campaign export {id} club.json").returncode == 0
    shutil.rmtree(tmp_path / "home")
    assert keys["umpire"]["token"] in annales("campaign import club.json").stdout
    assert annales("campaign list").stdout.startswith(f"{id}  turn 2")
    assert "matches its seal" in annales(f"campaign verify {id} 1").stdout


def test_a_missing_file_is_explained(annales):
    failed = annales("campaign import nothing.json")
    assert (failed.returncode, "cannot be read" in failed.stderr) == (2, True)


def test_a_tick_makes_up_a_backup_that_a_crash_cut_off(annales, tmp_path):
    id = json.loads(annales("campaign new --players 4 --json").stdout)["id"]
    backup = tmp_path / "home" / "backups" / id / "turn-01.json"
    backup.unlink()
    assert annales("campaign tick").returncode == 0
    assert backup.exists()
