"""Other game engines, as yardsticks. They are copyleft, so each gets an environment of its own."""

import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import Sample

VERSIONS = {"catanatron": "3.2.1", "diplomacy": "1.1.2"}


@contextmanager
def peer_rate(name: str, python: Path | None) -> Iterator[Sample]:
    """Gives a function that times the peer. With no `python` that has it, it is installed."""
    script = Path(__file__).with_name(f"peer_{name}.py")
    with TemporaryDirectory() as folder:
        command = [python or _install(f"{name}=={VERSIONS[name]}", Path(folder)), script]
        yield lambda: float(subprocess.check_output(command))


def _install(package: str, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run(
        [python, "-m", "pip", "install", "--quiet", package], check=True, stdout=sys.stderr
    )
    return python
