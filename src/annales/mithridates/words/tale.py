"""A turn as a story for people who do not play: no dice, points or rules, and the best news first.

A name may be a state's or a man's, so no sentence uses a pronoun for one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import TypeVar

from msgspec import Struct

from annales.engine.english import counted, listed
from annales.mithridates.model import events as ev
from annales.mithridates.model.battles import Battle, BattleKind
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.event_queries import battles_in
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import Position, Side
from annales.mithridates.model.reasons import Contact, Fate, SiegeEnd, Taking
from annales.mithridates.words.briefing import battle_name
from annales.mithridates.words.headlines import headlines
from annales.mithridates.words.scene import Scene

E = TypeVar("E")

_MOST_NAMED = 4  # places in one sentence
_LONG_ODDS = 1.15  # one army's size to the other's, from which it is worth a remark
_MARCHES = (
    "{name} marched from {start} to {end}",
    "The army of {name} left {start} for {end}",
    "From {start}, {name} took the road to {end}",
    "Breaking camp at {start}, {name} made for {end}",
)
_FORCED = (
    "{name} drove the army by forced marches from {start} to {end}",
    "Sparing neither man nor mule, {name} hurried from {start} to {end}",
)
_CAUTIOUS = (
    "With scouts out ahead, {name} moved from {start} to {end}",
    "{name} crept warily from {start} to {end}",
)
_IDLE = ("There was no stirring from {armies}.", "The season passed quietly for {armies}.")
_SIEGE_BATTLES = {
    BattleKind.STORM: "{outside} brought ladders and rams against {site}, where {inside} held "
    "the walls.",
    BattleKind.SORTIE: "By night {inside} opened the gates of {site}, and fell on the camp of "
    "{outside}.",
    BattleKind.SIEGE_OPEN: "{inside} marched out of {site} to face {outside} in the open.",
}
_MEETINGS = {
    Contact.INTERCEPTED: (
        "{one} had word that {other} was on the march, and barred the way at {site}.",
        "{other} had hoped to pass {site} in peace, but {one} was waiting.",
    ),
    Contact.CROSSED: (
        "The roads of {one} and {other} crossed at {site}, and neither would yield.",
        "Near {site} the scouts of {one} ran into those of {other}, and both armies formed up.",
        "The country round {site} proved too small for both {one} and {other}.",
    ),
    Contact.TOGETHER: (
        "{one} and {other} came face to face at {site}.",
        "The camp fires of {one} and {other} burned within sight of each other at {site}.",
    ),
}
_ODDS = (
    "{large} had much the larger army.",
    "{small} was well outnumbered.",
    "The numbers were all on the side of {large}.",
)
_ROUTS = (
    "The army of {loser} broke and ran, and {winner} was left master of the field.",
    "By evening the line of {loser} was shattered, and the triumph of {winner} complete.",
    "It ended in rout: {winner} swept {loser} from the field.",
)
_EDGES = (
    "It was no rout, but {winner} had the better of the day.",
    "The fighting lasted until dark, and the honours went to {winner}.",
)
_FATES = {
    Fate.MUTINY: "At {place} the soldiers of {name} had had enough, and murdered their general.",
    Fate.NO_FREE_PLACE: "With every road from {place} closed, the army of {name} melted away.",
    Fate.NO_REFUGE: "No city would open its gates to {name}, whose war ended at {place}.",
}
_SIEGE_ENDS = {
    SiegeEnd.FRIENDS: "The siege of {place} ended in a handshake.",
    SiegeEnd.LIFTED: "{besieger} gave up the siege of {place}.",
    SiegeEnd.ESCAPED: "{besieged} slipped out of {place} by sea, under the eyes of {besieger}.",
}


class Passage(Struct, frozen=True):
    title: str
    paragraphs: list[str]
    site: str | None = None  # of the battle that it tells
    notes: list[str] = []  # on how it was played at the club


class Tale(Struct, frozen=True):
    headline: str
    also: list[str]  # the next best news, as headlines
    passages: list[Passage]


def tale(board: Board, before: Position, events: Sequence[ev.Event]) -> Tale:
    """`events` are those of the turn played from `before`, whole or so far."""
    teller = _Teller(board, before, events)
    decided = {one.site: one for one in teller.all(ev.BattleDecided)}
    battles = sorted(
        battles_in(events), key=lambda b: not (b.site in decided and decided[b.site].major)
    )
    passages = [
        *(
            _passage(f"The {battle_name(b)}", teller.battle(b, decided.get(b.site)), site=b.site)
            for b in battles
        ),
        _passage("Friends and enemies", teller.alliances()),
        _passage("On the march", *map(teller.marches, Side), teller.escapes()),
        _passage("Under the walls", chain(teller.sieges(), teller.garrisons())),
        _passage("Fortunes of war", teller.provinces(), teller.fates()),
    ]
    first, *rest = headlines(teller.scene, events)
    return Tale(first, rest[:3], [one for one in passages if one.paragraphs])


def _passage(title: str, *paragraphs: Iterator[str], site: str | None = None) -> Passage:
    texts = (" ".join(map(capital, sentences)) for sentences in paragraphs)
    return Passage(title, list(filter(None, texts)), site)


def _some(places: Sequence[str]) -> str:
    if len(places) <= _MOST_NAMED:
        return listed(places)
    named = _MOST_NAMED - 1
    return listed([*places[:named], counted(len(places) - named, "other town")])


class _Teller:
    def __init__(self, board: Board, before: Position, events: Sequence[ev.Event]) -> None:
        self.board, self.events = board, events
        self.scene = Scene(board, before, events)
        self.names = self.scene.names
        self.sides = self.scene.sides | {e.player: e.side for e in self.all(ev.SideChanged)}
        self.fighters = {key for battle in battles_in(events) for key in battle.forces}
        self._told: defaultdict[Sequence[str], Iterator[int]] = defaultdict(
            lambda: count(before.turn)
        )

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def vary(self, wordings: Sequence[str]) -> str:
        """In rotation, so that neighbours differ and a turn always reads the same."""
        return wordings[next(self._told[wordings]) % len(wordings)]

    def battle(self, battle: Battle, result: ev.BattleDecided | None) -> Iterator[str]:
        yield self._meeting(battle)
        small, large = sorted(battle.forces, key=lambda key: battle.forces[key].ap)
        uneven = battle.forces[large].ap >= _LONG_ODDS * battle.forces[small].ap
        for key, force in battle.forces.items():
            if lenders := listed(self.names[lender] for lender in force.borrowed):
                yield f"Troops from {lenders} stood in the ranks of {self.names[key]}."
        if uneven:
            yield self.vary(_ODDS).format(large=self.names[large], small=self.names[small])
        if result is None:
            yield self._unfought(battle.site)
            return
        yield self._result(result)
        if uneven and result.winner == small and not result.drawn:
            yield "Few would have wagered on it."
        yield from self._aftermath(result.loser)

    def _unfought(self, site: str) -> str:
        if any(event.site == site for event in self.all(ev.CarriedOver)):
            return "Day after day the armies watched each other, and neither gave the signal."
        return "The battle has yet to be fought."

    def _meeting(self, battle: Battle) -> str:
        site, both = battle.site, listed(self.names[key] for key in battle.forces)
        if site in self.scene.before.carried:
            return f"{both} still stood face to face at {site}."
        if battle.kind in _SIEGE_BATTLES and battle.besieged in battle.forces:
            inside, outside = sorted(battle.forces, key=lambda key: key != battle.besieged)
            return _SIEGE_BATTLES[battle.kind].format(
                inside=self.names[inside], outside=self.names[outside], site=site
            )
        if battle.kind is BattleKind.RELIEF:
            return f"{both} met beneath the walls of besieged {site}."
        met = next((e for e in self.all(ev.Met) if {e.one, e.other} == set(battle.forces)), None)
        one, other = (met.one, met.other) if met else battle.forces
        wording = self.vary(_MEETINGS[met.how if met else Contact.TOGETHER])
        return wording.format(one=self.names[one], other=self.names[other], site=site)

    def _result(self, result: ev.BattleDecided) -> str:
        if result.conceded:
            wording = "{loser} would not risk a fight, and left the field to {winner}."
        elif result.drawn:
            wording = "Night fell with nothing decided between {winner} and {loser}."
        elif result.major:
            wording = self.vary(_ROUTS)
        elif result.broke:
            wording = "Both armies fought until they broke, and {winner} claimed what was left."
        else:
            wording = self.vary(_EDGES)
        return wording.format(winner=self.names[result.winner], loser=self.names[result.loser])

    def _aftermath(self, loser: str) -> Iterator[str]:
        name = self.names[loser]
        for event in self.events:
            match event:
                case ev.Withdrew() if event.player == loser:
                    yield f"{name} fell back on {event.to}."
                case ev.WentInside() if event.player == loser:
                    yield f"{name} still held the walls, and the siege went on."
                case ev.Routed(trapped=True) if event.player == loser:
                    yield f"{name} found no road open, and the retreat became a flight."
                case ev.TookRefuge() if event.player == loser:
                    yield f"The survivors gathered at {event.to}."

    def alliances(self) -> Iterator[str]:
        power = self.board.names.power
        for side, deed in ((Side.INDEPENDENT, "broke with"), (Side.ROME, "went over to")):
            turned = [self.names[e.player] for e in self.all(ev.SideChanged) if e.side is side]
            if turned:
                yield f"{listed(turned)} {deed} {power}."
        for lapsed in self.all(ev.DemandLapsed):
            yield f"{self.names[lapsed.by]} called on {self.names[lapsed.of]} for troops, in vain."
        for loan in self.all(ev.Lent):
            lender, to = self.names[loan.lender], self.names[loan.to]
            if loan.demanded:
                yield f"{to} demanded troops of {lender}, and got them."
            else:
                yield f"{lender} sent troops to serve with {to}."

    def marches(self, side: Side) -> Iterator[str]:
        """One side's armies. Those that stayed to fight or to besiege are told of elsewhere."""
        idle, aims = [], {plot.player: plot.path[-1] for plot in self.all(ev.Plotted)}
        for key, player in self.scene.before.players.items():
            if self.sides[key] is not side or not player.at:
                continue
            if len(path := self.scene.travelled.get(key, ())) > 1:
                yield f"{self._march(key, path)}{self._gains(key)}."
            elif key in aims and key not in self.fighters:
                aim = f" for {aims[key]}" * (aims[key] != player.at)
                yield f"{player.name} set out from {player.at}{aim}, but was turned back."
            elif gains := self._gains(key):
                yield f"{player.name} stayed at {player.at}{gains}."
            elif key not in self.fighters and not self.scene.before.siege_of(key):
                idle.append(f"{player.name} at {player.at}")
            for walls in self.all(ev.Garrisoned):
                if walls.player == key and walls.places:
                    yield f"{player.name} put troops behind the walls of {_some(walls.places)}."
        if idle:
            yield self.vary(_IDLE).format(armies=listed(idle))

    def _march(self, key: str, path: Sequence[str]) -> str:
        plot = next((e for e in self.all(ev.Plotted) if e.player == key), None)
        if path[0] == path[-1]:
            wording = "{name} made a sweep of the country round {start}"
        elif plot and plot.sailed:
            wording = "{name} took ship at {start} and landed at {port}"
            wording += ", then pushed on to {end}" * (len(path) > 2)
        elif plot and (plot.forced or plot.cautious):
            wording = self.vary(_FORCED if plot.forced else _CAUTIOUS)
        else:
            wording = self.vary(_MARCHES)
        return wording.format(name=self.names[key], start=path[0], port=path[1], end=path[-1])

    def _gains(self, key: str) -> str:
        taken = [
            change.place
            for change in self.all(ev.PlaceChanged)
            if change.new == key
            and change.how in (Taking.OCCUPIED, Taking.PASSED)
            and self.board.places[change.place].kind is not Kind.TRANSIT
        ]
        if taken == list(self.scene.travelled.get(key, ())[-1:]):
            if not taken or key in self.fighters:  # his battle tells how he came by it
                return ""
            return self.vary((", which opened its gates", ", where no one resisted"))
        return f", taking {_some(taken)}" if taken else ""

    def escapes(self) -> Iterator[str]:
        for event in self.events:
            match event:
                case ev.EvasionTried(escaped=True):
                    yield f"{self.names[event.evader]} gave {self.names[event.pursuer]} the slip."
                case ev.InterceptionTried(caught=False):
                    one, other = self.names[event.interceptor], self.names[event.target]
                    yield f"{one} tried to catch {other} at {event.place}, and came too late."

    def sieges(self) -> Iterator[str]:
        begun = {event.place for event in self.all(ev.SiegeBegan)}
        for event in self.events:
            match event:
                case ev.SiegeBegan():
                    yield self._siege("{besieger} shut {besieged} up in {place}.", event)
                case ev.SiegeEnded() if event.why in _SIEGE_ENDS:
                    yield self._siege(_SIEGE_ENDS[event.why], event)
                case ev.Blockaded():
                    if event.place not in begun:
                        yield self._siege("{besieger} still held {besieged} in {place}.", event)
                    if event.suffered:
                        yield "Sickness spread through the besiegers' camp."
                case ev.Supplied():
                    yield f"Ships kept {event.place} fed."

    def garrisons(self) -> Iterator[str]:
        for event in self.events:
            match event:
                case ev.GarrisonHeld() | ev.RhodesTried(taken=False):
                    yield f"The garrison of {event.place} defied {self.names[event.player]}."
                case ev.PlaceChanged(how=Taking.SAT_OUT):
                    yield f"{event.place} surrendered at last to {self.scene.holder(event.new)}."
                case ev.PlaceChanged(how=Taking.STORMED | Taking.WON_IN_BATTLE):
                    yield f"{self.scene.holder(event.new)} took {event.place} by storm."

    def _siege(self, wording: str, event: ev.SiegeBegan | ev.SiegeEnded | ev.Blockaded) -> str:
        besieger, besieged = self.names[event.besieger], self.names[event.besieged]
        return wording.format(besieger=besieger, besieged=besieged, place=event.place)

    def provinces(self) -> Iterator[str]:
        shares = defaultdict(list)
        for change in self.all(ev.ProvinceChanged):
            shares[change.new, change.old].append(self.scene.province(change.province))
        for (new, old), lands in shares.items():
            if new and old:
                wording = "{lands} passed from {old} to {new}."
            elif new:
                wording = self.vary(("{new} became master of {lands}.", "{lands} fell to {new}."))
            else:
                wording = "{old} lost hold of {lands}."
            holders = {"new": self.scene.holder(new), "old": self.scene.holder(old)}
            yield wording.format(lands=listed(lands), **holders)

    def fates(self) -> Iterator[str]:
        names = self.board.names
        for event in self.events:
            match event:
                case ev.Eliminated():
                    yield _FATES[event.why].format(name=self.names[event.player], place=event.place)
                case ev.CalledOff():
                    yield f"The battle awaited at {event.site} was never fought."
                case ev.Retired():
                    heir = self.scene.holder(event.heir)
                    yield f"{self.names[event.player]} laid down arms, leaving all to {heir}."
                case ev.Returned():
                    yield f"A new {names.power_adjective} general, {event.name}, took the field."
                case ev.SeaChanged():
                    ruler = self.scene.holder(event.supreme)
                    yield f"The {names.sea(event.sea)} now belonged to {ruler}."
