"""Positions built by hand, from the calm to the crowded."""

from msgspec.structs import replace

from annales.rome.model.officer import LETTERS, Officer
from annales.rome.model.position import Position, Rebel, RegionSight, rumoured
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import NO_TROOPS, Troops
from annales.scenarios import standard_annals

SCENARIO = standard_annals()


def held(holder: str | None, romans: int = 0, **foreigners: int) -> RegionSight:
    return RegionSight(holder, Troops(romans) if romans else NO_TROOPS, foreigners, None)


def changed(position: Position, **regions: RegionSight) -> Position:
    return replace(position, regions=position.regions | regions)


def commanded(position: Position) -> Position:
    """Gives a commander to each Roman army, while the officers last."""
    armies = [code for code, sight in position.regions.items() if sight.romans.men]
    officers = {
        letter: Officer(serial, letter, "Gaius", "Cato", serial % 6, 3, 40, code)
        for serial, (letter, code) in enumerate(zip(LETTERS, armies, strict=False))
    }
    led = {
        o.region: replace(position.regions[o.region], commander=o.letter) for o in officers.values()
    }
    return replace(changed(position, **led), officers=officers)


def opening() -> Position:
    regions = {}
    for code, region in SCENARIO.regions.items():
        holder, men = region.opening_holder, region.opening_army
        foreigners = {holder: rumoured(men)} if holder not in (None, ROME) else {}
        regions[code] = held(holder, men if holder == ROME else 0, **foreigners)
    return commanded(Position(SCENARIO.opening_year, regions, {}, "IT", active="IT"))


def empire() -> Position:
    regions = {code: held(ROME, 3 + n * 37 % 110) for n, code in enumerate(SCENARIO.regions)}
    regions |= {"GE": held("GM", GM=120), "ME": held("PT", PT=60), "AR": held("AM", AM=0)}
    return commanded(Position(117, regions, {}, "IT", active="SI"))


def invasions() -> Position:
    position = changed(
        empire(),
        GA=held(ROME, 22, FR=60, VA=110),
        BE=held("FR", FR=40),
        RA=held("AN", 8, AN=30),
        PA=held("HU", HU=250, OS=120, GP=0),
        DA=held("GP", GP=50),
        IL=held(ROME, 31, VI=200),
        TH=held("VI", 12, VI=90, HU=40),
        HI=held("VI", VI=70),
        MA=held("VA", VA=80),
        AF=held("CG", 9, CG=40),
        CY=held("BB", BB=0),
        BR=held("SX", SX=20),
        AL=held("OS", OS=140),
        ME=held("PE", PE=150),
        AR=held("PE", PE=20),
        SY=held(ROME, 44, PE=70),
    )
    return commanded(replace(position, year=451, capital="TH", active="GR"))


def civil_war() -> Position:
    rebels = (
        Rebel("C", 48, "GA", ["AL", "IT"]),
        Rebel("H", 30, "AE", ["CR", "GR", "IT"]),
        Rebel("K", 112, "HI", ["NA", "SA", "IT"]),
    )
    return replace(empire(), year=193, plotters=("A", "F", "N"), rebels=rebels, active=None)


def crowded() -> Position:
    """Every region as full as its station allows."""
    sights = (held("CG", 188, CG=100), held("HU", 120, HU=250, OS=120, VI=100))
    regions = {code: sights[n % 2] for n, code in enumerate(SCENARIO.regions)}
    return commanded(Position(451, regions, {}, "IT"))
