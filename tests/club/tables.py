"""Campaigns to test with."""

from itertools import count

from annales.channels.by_hand import ByHand
from annales.channels.envelopes import Body, Incoming, Ticket
from annales.channels.mail import dispatch
from annales.club.acts import corrections, orders
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Stage
from annales.club.records.notices import Notice
from annales.club.routine import waking
from annales.engine.codec import unpack
from annales.scenarios import standard_campaign
from annales.store.post import Fate

_SERIAL = count()
SEATS = ("asia", "pontus", "bithynia", "cappadocia")
INTO_BATTLE = {
    "pontus": "march to Amnias - Gangra",
    "bithynia": "forced march to Bithynium - Cratia - Gangra",
}


def table(campaigns, bots=(), **plan):
    seats = {key: SeatPlan(bot="soldier") for key in bots}
    return campaigns.create(Plan(4, seats=seats, one_screen=True, **plan))


def order(campaigns, opened, seat, text="hold", ready=True):
    def act(_, step):
        step.require(opened.campaign.position.turn, Stage.ORDERS)
        orders.take(step, seat, text, ready, step.now)
        orders.move_if_all_ready(step)

    return campaigns.change(opened.id, act)[0]


def all_order(campaigns, opened, texts):
    for seat in opened.campaign.awaited():
        last = order(campaigns, opened, seat, texts.get(seat, "hold"))
    return last


class Club:
    """A campaign by mail, as its players and its umpire meet it."""

    def __init__(self, campaigns, time, bots=(), players=4, **plan):
        self.campaigns, self.time = campaigns, time
        keys = list(standard_campaign().seats)[:players]
        seats = {key: SeatPlan(key.title(), f"{key}@example.org") for key in keys}
        seats |= {key: SeatPlan(bot="soldier") for key in bots}
        plan = {"umpire_address": "umpire@example.org", **plan}
        self.id = campaigns.create(Plan(players, seats=seats, **plan)).id
        self.notices()

    @property
    def opened(self):
        return self.campaigns.open(self.id)

    @property
    def now(self):
        return self.opened.campaign

    def do(self, act, *args):
        return self.campaigns.change(self.id, lambda _, step: act(step, *args))[1]

    def letter(self, seat, text, thread=None, **unusual):
        usual = {
            "id": f"<{next(_SERIAL)}@example.org>",
            "sender": self.now.seats[seat].address,
            "subject": "Re: your orders",
            "received": self.time.now,
            "ticket": Ticket(self.id, self.now.reply_code(seat), thread),
            "body": Body(text.splitlines()),
        }
        return Incoming(**usual | unusual)

    def paste(self, seat, text):
        return ByHand(self.campaigns, self.opened).paste(self.now.position.turn, seat, text)

    def deliver(self, mail):
        dispatch.receive(self.campaigns, mail)
        return self.notices()

    def mail(self, seat, text, **unusual):
        """Gives the notices that it causes."""
        return self.deliver(self.letter(seat, text, **unusual))

    def notices(self):
        """Those that have not been looked at yet."""
        parcels = self.campaigns.post.parcels(self.id, Fate.WAITING, Fate.BY_HAND)
        for parcel in parcels:
            self.campaigns.post.settle(parcel, Fate.SENT)
        return [unpack(parcel.body, Notice) for parcel in parcels]

    def wake(self, at=None):
        self.time.now = at or self.time.now
        if self.id in self.campaigns.post.ringing(self.time.now.timestamp()):
            self.do(waking.wake, self.time.now)
        return self.notices()

    def play(self, **texts):
        """Send those orders, and let the deadline come."""
        for seat, text in texts.items():
            self.mail(seat, text)
        return self.wake(self.now.deadline.due)

    def record(self, turn):
        return self.campaigns.turn_record(self.opened, turn)

    def roll_back(self, turn):
        self.do(corrections.roll_back, self.record(turn), "A slip.")

    def log(self):
        return " ".join(note.text for note in self.campaigns.log(self.opened))


def told(notices):
    return [(notice.to, notice.topic) for notice in notices]


def words(notices):
    return " ".join(line for notice in notices for line in notice.lines)
