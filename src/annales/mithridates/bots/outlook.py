"""The soldier's estimate of the board: places worth taking, and enemies within reach."""

from collections.abc import Iterable
from typing import NamedTuple

from annales.mithridates import quick_battle
from annales.mithridates.bots import stakes
from annales.mithridates.steps import (
    s04_movement as movement,
    s08_battle_fixing as battle_fixing,
    s14_victory as victory,
)
from annales.mithridates.view import View

CONTACT = (0.75, 0.5, 0.25, 0.15, 0.05)  # the chance of meeting an enemy who starts so many MP off
PROGRESS = 0.55  # a city's part in a province counts for this much until the province is won
SPITE = 0.4  # for taking a province from a rival, and not from nobody
STEP = 0.06  # for each MP between him and the next prize
FAR = 8  # MP
LEAVING_ANATOLIA = (12.0, 12.0, 3.0, 0.6)  # by the number of other generals there (M12)


class Enemy(NamedTuple):
    distances: dict[str, int]
    landings: list[str]
    advantage: int  # the soldier's, on the dice


class Outlook:
    """Worked out only where it is asked for, so a larger board costs little more."""

    def __init__(self, view: View) -> None:
        self.view, self.board, self.position = view, view.board, view.position
        self.seat, self.side, self.morale = view.seat, view.me.side, view.me.morale
        self.house = view.board.house
        self.start = view.me.at or ""
        self.has_future = view.options.last_turn != view.position.turn
        self._worth: dict[str, float] = {}
        self._wanting: dict[str, int] = {}
        players = view.position.players
        self.friends = {p.at for k, p in players.items() if p.side is self.side and k != self.seat}
        self.enemies = {
            player.at: Enemy(
                self.board.distances(player.at),
                movement.voyages(self.board, self.position, key, player.side),
                self.advantage_over(key),
            )
            for key, player in players.items()
            if player.at
            and player.side is not self.side
            and not self.position.is_besieged(key)
            and not self.position.is_pinned(key)
        }
        rivals = len({*victory.in_anatolia(self.board, self.position)} - {self.seat})
        self._leaving = LEAVING_ANATOLIA[rivals] if rivals < len(LEAVING_ANATOLIA) else 0.0

    def ap(self, key: str) -> int:
        """Where he stands, with the troops that this seat has demanded."""
        site, demand = self.position.players[key].at or "", self.view.demand
        borrowed = {demand.of: demand.ap} if demand and demand.by == key == self.seat else None
        return battle_fixing.force(self.board, self.position, key, site, borrowed).ap

    def advantage_over(self, key: str) -> int:
        return quick_battle.points_for(self.ap(self.seat) - self.ap(key), self.board.rule_set)

    def battle(self, morale: int, advantage: int) -> float:
        return stakes.battle(self.house, morale, advantage)

    def wanting(self, province: str) -> int:
        """How many more of its cities would win it. 0 if it is his, or friends hold too many."""
        if province not in self._wanting:
            cities = self.board.cities[province]
            own = sum([self.position.control[city] == self.seat for city in cities])
            open_to_him = sum([not self.position.is_friendly(city, self.side) for city in cities])
            needed = len(cities) // 2 + 1 - own
            self._wanting[province] = needed if 0 < needed <= open_to_him else 0
        return self._wanting[province]

    def worth(self, place: str) -> float:
        """A place's part in a province that he could win."""
        if place not in self._worth:
            self._worth[place] = self._appraise(place)
        return self._worth[place]

    def _appraise(self, place: str) -> float:
        province = self.board.places[place].province
        if not province or place not in self.board.cities[province] or place == self.board.rhodes:
            return 0.0
        if self.position.is_friendly(place, self.side) or not self.wanting(province):
            return 0.0
        return self.house.province_morale / self.wanting(province)

    def winnings(self, taken: Iterable[str]) -> float:
        """For the provinces that these places win, or bring nearer."""
        prizes = [self.board.places[place].province or "" for place in taken if self.worth(place)]
        value = 0.0
        for province in dict.fromkeys(prizes):
            share = prizes.count(province) / self.wanting(province)
            if share >= 1:
                from_rival = self.position.controller(self.board, province) in self.position.players
                value += self.house.province_morale + SPITE * from_rival
            elif self.has_future:
                value += self.house.province_morale * PROGRESS * share
        return value

    def exile(self, stop: str) -> float:
        """What it risks to end the turn outside Anatolia, where the last general wins."""
        places = self.board.places
        if not self._leaving or (places[stop].anatolia and stop != self.board.entry):
            return 0.0
        way_back = (mp for p, mp in self.board.distances(stop).items() if places[p].anatolia)
        return self._leaving * (1 + next(way_back, FAR) / FAR)

    def remoteness(self, path: tuple[str, ...]) -> float:
        """What it costs to finish far from anything more that is worth taking."""
        if not self.has_future:
            return 0.0
        for place, mp in self.board.distances(path[-1]).items():
            if mp >= FAR:
                break
            if place not in path and self.worth(place):
                return STEP * mp
        return STEP * FAR

    def threats(self, path: tuple[str, ...]) -> list[tuple[float, int]]:
        """The chance of meeting each enemy, with the advantage over him. One battle is the most."""
        stop, near = path[-1], []
        for place, enemy in self.enemies.items():
            mp = 0 if place in path else enemy.distances.get(stop, FAR)
            mp = min(mp, 3) if stop in enemy.landings else mp
            if mp < len(CONTACT):
                near.append((mp, enemy.advantage))
        threats, unmet = [], 1.0
        for mp, advantage in sorted(near):
            threats.append((unmet * CONTACT[mp], advantage))
            unmet *= 1 - CONTACT[mp]
        return threats

    def lure(self, stop: str) -> float:
        """A first guess at the value of marching on whichever enemy stands there."""
        enemy = self.enemies.get(stop)
        return CONTACT[0] * self.battle(self.morale, enemy.advantage) if enemy else 0.0
