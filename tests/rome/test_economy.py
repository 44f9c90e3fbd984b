"""Revenue, recruits, inflation, populations and the calendar."""

import pytest

from annales.rome.model import calendar
from annales.rome.model.events import PopularityChanged, Reason, Recruited
from annales.rome.model.scenario import NATIVES, ROME
from annales.rome.phases import (
    p2_economy as economy,
    p2_foreign_economy as foreign_economy,
    p7_population as people,
)
from tests.rome.positions import garrison, occupy, realm, retune, told, total


def test_revenue_falls_with_distance_from_the_capital():
    game = retune(realm("IT", "GA", years=5), distance=0.12, corruption=0)
    game.regions["IT"].people = {ROME: 500}
    game.regions["GA"].people = {ROME: 750}
    assert economy.base_revenue(game) == 500 + 380


@pytest.mark.parametrize(("rate", "change"), [(1.0, 60), (1.2, 0), (2.0, -240)])
def test_tax_moves_popularity_at_once(rate, change):
    game = realm("IT")
    economy.collect(game, rate)
    assert total(game, PopularityChanged, Reason.TAX) == change


def test_nobody_enlists_while_rome_is_in_debt():
    game = realm("IT", treasury=-10_000)
    economy.collect(game, 2.0)
    assert not told(game, Recruited)


def test_each_region_recruits_its_own_kind_up_to_a_tenth_of_the_romans():
    game = realm(years=1, treasury=100_000)
    for code in ("IT", "GA", "SY", "JU"):
        garrison(game, code, 1).people = {ROME: 200, NATIVES: 50}
    economy.collect(game, 1.0)
    armies = {region.code: region.romans for region in game.secure_regions()}
    assert [code for code, army in armies.items() if army.legionaries > 1] == ["IT"]
    assert [code for code, army in armies.items() if army.auxiliaries] == ["GA"]
    assert [code for code, army in armies.items() if army.limitanei] == ["SY"]
    assert game.regions["IT"].people[NATIVES] == 50
    assert 70 < game.army() <= 80


@pytest.mark.parametrize(("rate", "inflation"), [(1.0, 0.3), (1.5, 0.375), (2.0, 0.6)])
def test_inflation_fades_only_under_lower_tax(rate, inflation):
    game = retune(realm("IT", inflation=0.5, tax_rate=rate), debasement=0.01)
    economy.inflate(game)
    assert game.state.inflation == inflation


def test_foreign_veterans_go_home_and_roman_ones_do_not():
    game = retune(realm("IT", years=25, treasury=-10_000), term=50)
    romans = game.regions["IT"].people[ROME]
    gallia = occupy(game, "GA", "GL", 200)
    economy.collect(game, 1.0)
    foreign_economy.collect(game)
    assert (gallia.foreigners, gallia.people) == ({"GL": 100}, {"GL": 800})
    assert game.regions["IT"].people[ROME] == romans


@pytest.mark.parametrize(
    ("holder", "rate", "romans"), [(ROME, 1.0, 540), (ROME, 2.0, 495), (None, 1.0, 350)]
)
def test_romans_gain_slowly_and_are_lost_quickly(holder, rate, romans):
    game = retune(realm(tax_rate=rate), romanisation=0.008, relapse=0.03)
    italia = game.regions["IT"]
    italia.holder, italia.people = holder, {ROME: 500, NATIVES: 500}
    people.grow(game, italia)
    assert italia.people[ROME] == romans


@pytest.mark.parametrize(("year", "years", "later"), [(-5, 10, 6), (-273, 273, 1), (-5, 4, -1)])
def test_there_is_no_year_zero(year, years, later):
    assert calendar.years_after(year, years) == later
    assert calendar.years_between(year, later) == years == -calendar.years_between(later, year)


def test_dates_are_written_as_historians_write_them():
    spans = [calendar.span(*years) for years in [(-273, -260), (-5, 6), (14, 37)]]
    assert spans == ["273–260 BC", "5 BC–AD 6", "AD 14–37"]
