"""Puts the static edition's seams in use. They hold JavaScript's objects, which no snapshot may."""

from collections.abc import Callable
from functools import partial
from typing import Any

from annales.engine import edition
from annales.site.helper import Helper
from annales.site.long_work import LongWork
from annales.site.painting import Painting


def fill(start_helper: Callable[[], Any], load_painter: Callable[[str], Any]) -> None:
    work = LongWork(Helper(start_helper))
    edition.use(
        edition.Edition(
            installed=False,
            workers=work.workers,
            likely_wait=work.likely_wait,
            compute=work.compute,
            isolate=work.isolate,
            paint=partial(Painting, load_painter),
        )
    )
