"""A campaign as it now stands."""

import hmac
from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum
from itertools import product
from zoneinfo import ZoneInfo

from msgspec import Struct, field
from msgspec.structs import replace

from annales.atlas.campaign import Survey
from annales.club.records.nights import Night, Overdue, Troops
from annales.club.records.notices import PUBLIC, UMPIRE
from annales.club.records.pieces import Piece
from annales.club.records.schedule import Calendar, spoken, time_zone
from annales.club.records.seats import Claim, Proposal, Seat, Sent
from annales.engine.errors import IllegalError
from annales.mithridates.model.battles import Battle
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Position
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.turn import GameOver, Turn
from annales.mithridates.view import Options


class Battles(StrEnum):
    """How the campaign's battles are settled."""

    TABLETOP = "tabletop"
    QUICK = "quick"
    CHOICE = "choice"


class Stage(StrEnum):
    STARTS = "starts"
    ORDERS = "orders"
    BATTLES = "battles"
    OVER = "over"


class Theatre(Struct, frozen=True):
    """The campaign's own copy of all that never changes."""

    scenario: Scenario
    board: Board
    survey: Survey


class Way(StrEnum):
    """How the players reach the campaign."""

    HAND = "hand"
    MAILBOX = "mailbox"
    LINKS = "links"


class Grace(Struct):
    """Extra time for those who had sent nothing. The orders of the rest are locked."""

    since: datetime
    seats: list[str]


class Deadline(Struct):
    due: datetime
    demands: datetime | None  # when they close (MQ21)
    reminder: datetime | None  # None once it has gone out
    has_moved: bool = False  # for the sake of a demand or a refusal, which it does only once
    overdue: bool = False  # it has passed, and the rest is up to the umpire
    grace: Grace | None = None  # if it is running, `due` is its end


class Pasted(Struct):
    """What is remembered of the runs of mail that the umpire has pasted."""

    names: dict[str, tuple[str, int]] = {}  # whose each strange name is: a seat, and its tenure
    seen: dict[str, int] = {}  # digests of what was taken, each with its round


