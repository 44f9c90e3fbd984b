"""A club whose people come and go, and play their battles when they can."""

from datetime import datetime
from zoneinfo import ZoneInfo

from icalendar import Calendar

from tests.winter.desk import Desk
from tests.winter.hosting import OWNER
from tests.winter.players import ByMail
from tests.winter.season import ZONE, Season

OFFER = "Leave Gangra to me and keep your throne."
WARNING = "Mazaca is next, unless you pay."
BOAST = "Rome shall not have one foot of Pontus!"
INSULT = "The king of Pontus smells of fish."
STORY = "Our chariots ran down the hill and nothing stood before them."
LAMENT = "We waited all winter in the snow for this."


class RealClub(Season):
    def __init__(self, host, mail):
        self.mark = ByMail(mail, "Mark", "pontus")
        self.beth = ByMail(mail, "Beth", "bithynia")
        self.dave = ByMail(mail, "Dave", "asia")  # who lends her troops
        self.cora = ByMail(mail, "Cora", "cappadocia")  # who goes away
        self.eric = ByMail(mail, "Eric", "armenia")  # who misses a turn
        self.zoe = ByMail(mail, "Zoe", "syria")  # who joins late
        self.desk = Desk(self)
        super().__init__(host, mail, [self.mark, self.beth, self.dave, self.cora, self.eric], [])

    def post_news_to(self, url):
        """On a hosted server that takes both the umpire and the owner."""
        both = {
            "authorization": f"Bearer {self.keys['umpire']['token']}",
            "cookie": f"owner={OWNER}",
        }
        path = f"/api/campaigns/{self.id}/chat"
        self.host.http.put(path, headers=both, json={"urls": [url]}).raise_for_status()

    def on(self, moment):
        self.host.deliver(local(moment))

    def note_orders(self, *players):
        """What each now sees as his orders is what the turn must play."""
        for player in players:
            view = self.seen_by(player)
            self.acknowledged[view["turn"]][player.seat] = view["orders"]["text"]

    def write(self, player, text):
        """He answers whichever letter came last. Gives all that comes back."""
        had = len(player.letters)
        player.answer("", f"Hello,\n\n{text}\n\n{player.name}")
        self.host.deliver()
        return player.since(had)


def local(moment):
    return datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(ZONE))


def games_in(calendar):
    """When each begins. A deadline's entry has no status."""
    return [one.start for one in Calendar.from_ical(calendar).walk("VEVENT") if "status" in one]
