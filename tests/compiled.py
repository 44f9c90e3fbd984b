"""The wheel with compiled rules, built as a user's installer would build it."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent


def compiled_environment(folder):
    """Unpacks the wheel in `folder`, and gives the variables under which Python imports it."""
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    asked = {**os.environ, "HATCH_BUILD_HOOKS_ENABLE": "true"}
    subprocess.run(build, cwd=ROOT, env=asked, check=True, stdout=sys.stderr)
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return {**os.environ, "PYTHONPATH": str(folder)}
