"""The list that the umpire checks. Showing it and accepting it are the same work, stored or not."""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from annales.channels.envelopes import Words
from annales.channels.pasting import files, seen, sifting, splitting, stamps
from annales.channels.pasting.files import MOST_MAILS, File
from annales.channels.pasting.pieces import Item, Kind, Piece
from annales.channels.pasting.playing import ENDED, Outcome, Player, Status, has_score
from annales.channels.pasting.writers import NOBODY, Writers, own_seat, words_of
from annales.channels.replies.quotes import copies, quoting
from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Stage
from annales.club.records.notices import UMPIRE, Copy
from annales.club.records.schedule import time_zone
from annales.club.step import Step
from annales.engine.codec import to_json, unpack
from annales.engine.english import listed
from annales.engine.errors import IllegalError, RefusalError, StaleError, TooLargeError

MOST_PIECES = 2000  # of a longer run, the latest are read
_LONGEST_SKIPPED = 300  # characters shown

_BLUFF = "Others may have read this, so it could be bluff. Tick it if he meant it for you."
_DATE = "It seems to fix the date of his game. Tick it if that is settled."
_TOO_SOON = "It may answer his opponent's report, which is not taken yet."
_TAKEN = ("sure", "confirm")
_UNANSWERED = ("question", "refused")


class Choice(Struct, forbid_unknown_fields=True):
    """What the umpire has changed in one row."""

    take: bool | None = None
    discard: bool = False  # left unticked, it is not even put to its writer
    seat: str | None = None  # or “umpire”, or “nobody”
    text: Annotated[str, Meta(max_length=50_000)] | None = None


class Run(Struct, kw_only=True, forbid_unknown_fields=True):
    turn: int
    text: str = ""
    files: Annotated[list[File], Meta(max_length=MOST_MAILS)] = []
    seat: str | None = None  # who wrote text that has no heading
    private: bool = False  # the chats were each between the umpire and one player
    zone: str | None = None  # of the times shown in the text, if not the campaign's
    choices: dict[int, Choice] = {}  # by row
    accept: str | None = None  # the digest of the list that was checked


class Row(Struct):
    number: int
    name: str  # as the run gives it
    seat: str | None
    when: datetime | None
    words: str
    status: Status
    lines: list[str]
    take: bool = False
    file: str = ""
    risks: str = ""  # of his orders
    askable: bool = False  # it is left unticked for a doubt that its writer can settle
    ask: bool = False  # so he gets the reading to confirm


class Review(Struct):
    rows: list[Row]
    digest: str
    chats_in_doubt: bool  # `private` would let more be taken
    own_orders_due: bool  # the umpire plays, and should not read these yet
    left_out: int


def review(campaigns: Campaigns, opened: Opened, run: Run) -> Review:
    """Stores nothing, unless the run accepts a list and that is still how it reads."""
    if run.accept is None:
        step = Step(opened.theatre, opened.campaign, clock.now())
        return _Reader(campaigns, opened, step, run).read()

    def accept(opened: Opened, step: Step) -> Review:
        found = _Reader(campaigns, opened, step, run).read()
        if found.digest != run.accept:
            raise StaleError("The campaign has changed since this list was made. Check it again.")
        return found

    return campaigns.change(opened.id, accept)[1]


