"""Running npm, pip and Node.js. Each uses the registry that its user has set."""

import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from annales.engine.errors import RefusalError
from annales.site.building.files import Files, cached, read_folder
from annales.site.building.pins import pins

_LINES_QUOTED = 8
_TRY_AGAIN = "Check your connection, and run the same command again."


def run(command: list[str | Path], failure: str, folder: str | None = None) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = (done.stderr or done.stdout).strip().splitlines()[-_LINES_QUOTED:]
        raise RefusalError("\n  ".join([f"{failure} It said:", *last_words]))


def from_node(program: str) -> str:
    """The path of `node` or `npm`."""
    if found := shutil.which(program):
        return found
    raise RefusalError(
        f"Building the site needs {program}, which was not found. Install Node.js 20 or newer, "
        "with npm, from https://nodejs.org, and run the same command again."
    )


def npm_package(pin: str) -> Path:
    """The folder of a package's files. None of its scripts is run."""

    def fetch() -> Files:
        command: list[str | Path] = [from_node("npm"), "pack", "--ignore-scripts", pin]
        with TemporaryDirectory() as scratch:
            run(command, f"npm could not fetch {pin}. {_TRY_AGAIN}", scratch)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                members = ((one.name, archive.extractfile(one)) for one in archive)
                return {Path(name).name: file.read() for name, file in members if file}

    return cached("npm", pin, fetch)


def wheels(pinned: list[str], *platforms: str) -> Files:
    """The files of these libraries, as installed for the site's Python."""
    options = ["--no-deps", "--no-compile", "--only-binary=:all:", "--disable-pip-version-check"]
    options += [f"--python-version={pins().python}", *pinned]
    options += [f"--platform={platform}" for platform in platforms]

    def fetch() -> Files:
        if not find_spec("pip"):
            raise RefusalError(
                f"Building the site needs pip. Add it with: {sys.executable} -m ensurepip"
            )
        with TemporaryDirectory() as scratch:
            run(
                [sys.executable, "-m", "pip", "install", f"--target={scratch}", *options],
                f"pip could not fetch the site's libraries. {_TRY_AGAIN}",
            )
            return read_folder(Path(scratch))

    return read_folder(cached("wheels", options, fetch))
