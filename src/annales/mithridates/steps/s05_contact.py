"""Steps 5 and 6: enemies whose paths overlap, or who finish close by, may meet (M97 to M117)."""

from collections import defaultdict

from annales.mithridates.model.events import EvasionTried, InterceptionTried, Met, Missed
from annales.mithridates.model.reasons import Change, Contact, Miss, Pick, Reason
from annales.mithridates.steps.resolution import Resolution

CAUTIOUS_TARGET = 2  # added to the interceptor's die (M116)
INTERCEPTION_MP = 1  # M113

Pair = tuple[str, str]
Meetings = dict[str, Pair]
"""By site: there is one battle to a place (MQ35)."""


def find_meetings(turn: Resolution, apart: list[Pair]) -> Meetings:
    search = _Search(turn, apart)
    search.check_overlaps()
    search.try_interceptions()
    return search.meetings


class _Search:
    def __init__(self, turn: Resolution, apart: list[Pair]) -> None:
        self.turn = turn
        self.meetings: Meetings = {}
        self.met = {key for key in turn.armies if turn.position.is_pinned(key)}
        self.apart = {frozenset(pair) for pair in apart}
        self.unchecked = self._overlaps()

    def _overlaps(self) -> dict[frozenset[str], list[str]]:
        """The places shared by each pair of enemies' areas of operations (M97, MQ31)."""
        visitors: dict[str, list[str]] = {}
        shared = defaultdict(list)
        for key, army in self.turn.armies.items():
            for place in army.path:
                if place not in visitors:
                    visitors[place] = [key]
                elif key not in visitors[place]:
                    for other in visitors[place]:
                        if self._may_meet(key, other):
                            shared[frozenset((key, other))].append(place)
                    visitors[place].append(key)
        return shared

    def _may_meet(self, one: str, other: str) -> bool:
        return self.turn.are_enemies(one, other) and frozenset((one, other)) not in self.apart

    def _is_available(self, key: str) -> bool:
        return key not in self.met and not self.turn.armies[key].eliminated

    def check_overlaps(self) -> None:
        """The army in the most open pairs goes first, and then they are recounted (M99, MQ32)."""
        while enemies := self._open_pairs():
            most = max(map(len, enemies.values()))
            tied = [key for key, found in enemies.items() if len(found) == most]
            key = self.turn.pick(Pick.FIRST_CHECKED, None, tied)
            while enemies[key] and self._is_available(key):
                enemy = self._nearest(key, enemies[key])
                enemies[key].remove(enemy)
                self._check(key, enemy)

    def _open_pairs(self) -> dict[str, list[str]]:
        """Each army's enemies. A besieged army is beyond their reach (MQ55)."""
        enemies = defaultdict(list)
        for one, other in self.unchecked:
            if self._is_open(one) and self._is_open(other):
                enemies[one].append(other)
                enemies[other].append(one)
        return enemies

    def _is_open(self, key: str) -> bool:
        return self._is_available(key) and not self.turn.position.is_besieged(key)

    def _nearest(self, key: str, enemies: list[str]) -> str:
        """The enemy that started nearest (M101, M102)."""
        board, armies = self.turn.board, self.turn.armies
        mp = {enemy: board.distance(armies[key].start, armies[enemy].start) for enemy in enemies}
        least = min(mp.values())
        return self.turn.pick(Pick.NEAREST_ENEMY, key, [e for e in enemies if mp[e] == least])

    def _check(self, key: str, enemy: str) -> None:
        """M105 to M111."""
        turn, one, other = self.turn, self.turn.armies[key], self.turn.armies[enemy]
        shared = self.unchecked.pop(frozenset((key, enemy)))
        sites = [place for place in shared if self._has_room(place, (key, enemy))]
        together = one.place == other.place and one.place in sites
        if not sites:
            turn.tell(Missed(key, enemy, Miss.NO_ROOM))
        elif one.cautious and other.cautious and not together:
            turn.tell(Missed(key, enemy, Miss.BOTH_CAUTIOUS))
        elif one.cautious == other.cautious or self._is_caught(key, enemy, together):
            if together:
                self._meet(one.place, key, enemy, Contact.TOGETHER)
            else:
                self._meet_on_the_way(turn.pick(Pick.SITE, key, sites), key, enemy)

    def _has_room(self, place: str, pair: Pair) -> bool:
        """One battle to a place, and that of a standing siege is kept for its besieger (MQ35)."""
        siege = self.turn.position.sieges.get(place)
        taken = place in self.meetings or place in self.turn.position.carried
        return not taken and (siege is None or siege.besieger in pair)

    def _is_caught(self, one: str, other: str, together: bool) -> bool:
        """The cautious one must try to evade, and cannot succeed if they are together (M107)."""
        evader, pursuer = (one, other) if self.turn.armies[one].cautious else (other, one)
        if not self._survives_evasion(evader, pursuer):
            return False
        die = None if together else self.turn.chance.die(("evade", evader, pursuer))
        needed = self.turn.house.evades_on
        escaped = die is not None and die >= needed
        self.turn.tell(EvasionTried(evader, pursuer, die, needed, escaped))
        return not escaped

    def _survives_evasion(self, evader: str, pursuer: str) -> bool:
        """It is paid for whatever the outcome, at most once a turn (M37, M38)."""
        army = self.turn.armies[evader]
        if not army.paid_evasion:
            army.paid_evasion = True
            cost = self.turn.house.evasion_cost
            self.turn.change_morale(evader, Change(-cost, Reason.EVASION, pursuer))
        return not army.eliminated

    def _meet_on_the_way(self, site: str, one: str, other: str) -> None:
        """Each path is cut at its first visit to the site (MQ34)."""
        for key in (one, other):
            self.turn.cut_path(key, self.turn.armies[key].path.index(site))
        self._meet(site, one, other, Contact.CROSSED)

    def _meet(self, site: str, one: str, other: str, how: Contact) -> None:
        self.meetings[site] = (one, other)
        self.met.update((one, other))
        self.turn.tell(Met(site, one, other, how))

    def try_interceptions(self) -> None:
        """Each army that is not cautious must try once, in picked order (M112, M113, MQ37)."""
        turn = self.turn
        standing = turn.position.standing()
        hunters = [
            key
            for key, army in turn.armies.items()
            if not army.cautious and self._targets(key, standing)
        ]
        for key in turn.picked_order(Pick.INTERCEPTION_ORDER, hunters):
            if targets := self._targets(key, standing):
                self._intercept(key, turn.pick(Pick.TARGET, key, targets))

    def _targets(self, key: str, standing: dict[str, list[str]]) -> list[str]:
        turn, here = self.turn, self.turn.armies[key].place
        found = []
        for place, mp in turn.board.roads[here]:
            if place in standing and mp == INTERCEPTION_MP:
                found += [t for t in standing[place] if self._may_catch(key, t, place)]
        return found

    def _may_catch(self, key: str, target: str, place: str) -> bool:
        turn = self.turn
        return (
            self._may_meet(key, target)
            and self._is_available(key)
            and self._is_available(target)
            and not (place in self.meetings or place in turn.position.sieges)
            and not (turn.armies[key].place == turn.board.entry or turn.position.siege_of(key))
        )

    def _intercept(self, key: str, target: str) -> None:
        """A cautious target pays whether or not it is caught (M114 to M117, MQ38)."""
        turn, quarry = self.turn, self.turn.armies[target]
        if quarry.cautious and not self._survives_evasion(target, key):
            return
        needed = max(0, turn.house.intercepts_on - (CAUTIOUS_TARGET if quarry.cautious else 0))
        die = turn.chance.die(("intercept", key))
        turn.tell(InterceptionTried(key, target, quarry.place, die, needed, die <= needed))
        if die <= needed:
            turn.armies[key].mover = True
            turn.step_to(key, quarry.place)
            self._meet(quarry.place, key, target, Contact.INTERCEPTED)
