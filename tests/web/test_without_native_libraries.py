"""Solo play and umpiring by hand need no library that lacks a WebAssembly wheel."""

import subprocess
import sys
from pathlib import Path

from annales.atlas.campaign import draw, survey
from annales.store.database import Database
from annales.web.app import create_app
from tests.atlas.boards import lattice, lone_army
from tests.web.test_club_desk import Club
from tests.web.test_club_letters import waiting

BLOCKED = ["shapely", "numpy", "lxml", "PIL", "matplotlib", "resvg_py"]


def play(home):
    from fastapi.testclient import TestClient  # its import warns, so only the subprocess does it

    with TestClient(create_app(Database.in_folder(Path(home))), "http://localhost") as http:
        play_annals(http)
        umpire_by_hand(http)
    assert "annales.atlas.campaign.auto_layout" not in sys.modules  # our boards are ready drawn
    own = lattice(3, 3)
    assert 'class="realm"' in draw(own, survey(own), lone_army(own))


def play_annals(http):
    view = http.post("/api/games", json={"seed": 49}).json()
    for _ in range(40):
        move = {"step": view["step"], "decision": view["advice"]}
        view = http.post(f"/api/games/{view['id']}/decisions", json=move).raise_for_status().json()
    assert 'class="atlas"' in http.get(f"/games/{view['id']}").text
    for page in ("screen", "officers", "nations", "rules", "chronicle", "chronicle.html"):
        http.get(f"/games/{view['id']}/{page}").raise_for_status()


def umpire_by_hand(http):
    club = Club(http, by_hand=True, umpire_plays=False)
    club.call("POST", "/pastes", turn=1, seat="bithynia", text="march to Nicaea").raise_for_status()
    assert "Nicaea" in club.call("GET", waiting(club)["bithynia"][0]).json()["text"]
    club.call("POST", "/moves", turn=1).raise_for_status()
    assert club.call("GET", "").json()["position"]["players"]["bithynia"]["at"] == "Nicaea"
    assert 'data-place="Nicaea"' in http.get(f"/campaigns/{club.id}").text


def test_both_games_are_played_with_those_libraries_blocked(tmp_path):
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({BLOCKED})); "
        f"from {__name__} import play; play(sys.argv[1])"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True, cwd=root)
