"""The rules and the steward against catanatron, a Python game engine built for speed."""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.scenarios import standard_annals
from benchmarks.table import Row
from benchmarks.timing import in_turns

PEER = "catanatron==3.2.1"  # copyleft: never a dependency, so it gets an environment of its own


def activations(peer_python: Path | None) -> Row:
    with TemporaryDirectory() as folder:
        python = peer_python or _install_peer(Path(folder))
        ours, theirs = in_turns(_our_rate, lambda: _peer_rate(python), rounds=5)
    measure = "Region activations per CPU second, whole steward games"
    return Row(measure, ours, "catanatron 3.2.1's decisions", theirs, "{:,.0f}", at_least=2)


def _install_peer(folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True, stdout=sys.stderr)
    return python


def _our_rate() -> float:
    scenario, start = standard_annals(), process_time()
    count = sum(play_out(scenario, seed, BOTS["steward"]).activations for seed in range(1, 31))
    return count / (process_time() - start)


def _peer_rate(python: Path) -> float:
    return float(subprocess.check_output([python, Path(__file__).with_name("peer.py")]))
