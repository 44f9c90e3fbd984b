"""What a first visit needs from the app itself: its home page and an empty database.

Run as a program of its own, since it puts the static edition in use for the whole process.
"""

import asyncio
import os
import sys
from pathlib import Path

from annales.engine import edition
from annales.site.gateway import Request, call
from annales.store.database import Database
from annales.web.app import create_app


def write(folder: Path) -> None:
    for setting in [name for name in os.environ if name.startswith("ANNALES_")]:
        del os.environ[setting]  # the builder's own settings are no part of the site
    os.environ["ANNALES_HOME"] = str(folder)
    edition.use(edition.Edition(installed=False))
    database = Database.in_folder(folder)
    # With this base path, the page's addresses are relative, and hold wherever the site is put.
    home = asyncio.run(call(create_app(database), Request("GET", "/", base=".")))
    (folder / "home.html").write_bytes(home.body)
    database.engine.dispose()


if __name__ == "__main__":
    write(Path(sys.argv[1]))
