"""The API of the library. The pages upload through it too."""

import re
from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta, Struct

from annales.engine.errors import IllegalError
from annales.mithridates.model import house
from annales.mithridates.model.scenario import Scenario as CampaignScenario
from annales.scenarios import catalogue, description, library, rule_sets
from annales.scenarios.library import AnyScenario, Label, Library, Shelved
from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_files
from annales.scenarios.tables.grids import LARGEST_UPLOAD
from annales.web.downloads import download
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/scenarios")

_LARGEST_BODY = LARGEST_UPLOAD * 3 // 2  # base64 swells a file by a third
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_GAMES = {"rome": "Annals of Rome", "mithridates": "a campaign"}

FileName = Annotated[str, Meta(max_length=255)]


class Upload(Struct, forbid_unknown_fields=True):
    """A workbook, a zip or several CSV files: each in base64, under its file name."""

    files: Annotated[dict[FileName, bytes], Meta(min_length=1, max_length=50)]


class Described(Shelved, kw_only=True):
    summary: list[str]
    house_rules: list[house.Change]  # those that differ from the source's
    warnings: list[str]  # of what is probably a slip, though it can be played
    unread: list[str]  # the sheets and columns of an upload that have no effect on play


Uploading = Annotated[Upload, sent(Upload, _LARGEST_BODY)]


@router.get("", openapi_extra=shapes(gives=list[Shelved]))
def list_scenarios(using: Using) -> Response:
    return reply(library.shipped() + using.library.uploaded())


@router.post("", openapi_extra=shapes(Upload, Described))
def upload_scenario(upload: Uploading, using: Using) -> Response:
    """Tables with mistakes are refused with 422, and `mistakes` lists them all."""
    grids = from_files(upload.files)
    catalogue.accept(grids)
    return view_scenario(using.library.add(grids), using)


@router.get("/{key}", openapi_extra=shapes(gives=Described))
def view_scenario(key: str, using: Using) -> Response:
    return reply(describe(using.library, key, using.library.scenario(key)))


@router.put("/{key}", openapi_extra=shapes(Upload, Described))
def replace_scenario(key: str, upload: Uploading, using: Using) -> Response:
    """Games already begun keep the version that they began with."""
    grids = from_files(upload.files)
    _require_same_game(using.library, key, Label.of(catalogue.accept(grids)))
    using.library.replace(key, grids)
    return view_scenario(key, using)


@router.delete("/{key}", openapi_extra=shapes())
def delete_scenario(key: str, using: Using) -> Response:
    using.library.delete(key)
    return reply({})


@router.get("/{key}/workbook", openapi_extra=shapes())
def download_workbook(key: str, using: Using, rule_set: str | None = None) -> Response:
    """With the tables of a shipped rule set, if one is named."""
    content = export.workbook(rule_sets.with_tables(using.library.grids(key), rule_set))
    return download(content, _file_name(using.library, key) + ".xlsx", _WORKBOOK)


@router.get("/{key}/tables", openapi_extra=shapes())
def download_tables(key: str, using: Using) -> Response:
    """A zip of CSV files."""
    content = export.archive(using.library.grids(key))
    return download(content, _file_name(using.library, key) + ".zip", "application/zip")


def describe(shelves: Library, key: str, scenario: AnyScenario) -> Described:
    label = Label.of(scenario)
    rules = scenario.board.house if isinstance(scenario, CampaignScenario) else house.AS_WRITTEN
    return Described(
        label.game,
        label.name,
        label.about,
        key,
        next((one.uploaded for one in shelves.uploaded() if one.key == key), None),
        summary=description.summary(scenario),
        warnings=description.warnings(scenario),
        house_rules=house.changes(rules),
        unread=[] if key in catalogue.SHIPPED else catalogue.not_read(shelves.grids(key)),
    )


def _require_same_game(shelves: Library, key: str, new: Label) -> None:
    for old in shelves.uploaded():
        if old.key == key and old.game != new.game:
            raise IllegalError(
                f"“{old.name}” is for {_GAMES[old.game]}, but these tables are for "
                f"{_GAMES[new.game]}. Choose another file, or upload this one as a new scenario."
            )


def _file_name(shelves: Library, key: str) -> str:
    """From the label, so that tables which no longer read can still be taken and mended."""
    names = {one.key: one.name for one in library.shipped() + shelves.uploaded()}
    return " ".join(re.findall(r"\w+", names.get(key, ""))) or "scenario"
