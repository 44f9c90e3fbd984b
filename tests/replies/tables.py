"""The situations to which the sample replies are written. Each is a campaign run by hand."""

from annales.channels.by_hand import ByHand
from annales.club.acts import powers
from annales.club.founding import Plan, SeatPlan
from annales.mithridates.model.position import Siege

PEOPLE = {
    "asia": "Dave", "pontus": "Pete", "bithynia": "Geoff", "cappadocia": "Sue", "armenia": "Raj",
    "galatia": "Ken", "commagene": "Mick", "macedonia": "Tom", "syria": "Bill", "bosporus": "Alan",
    "gordyene": "Zoe",
}  # fmt: skip
HANNIBALS = {
    "spain": "Marta", "latium": "Colin", "insubres": "Dougie", "massalia": "Priya",
    "africa": "Owen", "syracuse": "Lars", "numidia": "Femi", "macedon": "Helen",
}  # fmt: skip
FIRST_TURN = {
    "asia": "march to Sardis", "pontus": "march to Amisus", "bithynia": "march to Nicaea",
    "cappadocia": "march to Garsaura", "armenia": "march to Carana", "galatia": "march to Tavium",
    "commagene": "march to Zeugma", "macedonia": "march to Lysimachia", "syria": "march to Issus",
    "bosporus": "march to Theodosia", "gordyene": "march to Nisibis",
}  # fmt: skip
SECOND_TURN = {
    "asia": "hold; lend 50 to Macedonia", "pontus": "march to Amasia", "bithynia": "hold, cautious",
    "cappadocia": "hold, cautious", "armenia": "hold; lend 40 to Gordyene", "galatia": "hold",
    "commagene": "hold, cautious", "macedonia": "march to Abydus", "syria": "hold",
    "bosporus": "hold", "gordyene": "hold, cautious",
}  # fmt: skip
SIEGES = {
    "Ancyra": Siege("pontus", "galatia"),
    "Mazaca": Siege("armenia", "cappadocia"),
    "Panticapaeum": Siege("macedonia", "bosporus"),
}


class Table:
    def __init__(self, campaigns, name):
        hannibal = name.startswith("hannibal")
        people = HANNIBALS if hannibal else PEOPLE
        plan = Plan(
            len(people),
            seats={seat: SeatPlan(person) for seat, person in people.items()},
            scenario="hannibal" if hannibal else "mithridates",
            choose_starts=name == "starts",
            by_hand=True,
            umpire_plays=False,
            battles="choice",
        )
        self.campaigns, self.id = campaigns, campaigns.create(plan).id
        if name == "later":
            self.play(FIRST_TURN)
            self.play(SECOND_TURN)
        elif name == "siege":
            self.do(besiege)
        elif name in ("battle", "claim"):
            self.play(dict.fromkeys(("pontus", "galatia"), "march to Gangra"))
        elif name == "hannibal-battle":
            self.do(put_side_by_side)
            self.play({"spain": "march to Rome", "latium": "hold"})
        if name == "claim":
            self.paste("pontus", "won 20-5, they broke")

    @property
    def opened(self):
        return self.campaigns.open(self.id)

    def do(self, act):
        self.campaigns.change(self.id, lambda _, step: act(step))

    def paste(self, seat, text):
        opened = self.opened
        return ByHand(self.campaigns, opened).paste(opened.campaign.position.turn, seat, text)

    def play(self, orders):
        for seat, text in orders.items():
            self.paste(seat, text)
        self.do(powers.close_orders)


def besiege(step):
    position = step.campaign.position
    position.sieges = dict(SIEGES)
    for place, siege in SIEGES.items():
        position.players[siege.besieger].at = place


def put_side_by_side(step):
    step.campaign.position.players["spain"].at = min(step.board.links["Rome"])
