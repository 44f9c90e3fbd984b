"""Packages that a first visit does without. Each is fetched when it is first imported."""

import sys
from collections.abc import Callable, Iterable, Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from annales.engine.errors import StorageError


class LaterImports:
    """The last of Python's finders. `fetch` gives a package's zip as a Uint8Array, if it can."""

    def __init__(self, packages: Iterable[str], fetch: Callable[[str], Any], folder: str) -> None:
        self._packages, self._fetch, self._folder = set(packages), fetch, folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._packages:
            return None
        if not (archive := self._fetch(name)):
            raise StorageError(
                "This part of Annales has not been downloaded yet. Go online, and try again."
            )
        ZipFile(BytesIO(archive.to_bytes())).extractall(self._folder)
        invalidate_caches()
        return PathFinder.find_spec(name, path)


def install(packages: Iterable[str], fetch: Callable[[str], Any], folder: str) -> None:
    sys.meta_path.append(LaterImports(packages, fetch, folder))
