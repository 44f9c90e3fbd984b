"""Any Annals scenario that passes can be played to the end, saved and told."""

import re
from string import ascii_uppercase

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st
from msgspec import inspect

from annales.engine import codec
from annales.rome import soundness, turn
from annales.rome.bots import BOTS
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import Phase
from annales.rome.model.events import Event
from annales.rome.model.parameters import Parameters
from annales.rome.model.scenario import MOST_NATIONS, ROME, Scenario
from annales.rome.model.state import Regime, State
from annales.rome.model.troops import Troops
from annales.rome.view import View
from annales.rome.words.news import chronicle
from annales.rome.words.officers import careers
from annales.scenarios import standard_annals
from annales.scenarios.rome.nations import LARGEST_HOST
from annales.scenarios.rome.reader import FIRST_OPENING, LAST_OPENING
from annales.scenarios.rome.regions import LARGEST_ARMY, MOST_INCOME, MOST_LAND
from tests.rome.random_play import RandomPlayer
from tests.scenarios.annals_editing import Tables

HORIZON = 2500
REGIONS = list(standard_annals().regions)


def edgy(dice, low, high):
    return dice.choice([low, high, dice.randint(low, high)])


def nations_table(dice, year):
    rows = [["code", "name", "combat", "homeland", "enters", "leaves", "routes"]]
    rows[0] += ["leadership", "host", "ambition"]
    rows.append([ROME, "Romans", 10, dice.choice(REGIONS), FIRST_OPENING])
    for letter in ascii_uppercase[: edgy(dice, 0, MOST_NATIONS)]:
        enters = dice.choice([year, year, years_after(year, dice.randint(1, 500))])
        leaves = dice.choice(["", "", years_after(enters, dice.randint(1, 500))])
        homeland, combat = dice.choice(["GE", *REGIONS[:9]]), dice.choice([0.01, 3, 10, 10_000])
        routes = " ".join(dice.sample(REGIONS, dice.randint(0, 3)))
        might = edgy(dice, 0, 5), edgy(dice, 0, LARGEST_HOST), edgy(dice, 0, 100)
        rows.append([f"X{letter}", f"Folk {letter}", combat, homeland, enters, leaves, routes])
        rows[-1] += might
    return rows


def regions_table(dice, living, capital):
    links, order = {code: [] for code in REGIONS}, dice.sample(REGIONS, len(REGIONS))
    tree = [(code, order[edgy(dice, 0, place)]) for place, code in enumerate(order[1:])]
    for a, b in tree + [dice.sample(REGIONS, 2) for _ in range(edgy(dice, 0, 60))]:
        links[a].append(b)
        links[b].append(a)
    rows, roman = [Tables("ad117").rows["regions"][0]], dice.random()
    for code in REGIONS:
        holder = ROME if code == capital or dice.random() < roman else dice.choice(["", *living])
        army = [0, 0, 0]
        if holder:
            army = [edgy(dice, 0, LARGEST_ARMY) * (holder == ROME) for _ in army]
            army[dice.randrange(3) if holder == ROME else 0] = edgy(dice, 1, LARGEST_ARMY)
        land = edgy(dice, 1, MOST_LAND)
        peoples = dice.sample([*living, "natives"], dice.randint(0, 2))
        people = " ".join(f"{nation}:{edgy(dice, 0, land // 2)}" for nation in peoples)
        recruits = dice.choice(["legionary", "auxiliary", "limitanei", ""])
        table_1 = [land, edgy(dice, 0, MOST_INCOME), recruits, " ".join(links[code])]
        rows.append([code, f"Land {code}", *table_1, holder, *army, people])
    return rows


