"""Pin what pyproject.toml asks for, for every platform. Add --upgrade for the newest releases."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILE = ["uv", "pip", "compile", "pyproject.toml", "--universal", "--python-version=3.11"]
PLAIN = ["--quiet", "--no-header", "--no-annotate"]

# Each list is held to those before it, so that they can be installed together.
LISTS = {
    "play": [],
    "test": ["--extra=test", "--constraints=requirements/play.txt"],
    "lint": ["--extra=lint", "--constraints=requirements/test.txt"],
}

for name, options in LISTS.items():
    output = f"--output-file=requirements/{name}.txt"
    subprocess.run([*COMPILE, *PLAIN, *options, output, *sys.argv[1:]], cwd=ROOT, check=True)
