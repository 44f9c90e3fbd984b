"""A turn's gazette, built only from what a spectator may know: events, positions and pieces.

It is never stored, so it follows a rollback or an amended result.
"""

from msgspec import Struct
from msgspec.structs import replace

from annales.club.acts.publishing import is_writer
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Campaign, Holder, TurnRecord
from annales.club.records.pieces import Genre, Piece
from annales.engine.english import counted, listed
from annales.mithridates.model.event_queries import battles_in
from annales.mithridates.model.events import Travelled
from annales.mithridates.model.position import Position, Side
from annales.mithridates.words.tale import Passage, Tale, tale


class Column(Struct, frozen=True):
    """A piece as it is printed."""

    number: int
    genre: Genre
    by: str | None
    name: str
    person: str
    paragraphs: list[str]
    undone: bool
    site: str | None = None  # of its writer's battle, if it is a report


class Standing(Struct, frozen=True):
    key: str
    rank: int
    name: str
    person: str  # who played it then
    side: str
    provinces: int
    score: int
    change: int


class Issue(Struct, frozen=True):
    number: int  # the turn; 0 before the first moves
    campaign: str
    tale: Tale
    verdict: str  # who won the war, in its last gazette
    unfinished: bool  # battles await their results
    position: Position
    marches: list[Travelled]
    standings: list[Standing]
    columns: list[Column]
    stop_press: list[Column]  # written for a gazette that is not yet out


def issue(campaigns: Campaigns, opened: Opened, number: int) -> Issue:
    campaign, board = opened.campaign, opened.theatre.board
    if number:
        record = campaigns.turn_record(opened, number)
        before, after, events = record.before, record.after, record.events
        story = _with_club_notes(
            tale(board, before, events), record, _people(campaign, record.holders)
        )
    else:
        before = after = (campaigns.positions(opened, 1, 1) or [campaign.position])[0]
        events, story = [], _eve(opened, before)
    latest = number == campaign.last_moved
    holders = record.holders if number else {}
    if latest:
        holders = {key: seat.holder for key, seat in campaign.seats.items()}
    sites = {key: battle.site for battle in battles_in(events) for key in battle.forces}
    return Issue(
        number=number,
        campaign=campaign.name,
        tale=story,
        verdict=_verdict(opened, after) if latest else "",
        unfinished=latest and campaign.turn is not None,
        position=after,
        marches=[event for event in events if isinstance(event, Travelled)],
        standings=_standings(opened, before, after, _people(campaign, holders)),
        columns=[column(campaign, one, sites) for one in campaign.pieces if one.turn == number],
        stop_press=[column(campaign, p, {}) for p in campaign.pieces if latest and p.turn > number],
    )


def column(campaign: Campaign, piece: Piece, sites: dict[str, str]) -> Column:
    """`sites` says where each seat fought. A writer who still plays gets his name as it is now."""
    seated = piece.by and is_writer(campaign, piece.by, piece)
    person = campaign.seats[piece.by].person if piece.by and seated else piece.person
    of_battle = piece.genre is Genre.REPORT and not piece.undone
    return Column(
        piece.number,
        piece.genre,
        piece.by,
        piece.name,
        _printable(person),
        piece.text.split("\n"),
        piece.undone,
        sites.get(piece.by or "") if of_battle else None,
    )


def _printable(words: str) -> str:
    """Somebody may have given an address for a name."""
    return "" if "@" in words else words


def _people(campaign: Campaign, holders: dict[str, Holder]) -> dict[str, str]:
    """Who played each seat, where that is known. One who still does gets his name as it is now."""
    people = {}
    for key, seat in campaign.seats.items():
        then = holders.get(key, Holder(0, "", bot=False))
        holder = seat.holder if then.tenure == seat.tenure else then
        people[key] = "a bot" if holder.bot else _printable(holder.person)
    return people


def _with_club_notes(story: Tale, record: TurnRecord, people: dict[str, str]) -> Tale:
    armies = {battle.site: battle.forces for battle in battles_in(record.events)}

    def noted(passage: Passage) -> Passage:
        if not passage.site:
            return passage
        named = (key for key in armies[passage.site] if people[key])
        generals = listed(f"{people[key]} for {record.before.players[key].name}" for key in named)
        notes = [generals and f"The players: {generals}."]
        if night := record.nights.get(passage.site):
            notes += [night.when and f"On the table: {night.when}."]
            notes += night.at_the_table(record.before)
        return replace(passage, notes=list(filter(_printable, notes)))

    return replace(story, passages=list(map(noted, story.passages)))


def _verdict(opened: Opened, final: Position) -> str:
    campaign = opened.campaign
    if not campaign.outcome:
        return ""
    people = {key: _printable(campaign.seats[key].person) for key in campaign.outcome.winners}
    winners = listed(
        final.players[key].name + (f" ({person})" if person else "")
        for key, person in people.items()
    )
    turns = counted(campaign.last_moved, "turn")
    return f"After {turns} the war is over, and the laurels go to {winners}."


def _eve(opened: Opened, position: Position) -> Tale:
    names, paragraphs = opened.theatre.board.names, []
    for for_power, stance in ((True, "For"), (False, "Against")):
        players = [p for p in position.players.values() if (p.side is Side.ROME) == for_power]
        if armies := listed(f"{p.name} at {p.at}" for p in players if p.at):
            paragraphs.append(f"{stance} {names.power}: {armies}.")
    paragraphs.append("Friends may yet turn enemies, and the war will have one winner.")
    return Tale(f"War comes to {names.heartland}", [], [Passage("The armies gather", paragraphs)])


def _standings(
    opened: Opened, before: Position, after: Position, people: dict[str, str]
) -> list[Standing]:
    board = opened.theatre.board
    scores = [player.score for player in after.players.values()]
    rows = [
        Standing(
            key,
            1 + sum(score > player.score for score in scores),
            player.name,
            people[key],
            board.names.side(player.side),
            len(after.provinces_of(board, key)),
            player.score,
            player.score - before.players.get(key, player).score,
        )
        for key, player in after.players.items()
    ]
    return sorted(rows, key=lambda row: row.rank)