class _Reader:
    def __init__(self, campaigns: Campaigns, opened: Opened, step: Step, run: Run) -> None:
        self.campaigns, self.opened, self.step, self.run = campaigns, opened, step, run
        self.writers, self.round = Writers(step.campaign), step.campaign.round
        self.words: dict[int, Words] = {}
        self.unsettled: set[str | None] = set()  # whose words were left in doubt

    def read(self) -> Review:
        step, run = self.step, self.run
        self._check()
        own, campaign = own_seat(step.campaign), step.campaign
        due = campaign.stage is Stage.ORDERS and own in campaign.laggards()
        items = self._items()
        sifting.sift(items, campaign, self.writers, run.private)
        timeless = datetime.max.replace(tzinfo=step.now.tzinfo)
        items.sort(key=lambda item: item.piece.when or timeless)
        left_out, items = max(0, len(items) - MOST_PIECES), items[-MOST_PIECES:]
        played = [(item, *self._row(item)) for item in items]
        self._supersede(played)
        self._finish(played)
        rows = [row for _, row, _ in played]
        doubt = Kind.CHAT in {item.piece.kind for item, _, one in played if one.status == "held"}
        others = any(row.seat != own and row.status != "skipped" for row in rows)
        shown = [(row.number, row.seat, row.status, row.lines, row.take, row.ask) for row in rows]
        digest = sha256(to_json([self.round, shown])).hexdigest()[:24]
        return Review(rows, digest, doubt, due and others, left_out)

    def _check(self) -> None:
        run, campaign = self.run, self.step.campaign
        self.step.require(run.turn, campaign.stage)
        if len(run.text) > files.LONGEST_TEXT:
            raise TooLargeError(f"Paste at most {files.LONGEST_TEXT:,} characters at a time.")
        if not (run.text.strip() or run.files):
            raise IllegalError("Paste the players' mails or chats first, or drop their files.")
        chosen = {run.seat, *(choice.seat for choice in run.choices.values())}
        if not chosen <= {None, UMPIRE, NOBODY, *campaign.people}:
            raise IllegalError(f"Choose one of the players: {', '.join(campaign.people)}.")

    @cached_property
    def _our_lines(self) -> set[tuple[str, ...]]:
        letters = [unpack(body, Copy) for body in self.campaigns.copies.bodies(self.opened.id)]
        texts = {letter.text for letter in letters}
        texts |= {issue.text for letter in letters for issue in letter.bulletins}
        return {tuple(words_of(line)) for text in texts for line in text.splitlines()}

    def _pieces(self) -> list[Piece]:
        run, zone = self.run, self.step.campaign.zone
        split = partial(splitting.split, is_known=self.writers.is_known, is_ours=self._is_ours)
        pieces = split(run.text, one_reply=run.seat is not None)
        pieces += files.pieces_of(run.files, split, self.writers)
        with suppress(RefusalError):  # a browser may name a zone that we do not know
            zone = time_zone(run.zone) if run.zone else zone
        programs = defaultdict(list)
        for piece in pieces:
            if piece.stamp:
                programs[piece.file, piece.kind].append((piece, piece.stamp))
        for dated in programs.values():
            times = stamps.settle([stamp for _, stamp in dated], self.step.now.astimezone(zone))
            for (piece, _), when in zip(dated, times, strict=True):
                piece.when = when
        return pieces

    def _is_ours(self, line: str) -> bool:
        return ":" in line and tuple(words_of(line)) in self._our_lines

    def _items(self) -> list[Item]:
        pieces, choices = self._pieces(), self.run.choices
        for number, choice in choices.items():
            if choice.seat and 0 <= number < len(pieces):
                self.writers.learn(pieces[number].name, pieces[number].address, choice.seat)
        items = []
        for number, piece in enumerate(pieces):
            given = self.run.seat if piece.kind is Kind.BARE else None
            chosen = self._choice(number).seat or given
            writer = chosen or self.writers.of(piece.name, piece.address)
            items.append(Item(number, piece, piece.body, writer))
        return items

    def _choice(self, number: int) -> Choice:
        return self.run.choices.get(number, Choice())

    def _row(self, item: Item) -> tuple[Row, Outcome]:
        choice, piece = self._choice(item.number), item.piece
        outcome = self._outcome(item, choice)
        own = self.words.get(item.number)
        text = "\n".join((own.lines if own else item.body.lines) or item.body.quoted[:5])
        text = text[:_LONGEST_SKIPPED] if outcome.status == "skipped" and not own else text
        take = outcome.status in (*_TAKEN, *_UNANSWERED) and self._wanted(item, choice)
        take = take and bool(choice.take or not outcome.doubt)
        doubted = item.doubt and outcome.status in (*_TAKEN, *_UNANSWERED) and not take
        status: Status = "held" if doubted else outcome.status
        lines = [f"{item.doubt} {outcome.lines[0]}"] if doubted else outcome.lines
        if outcome.doubt and not take:
            lines = [f"{lines[0]} {outcome.doubt}", *lines[1:]]
        if outcome.status == "question" or (outcome.doubt and not take):
            self.unsettled.add(item.writer)
        row = Row(item.number, piece.label, item.writer, piece.when, text, status, lines)
        row.take, row.file, row.risks = take, piece.file, outcome.risks
        meant = not item.public or bool(own and has_score(own) and outcome.doubt != _DATE)
        row.askable = meant and status == "confirm" and bool(outcome.doubt) and not take
        return row, outcome

    def _wanted(self, item: Item, choice: Choice) -> bool:
        return not item.doubt if choice.take is None else choice.take

    def _outcome(self, item: Item, choice: Choice) -> Outcome:
        step, seat = self.step, item.writer
        by_player = seat in step.campaign.people
        if item.skip and not (choice.take and by_player):
            return Outcome("skipped", [item.skip])
        if not (seat and by_player):
            return Outcome("whose", [self._whose(item.piece)])
        if choice.text is not None:
            item.body = quoting.split(choice.text, wrapped=False)
        words = copies.own_words(self.campaigns, self.opened, seat, item.body)
        self.words[item.number] = words
        player = Player(self.campaigns, self.opened, step, seat)
        late = step.campaign.round != self.round
        if late and not player.needs_no_stage(words):
            return Outcome("skipped", [ENDED])
        if late and item.public and not choice.take:
            return Outcome("held", [_BLUFF])
        return self._play(player, seat, item, words, late)

    def _play(self, player: Player, seat: str, item: Item, words: Words, late: bool) -> Outcome:
        step, choice = self.step, self._choice(item.number)
        received = sifting.received(item, step.campaign, step.now)
        if item.public and not choice.take and player.fixes_a_date(words):
            tried = player.play(item, words, received, False, late)
            return (
                tried._replace(status="confirm", doubt=_DATE)
                if tried.status in _TAKEN
                else tried._replace(status="held")
            )
        if item.public and not choice.take:
            counted = player.in_public(words)
            if isinstance(counted, Outcome):
                return counted._replace(lines=counted.lines or [_BLUFF])
            words = counted
        if choice.take and (sent := step.campaign.sent.get(seat)):
            received = max(received, sent.at)
        if choice.take and step.campaign.turn:
            received = step.now  # the umpire's tick outranks a later report
        take = choice.take if self._wanted(item, choice) else False
        outcome = player.play(item, words, received, take, late)
        asks = outcome.status == "question" and has_score(words)
        if item.public and not choice.take and outcome.status in _UNANSWERED and not asks:
            return outcome._replace(status="held")  # he is not written to about banter
        if outcome.status in _UNANSWERED and self._opponent_is_unsettled(seat):
            return outcome._replace(doubt=_TOO_SOON)
        return outcome

    def _opponent_is_unsettled(self, seat: str) -> bool:
        battle = self.step.campaign.battle_of(seat)
        return bool(battle and self.unsettled & (battle.forces.keys() - {seat}))

    def _whose(self, piece: Piece) -> str:
        found = self.writers.candidates(piece.name, piece.address)
        if found:
            names = ("you" if key == UMPIRE else self.step.name(key) for key in found)
            return f"“{piece.label}” could be {listed(names, 'or')}. Choose who wrote it."
        if piece.label:
            return f"Who is “{piece.label}”? Choose once, and Annales will remember."
        return "It has no heading. Choose who wrote it."

    def _supersede(self, played: list[tuple[Item, Row, Outcome]]) -> None:
        """A player's later orders replace his earlier ones, and answer what those left unclear."""
        settled = set()
        for _, row, outcome in reversed(played):
            offered = row.take or outcome.doubt
            if offered and row.seat in settled and (outcome.orders or row.status in _UNANSWERED):
                row.status, row.lines = "replaced", ["His later words take its place."]
                row.risks = ""
            elif row.take and outcome.orders:
                settled.add(row.seat)

    def _finish(self, played: list[tuple[Item, Row, Outcome]]) -> None:
        """What was neither taken nor put to its writer is offered again with the next paste."""
        step, marks = self.step, []
        last_taken = {
            row.seat: at
            for at, (_, row, _) in enumerate(played)
            if row.take and row.status in _TAKEN
        }
        for at, (item, row, _) in enumerate(played):
            overtaken = step.campaign.turn and last_taken.get(row.seat, at) > at
            row.askable &= row.status == "confirm" and not overtaken
            row.askable &= step.campaign.round == self.round
            if row.askable and row.seat and not self._choice(item.number).discard:
                player = Player(self.campaigns, self.opened, step, row.seat)
                received = sifting.received(item, step.campaign, step.now)
                row.askable = row.ask = player.propose(self.words[item.number], received)
            if row.take and row.seat and row.status in _UNANSWERED:
                player = Player(self.campaigns, self.opened, step, row.seat)
                player.ask_again(row.lines, self.words[item.number])
            if row.take or row.ask:
                marks += item.marks
        seen.remember(step.campaign, marks, self.round)