class Campaign(Struct, kw_only=True):
    name: str
    battles: Battles
    turns: int  # as planned; an end date may bring `options.last_turn` forward
    options: Options
    one_screen: bool  # its players share a computer, and their pages need no token
    seed: int | None = None  # makes a campaign at one screen repeatable
    calendar: Calendar | None = None  # None at one screen
    by_hand: bool = False  # the umpire carries the mail himself, and makes the moves
    links_only: bool = False  # no mail goes out, though the seats may keep their addresses
    overdue: Overdue = Overdue.WAIT  # what becomes of a battle that is not played in time
    grace_days: int = 0  # for whoever has sent no orders by the deadline
    umpire_tenure: int = 0  # how many times the campaign has been handed over
    handed_over: bool = False  # on this computer, so the last umpire may know the present link
    umpire_name: str = ""  # as he signs himself, so that his own words are known in a pasted chat
    umpire_address: str = ""
    umpire_plays: bool = True
    advice: bool = True  # its players may ask the strategist
    news_urls: list[str] = []  # Apprise addresses, which hold passwords
    site_url: str = ""  # of a static edition, which each turn's letter then links to
    umpire_token: str
    spectator_token: str
    seats: dict[str, Seat]

    round: int = 0  # rises whenever a stage opens, and so outdates the notices of the last
    rollbacks: int = 0
    journal_length: int = 0
    last_note: int = 0  # counts the log's lines only: the journal's length would betray messages
    exported_round: int | None = None  # in which its file was last taken
    moved: bool = False  # to another computer: nothing more happens here
    opened: datetime | None = None  # the present stage
    deadline: Deadline | None = None
    paused: datetime | None = None  # since when
    choosing: list[str] | None = None  # who has yet to choose a starting place, before turn 1
    chose: dict[str, datetime] = {}  # when each of the others did

    position: Position  # at the start of the present turn
    secret: str = ""  # of this turn's dice
    demands: list[Demand] = []
    warned: dict[str, datetime] = {}  # when each client under a demand was told of it
    sent: dict[str, Sent] = {}
    proposals: dict[str, Proposal] = {}  # by seat; they last one stage
    turn: Turn | None = None  # once the moves are made, while battles await their results
    battle_secrets: dict[str, str] = {}  # by site, in case it is settled by a quick battle
    claims: dict[str, Claim] = {}  # by site
    nights: dict[str, Night] = {}  # by site, for the battles still to be played
    contingents: dict[str, Troops] = {}  # by lender; as secret as his loan, until the moves
    outcome: GameOver | None = None
    pieces: list[Piece] = []  # of the gazette
    last_piece: int = 0  # its number
    pasted: Pasted = field(default_factory=Pasted)

    @property
    def stage(self) -> Stage:
        if self.outcome:
            return Stage.OVER
        if self.choosing is not None:
            return Stage.STARTS
        return Stage.BATTLES if self.turn else Stage.ORDERS

    @property
    def standing(self) -> Position:
        """The board as it now stands, even in the middle of a turn."""
        return self.turn.position if self.turn else self.position

    @property
    def waiting(self) -> list[Battle]:
        """The battles that await a result."""
        return list(self.turn.waiting) if self.turn else []

    def battle_of(self, seat: str | None) -> Battle | None:
        """His own, while it awaits a result."""
        return next((battle for battle in self.waiting if seat in battle.forces), None)

    @property
    def unplayed(self) -> list[Battle]:
        """The battles that await a result, and those that are carried over."""
        return [] if self.outcome else [*self.waiting, *self.standing.carried.values()]

    @property
    def last_moved(self) -> int:
        """The latest turn whose moves have been made, or 0."""
        return self.position.turn - (self.turn is None)

    @property
    def zone(self) -> ZoneInfo:
        return time_zone(self.calendar.zone if self.calendar else "UTC")

    def day_of(self, when: datetime) -> date:
        return when.astimezone(self.zone).date()

    def spoken(self, when: datetime, reader: str | None = None) -> str:
        return spoken(when, self.zone.key, self.seats[reader].zone if reader else None)

    @property
    def seal(self) -> str:
        return Sealed(self.secret).seal

    @property
    def battle_seals(self) -> dict[str, str]:
        return {site: Sealed(secret).seal for site, secret in self.battle_secrets.items()}

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays."""
        return [key for key, seat in self.seats.items() if not seat.bot]

    def require_person(self, key: str) -> None:
        if key not in self.people:
            raise IllegalError(f"No person plays “{key}”. Choose from {', '.join(self.people)}.")

    def awaited(self) -> list[str]:
        """The people with an army on the map who are not ready, and could still change that."""
        free = (key for key in self.people if not self.position.is_pinned(key))
        armies = (key for key in free if self.position.players[key].at)
        return [key for key in armies if not (self._is_ready(key) or self.is_locked(key))]

    def _is_ready(self, seat: str) -> bool:
        sent = self.sent.get(seat)
        return bool(sent and (sent.ready or (sent.standing and seat not in self.proposals)))

    def is_locked(self, seat: str) -> bool:
        grace = self.deadline.grace if self.deadline else None
        return grace is not None and seat not in grace.seats

    def is_away(self, seat: str) -> bool:
        """Whether his standing orders cover the present stage."""
        away = self.seats[seat].absence
        if not (away and self.calendar and self.deadline):
            return False
        if away.until is None:
            return self.position.turn <= (away.last_turn or 0)
        due = self.deadline.grace.since if self.deadline.grace else self.deadline.due
        day = self.day_of(due)
        return (away.since or day) <= day <= away.until

    def unready(self, seat: str) -> None:
        """Something has happened that he must see before the turn resolves early."""
        if seat in self.sent:
            self.sent[seat] = replace(self.sent[seat], ready=False)

    def vacate(self, seat: str) -> None:
        """Strike out what its player has sent."""
        self.sent.pop(seat, None)
        self.proposals.pop(seat, None)
        self.contingents.pop(seat, None)
        for night in self.nights.values():
            night.commanding = [key for key in night.commanding if key != seat]
        self.claims = {site: claim for site, claim in self.claims.items() if claim.by != seat}

    @property
    def addresses(self) -> list[str]:
        """Those from which Annales takes this campaign's mail."""
        if self.by_hand or self.links_only or self.moved:
            return []
        return [seat.address for seat in self.seats.values() if seat.address]

    @property
    def tokens(self) -> list[str]:
        seats = (seat.token for seat in self.seats.values())
        return [self.umpire_token, self.spectator_token, *seats]

    @property
    def keys_held(self) -> dict[str, Seat]:
        """The seats, and the umpire as one more: what outlives the campaign's deletion."""
        umpire = Seat(
            self.umpire_token, self.umpire_name, self.umpire_address, tenure=self.umpire_tenure
        )
        return self.seats | {UMPIRE: umpire}

    @property
    def way(self) -> Way:
        return Way.HAND if self.by_hand else Way.MAILBOX if self.addresses else Way.LINKS

    def all_ready(self) -> bool:
        """Standing orders alone hurry no turn, or a table of absentees would play itself out."""
        present = any(not sent.standing for sent in self.sent.values())
        return self.stage is Stage.ORDERS and present and not self.awaited()

    def laggards(self) -> list[str]:
        """The people from whom nothing has come in this stage."""
        if self.turn:
            reporters = [claim.by for claim in self.claims.values()]
            disputed = [site for site, claim in self.claims.items() if claim.disputed]
            fighters = [k for b in self.turn.waiting if b.site not in disputed for k in b.forces]
            return [key for key in self.people if key in fighters and key not in reporters]
        if self.choosing is not None:
            return self.choosing
        return [key for key in self.awaited() if key not in self.sent and not self.outcome]

    def to_remind(self) -> list[str]:
        late = (key for key in self.laggards() if not self.is_away(key))
        return [key for key in dict.fromkeys([*late, *self.proposals]) if not self.is_locked(key)]

    def can_reach(self, to: str) -> bool:
        if to == PUBLIC:
            return bool(self.news_urls)
        if to == UMPIRE:
            return bool(self.umpire_address) and not self.by_hand
        if to not in self.people or self.links_only:
            return False
        return self.by_hand or bool(self.seats[to].address)

    def reply_code(self, seat: str) -> str:
        """It lasts one turn, and dies with a rollback or a change of player."""
        return self.seats[seat].reply_code(self.position.turn, self.rollbacks)

    def was_reply_code(self, seat: str, code: str, turns: Iterable[int]) -> bool:
        terms = product(turns, range(self.rollbacks + 1))
        codes = (self.seats[seat].reply_code(*term) for term in terms)
        return any(hmac.compare_digest(code.encode(), known.encode()) for known in codes)


class Summary(Struct):
    name: str
    turn: int
    stage: Stage
    players: int
    one_screen: bool

    @classmethod
    def of(cls, campaign: Campaign) -> "Summary":
        turn, players = campaign.position.turn, len(campaign.seats)
        return cls(campaign.name, turn, campaign.stage, players, campaign.one_screen)
