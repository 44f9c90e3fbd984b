"""A whole campaign as one file: a backup, or the way to another computer."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.club import clock, deadlines, soundness
from annales.club.campaigns import Campaigns, Opened, as_change, consequences
from annales.club.founding import theatre_on
from annales.club.notices import Message, Note, Notice
from annales.club.records import Campaign, Entry, Stage, Theatre
from annales.club.step import Step
from annales.club.upgrades import FORMAT
from annales.engine.codec import Heading, from_json, pack, to_json, unpack
from annales.engine.errors import (
    DamagedError,
    NotFoundError,
    RefusalError,
    StaleError,
    StorageError,
    TooLargeError,
    UnreadableError,
)
from annales.mithridates.board import Board
from annales.mithridates.position import Position
from annales.mithridates.scenario import Scenario
from annales.store import games
from annales.store.disk import write_private
from annales.store.formats import Parts, Plain
from annales.store.post import Fate, Past

LARGEST_FILE = 50_000_000  # bytes

_FOREIGN = "This is not an Annales campaign, or it was cut short. Export the campaign again."
_DAMAGED = "This campaign's file is damaged ({}). Try a backup, or export the campaign again."


class Chapter(Struct):
    turn: int
    entry: Entry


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


def export(campaigns: Campaigns, id: str) -> bytes:
    """Whoever holds the file can read every secret, so the players are told of it."""
    if not campaigns.open(id).campaign.one_screen:
        said = "The umpire exported the campaign. Its file holds all orders, messages and dice."
        campaigns.change(id, lambda _, step: step.log(said))
    return to_json(gather(campaigns, id))


def gather(campaigns: Campaigns, id: str) -> CampaignFile:
    """As of one step: if a player acts while it is being read, it is read again."""
    while True:
        opened = campaigns.open(id)
        unsent = campaigns.post.parcels(id, Fate.WAITING, Fate.BY_HAND)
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
        )
        if campaigns.store.read(id).step == opened.step:
            return file


def restore(campaigns: Campaigns, content: bytes) -> Opened:
    """It keeps its id, links and reply codes, so that the players need do nothing."""
    file, theatre = _parse(content)
    _make_room(campaigns, file.id)
    step = Step(theatre, replace(file.campaign, news_urls=[]), clock.now())
    step.journal = list(enumerate(file.journal, 1))
    step.notices = [notice for notice in file.unsent if step.campaign.can_reach(notice.to)]
    _arrive(step)
    past = Past(
        file.id,
        [games.Step(one.turn, n, pack(one.entry)) for n, one in enumerate(file.history)],
        [games.Snapshot(position.turn, pack(position)) for position in file.snapshots],
        file.mail,
        consequences(step),
    )
    number = len(file.history)
    campaigns.store.create(pack(theatre), as_change(step, number)._replace(also=past.store), number)
    return campaigns.open(file.id)


def _make_room(campaigns: Campaigns, id: str) -> None:
    """A campaign too damaged to open has no desk from which to delete it."""
    try:
        campaigns.open(id)
    except NotFoundError:
        return
    except DamagedError:
        campaigns.store.delete(id)
        return
    raise StaleError(
        f"The campaign {id} is here already. To go back to this file, delete it first."
    )


def _arrive(step: Step) -> None:
    """An old file must not resolve a turn before anyone has looked at it."""
    campaign, deadline = step.campaign, step.campaign.deadline
    if not campaign.one_screen:
        step.log("The umpire brought the campaign in from a file.")
    if deadline and not campaign.paused and deadline.due - step.now < deadlines.FAIR_WARNING:
        campaign.paused = step.now
        step.log("Its deadline had passed or was near, so it is paused until he resumes it.")


def _parse(content: bytes) -> tuple[CampaignFile, Theatre]:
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
    parts = [campaign, file.history, file.snapshots, file.journal, file.unsent]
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
