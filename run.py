#!/usr/bin/env python3
"""Start Annales from a fresh clone, keeping all that it needs in .venv.

    python run.py              play
    python run.py test [ARGS]  run the tests; ARGS go to pytest
    python run.py ARGS         any other `annales` command; try --help

To refresh the pins, run `python requirements/refresh.py` (it needs uv).
"""

import sys

# Checked before the other imports, so that an old Python gets as far as the message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Annales needs Python 3.11 or newer. Get it from https://www.python.org/downloads/")

import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SOURCE = ROOT / "src"
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
INTERRUPTED = 130

NO_VENV = """\
Python could not make a virtual environment in .venv. Check that this folder is writable.
On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."""
NO_INSTALL = "The install did not finish. Check your connection and run the same command again."


def succeeds(*command: str) -> bool:
    """Set-up reports on standard error: standard output is for results."""
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def fingerprint(pins: Path) -> str:
    """Changes with the pins, and when the folder has moved."""
    sources = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    return hashlib.sha256(sources).hexdigest()


def is_installed(pins: Path) -> bool:
    stamp = VENV / pins.name
    return Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == fingerprint(pins)


def make_venv() -> None:
    try:
        venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit):  # Debian's exits by itself
        sys.exit(NO_VENV)


def install(*groups: str) -> None:
    """Stamps are written last, and without them we start afresh: no half install survives."""
    lists = [ROOT / "requirements" / (group + ".txt") for group in groups]
    if all(map(is_installed, lists)):
        return
    print("Installing into .venv. This happens once, and takes about a minute.", file=sys.stderr)
    stamps = list(VENV.glob("*.txt"))
    for stamp in stamps:
        stamp.unlink()
    if not (stamps and Path(PYTHON).exists()):
        make_venv()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    if not succeeds(*pip, *("--requirement=" + str(pins) for pins in lists), "--editable", "."):
        sys.exit(NO_INSTALL)
    point_at_source()
    for pins in lists:
        (VENV / pins.name).write_text(fingerprint(pins))


def point_at_source() -> None:
    """pip writes our folder's whole path in UTF-8, which Python on Windows misreads."""
    for pointer in VENV.glob("**/site-packages/*annales*.pth"):
        pointer.write_text(os.path.relpath(SOURCE, pointer.parent), encoding="ascii")


def fetch_browser() -> None:
    if shutil.which("chromium"):
        return
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        print("Chromium could not be fetched, so the browser tests cannot run.", file=sys.stderr)


def hand_over(module: str, arguments: "list[str]") -> None:
    """From here on, Ctrl-C and the exit status are the module's."""
    # Python skips a .pth file that iCloud has hidden. This way, child processes find us too.
    paths = [str(SOURCE), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [PYTHON, "-m", module, *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def as_typed() -> str:
    """What the user types to start us, for Annales to use in its advice."""
    if WINDOWS:
        return subprocess.list2cmdline(["py", sys.argv[0]])
    return shlex.join([Path(sys.orig_argv[0]).name, sys.argv[0]])


def main(arguments: "list[str]") -> None:
    if arguments[:1] == ["test"]:
        install("play", "test")
        fetch_browser()
        os.chdir(ROOT)
        hand_over("pytest", arguments[1:])
    else:
        install("play")
        os.environ["ANNALES_COMMAND"] = as_typed()
        hand_over("annales", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