def generated(dice):
    year, capital = edgy(dice, FIRST_OPENING, LAST_OPENING) or 1, dice.choice(REGIONS)
    nations, regime, wild = nations_table(dice, year), dice.choice(list(Regime)), dice.random()
    living = [ROME, *(row[0] for row in nations[2:] if row[4] == year)]
    opening = {
        "name": "Generated",
        "opening_year": year,
        "capital": capital,
        "treasury": edgy(dice, -1_000_000, 1_000_000),
        "popularity": edgy(dice, -5, 5),
        "regime": regime.value,
        "ruler": "" if regime is Regime.REPUBLIC else dice.choice(["", "Sulla", "Gaius Cato"]),
        "ruler_age": dice.choice(["", 10, 80]),
    }
    parameters = [
        (field.name, dice.choice([field.type.ge, field.type.le]))
        for field in inspect.type_info(Parameters).fields
        if dice.random() < wild
    ]
    cells = {
        "scenario": [("name", "value"), *opening.items()],
        "regions": regions_table(dice, living, capital),
        "nations": nations,
        "parameters": [("name", "value"), *parameters],
    }
    tables = Tables()
    tables.rows = {name: [list(map(str, row)) for row in rows] for name, rows in cells.items()}
    return tables.read()


def play_soundly(scenario, seed, bot):
    """To the fall or the horizon, with the checks that a save must pass. Gives the events."""
    assert codec.from_json(codec.to_json(scenario), Scenario, "{}") == scenario
    game = turn.start(scenario, seed)
    state = game.state
    while state.phase is not Phase.OVER and state.year < HORIZON:
        if state.phase is not Phase.MARCH and state.turn % 5 == 1:
            soundness.check(scenario, state)
        turn.apply(game, bot(View(game)))
    soundness.check(scenario, codec.unpack(codec.pack(state), State))
    return codec.unpack(codec.pack(game.events), list[Event])


@settings(
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 0.2, 1]))
def test_a_scenario_that_passes_can_be_played_to_the_end(dice, folly):
    scenario, seed = generated(dice), dice.randrange(1000)
    events = play_soundly(scenario, seed, RandomPlayer(seed, folly))
    assert chronicle.chapters(scenario, events)[0].first == scenario.opening_year


@pytest.mark.parametrize(
    ("key", "ruler", "opening"),
    [
        ("ad117", "Aelius Hadrianus", "rules from Italia."),
        ("ad395", "Flavius Honorius", "rules from Italia."),
    ],
)
def test_a_later_start_is_told_from_its_own_emperor(key, ruler, opening):
    scenario = Tables(key).read()
    events = play_soundly(scenario, 1, BOTS["steward"])
    soundness.check_events(scenario, events)
    first = chronicle.chapters(scenario, events)[0]
    assert ruler.split()[-1] in first.title
    assert first.lines[0].text == f"The Emperor {ruler} {opening}"
    story = careers.careers(scenario, events)[1].story
    assert re.match(rf"{ruler}( \w+)? was Emperor when", story)  # he may have earned a name


def test_play_opens_as_the_tables_say():
    tables = (
        Tables("ad395")
        .put("scenario", "treasury", value=-50)
        .put("scenario", "capital", value="TH")
    )
    tables.put("scenario", "popularity", value="-1,5")
    tables.put("regions", "TH", opening_army="", opening_auxiliaries=7, opening_limitanei=9)
    view = View(turn.start(tables.read(), 1))
    assert (view.year, view.capital, view.treasury, view.popularity) == (395, "TH", -50, -150)
    assert view.romans("TH") == Troops(0, 7, 9)
    ruler = view.commander("TH")
    assert (view.regime, view.ruler, ruler.age) == (Regime.EMPEROR, ruler.letter, 10)


def test_a_start_after_476_is_measured_against_the_east():
    scenario = codec.unpack(codec.pack(standard_annals()), dict) | {"opening_year": 527}
    del scenario["government"]  # as in a game stored without one
    epitaph = chronicle.epitaph(codec.unpack(codec.pack(scenario), Scenario), 1000)
    assert epitaph.endswith("stood in the East for 453 years more, until AD 1453.")
