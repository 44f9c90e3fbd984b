"""A whole campaign as one file: a backup, or the way to another computer."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from annales.club.archive import soundness
from annales.club.campaigns import Campaigns, Opened
from annales.club.founding import theatre_on
from annales.club.records import Campaign, Entry, Stage, Theatre
from annales.club.records.notices import Copy, Message, Note, Notice
from annales.club.step import Step
from annales.club.upgrades import FORMAT
from annales.engine.codec import Heading, from_json, to_json, unpack
from annales.engine.errors import (
    DamagedError,
    RefusalError,
    StorageError,
    TooLargeError,
    UnreadableError,
)
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position
from annales.mithridates.model.scenario import Scenario
from annales.store.disk import write_private
from annales.store.formats import Parts, Plain
from annales.store.post import Fate, Parcel

LARGEST_FILE = 300_000_000  # bytes: above what the largest table can write (records.MOST_WRITTEN)
LETTERS_PER_SEAT = 60  # the latest copies travel, so that replies to them are still understood

_FOREIGN = "This is not an Annales campaign, or it was cut short. Export the campaign again."
_DAMAGED = "This campaign's file is damaged ({}). Try a backup, or export the campaign again."


class Chapter(Struct):
    turn: int
    entry: Entry


class SentLetter(Struct):
    copy: Copy
    fate: Literal["sent", "failed"]
    created: float
    error: str | None


class CampaignFile(Heading):
    """It has no survey of the map, since what goes into pages is not taken on trust."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    scenario: Scenario
    board: Board
    campaign: Campaign
    history: list[Chapter]
    snapshots: list[Position]
    journal: list[Note | Message]
    unsent: list[Notice]
    mail: dict[str, float]  # already dealt with: when each was received, by its id
    letters: list[SentLetter] = field(default_factory=list)
    backup: bool = False  # Annales wrote it by itself, and play went on


def export(campaigns: Campaigns, id: str) -> bytes:
    """Whoever holds the file can read every secret, so the players are told of it."""

    def note(_: Opened, step: Step) -> None:
        step.log("The umpire exported the campaign. Its file holds all orders, messages and dice.")
        step.campaign.exported_round = step.campaign.round

    campaign = campaigns.open(id).campaign
    if not (campaign.one_screen or campaign.moved):
        campaigns.change(id, note)
    return to_json(gather(campaigns, id))


def move(campaigns: Campaigns, id: str) -> bytes:
    """An export that also stops the campaign here, so that only its new home answers the mail."""

    def stop(_: Opened, step: Step) -> None:
        step.log("The umpire moved the campaign by a file, which holds all its secrets.")
        step.campaign.moved = True

    if not campaigns.open(id).campaign.moved:
        campaigns.change(id, stop)
    return export(campaigns, id)


def gather(campaigns: Campaigns, id: str) -> CampaignFile:
    """As of one step: if a player acts while it is being read, it is read again."""
    while True:
        opened = campaigns.open(id)
        unsent = campaigns.post.parcels(id, Fate.WAITING, Fate.BY_HAND, Fate.MOVED)
        sent = campaigns.post.parcels(id, Fate.SENT, Fate.FAILED)
        file = CampaignFile(
            FORMAT.kind,
            FORMAT.number,
            id,
            opened.theatre.scenario,
            opened.theatre.board,
            replace(opened.campaign, news_urls=[]),
            [Chapter(step.turn, unpack(step.body, Entry)) for step in campaigns.store.steps(id)],
            campaigns.positions(opened, 1, opened.campaign.position.turn),
            campaigns.journal(opened),
            [unpack(parcel.body, Notice) for parcel in unsent],
            campaigns.post.arrivals(id),
            list(map(_sent_letter, sent[-LETTERS_PER_SEAT * len(opened.campaign.seats) :])),
        )
        if campaigns.store.read(id).step == opened.step:
            return file


def _sent_letter(parcel: Parcel) -> SentLetter:
    fate: Literal["sent", "failed"] = "sent" if parcel.fate == Fate.SENT else "failed"
    return SentLetter(unpack(parcel.body, Copy), fate, parcel.created, parcel.error)


def parse(content: bytes) -> tuple[CampaignFile, Theatre]:
    if len(content) > LARGEST_FILE:
        raise TooLargeError(
            f"That is over the limit of {LARGEST_FILE / 1e6:g} MB. Check that it is the right file."
        )
    heading = from_json(content, Heading, _FOREIGN)
    heading.require(FORMAT.kind, FORMAT.number, game="a campaign", noun="file")
    if heading.format < FORMAT.number:
        content = _upgraded(from_json(content, Plain, _DAMAGED), heading.format)
    file = from_json(content, CampaignFile, _DAMAGED)
    try:
        _check(file)
        return file, theatre_on(file.scenario, file.board)
    except (RefusalError, ValueError, LookupError, ArithmeticError) as fault:  # of an absurd map
        raise UnreadableError(_DAMAGED.format(str(fault).rstrip("."))) from fault


def _upgraded(file: Plain, format: int) -> bytes:
    try:
        steps = [(chapter["turn"], chapter["entry"]) for chapter in file["history"]]
        FORMAT.upgrade(Parts(file, file["campaign"], steps, file["snapshots"]), format)
    except (DamagedError, LookupError, TypeError) as fault:
        raise UnreadableError(_DAMAGED.format("it is not as its version wrote it")) from fault
    return to_json(file)


def _check(file: CampaignFile) -> None:
    board, campaign = file.board, file.campaign
    soundness.check_map(file.scenario, board)
    parts = [campaign, file.history, file.snapshots, file.journal, file.unsent, file.letters]
    soundness.check_references(board, campaign.seats, parts)
    soundness.check_campaign(file.scenario, board, campaign)
    for position in file.snapshots:
        soundness.check_position(board, campaign, position)
        soundness.check_history([one.entry for one in file.history if one.turn == position.turn])
    opened = 0 if campaign.stage is Stage.STARTS else campaign.position.turn
    soundness.require(
        [position.turn for position in file.snapshots] == list(range(1, len(file.snapshots) + 1))
        and len(file.snapshots) == opened
        and all(a <= b for a, b in pairwise([1, *(one.turn for one in file.history), opened or 1])),
        "its turns are out of order",
    )
    soundness.require(len(file.journal) == campaign.journal_length, "its log is incomplete")


def read(path: Path) -> bytes:
    """Only enough of a huge file to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as fault:
        raise UnreadableError(f"{path} cannot be read ({fault.strerror}).") from fault


def write(path: Path, content: bytes) -> None:
    try:
        write_private(path, content)
    except OSError as fault:
        raise StorageError(f"{path} cannot be written ({fault.strerror}).") from fault
