"""The standard campaign with every name replaced by an awkward one, and other house rules."""

import re
from functools import cache
from itertools import product

from msgspec import convert, to_builtins
from msgspec.structs import astuple, replace

from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.scenario import Scenario
from annales.scenarios import standard_campaign

MARKUP = "<q>"  # in every name, so it must never be found in a page
NAMES = Names(
    power=f'Qart "Ḥadašt" {MARKUP}',
    power_adjective=f"Érycine {MARKUP}",
    power_people=f"Érycines {MARKUP}",
    rivals=f"the Oscans & {MARKUP} Co",
    rivals_adjective=f"Oscan {MARKUP}",
    internum=f"Sea d'Été {MARKUP}",
    euxinus=f"Sea {{0}} {MARKUP}",
    heartland=f"Hespérie {MARKUP}",
    legionaries=f"thōrakitai {MARKUP}",
    legionary_type=f"Ax(S) {MARKUP}",
)
HOUSE = HouseRules(
    base_ap=210, ap_per_morale=13, largest_loan=45, loan_range=9, allowance=4, forced_allowance=7,
    evades_on=5, intercepts_on=2, rhodes_falls_on=4, forced_march_cost=2, evasion_cost=0,
    joining_cost=2, minor_defeat_cost=2, vp_per_morale_lost=8, victory_morale=3, rest_morale=2,
    province_morale=1, lender_pays_for_any_defeat=False, turns_to_return=3,
)  # fmt: skip


@cache
def _standard_names():
    scenario = standard_campaign()
    board, seats = scenario.board, scenario.seats.values()
    things = [*board.places.values(), *board.provinces.values()]
    names = [scenario.name, *board.generals, board.generals_list]
    names += [name for thing in things for name in (thing.name, *thing.aliases)]
    for land in board.provinces.values():
        names += [land.terrain, land.home_list, land.local_list]
    for seat in seats:
        names += [seat.state, seat.ruler, seat.known_as, seat.army_list]
    return list(dict.fromkeys(filter(None, names)))


@cache
def elsewhere():
    stems = map("".join, product("BDGKLMNPRSTZ", "áêiöu", "bdgklmnprstz"))
    new = {name: f'{next(stems)}yx {MARKUP} d\'A&"B"' for name in _standard_names()}
    new |= {
        key: f"seat-{letter}"
        for key, letter in zip(standard_campaign().seats, "abcdefghijk", strict=True)
    }

    def renamed(value):
        if isinstance(value, dict):
            return {new.get(key, key): renamed(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [renamed(item) for item in value]
        return new.get(value, value)

    scenario = convert(renamed(to_builtins(standard_campaign())), Scenario)
    return replace(scenario, board=replace(scenario.board, names=NAMES, house=HOUSE))


@cache
def _pattern():
    names = [*_standard_names(), *astuple(Names()), "Independent", "independence", "Legionaries"]
    names.remove("Side")  # a town, but also a heading
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")


def survivors(text):
    """Each standard name that the text still has, with its surroundings."""
    found = _pattern().finditer("\n".join(set(text.splitlines())))
    return sorted({one.string[max(0, one.start() - 30) : one.end() + 20] for one in found})
