"""`annales site`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument


def site(
    folder: Annotated[Path, Argument(help="A new or empty folder, or an earlier site to replace.")],
) -> None:
    """Build the static edition: plain files that play in a browser, from any web host."""
    from annales.site.building.site import build

    print("Building the site. The first time, this takes a minute or two.", file=sys.stderr)
    build(folder)
    print(f"The site is in {folder}. Put all of it on any host that serves files by HTTPS.")
