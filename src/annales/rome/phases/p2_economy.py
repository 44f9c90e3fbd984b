"""Rome's economics: tax, veterans, recruits and inflation (A24 to A36)."""

from annales.engine.errors import IllegalError
from annales.rome.model.calendar import years_between
from annales.rome.model.events import Discharged, InflationChanged, Reason, Recruited, Taxed
from annales.rome.model.game import Game
from annales.rome.model.parameters import Parameters
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT, RegionState
from annales.rome.model.troops import COMBAT, Troops, TroopType

SERVICE = 25  # years (A130)
INCOME_YEARS = 5  # Table 1 gives income per five years (AQ1)
LEVY_LIMIT = 10  # one man in ten (A35)
INFLATION_MEMORY = 25  # years
FROM_CITIZENS: TroopType = "legionaries"  # other troops are raised from all inhabitants


def collect(game: Game, rate: float) -> None:
    if not 1 <= rate <= 2:
        raise IllegalError(f"A tax rate of {rate:g} is out of range. Choose from 1 to 2.")
    if abs(rate - round(rate, 2)) > 1e-9:
        raise IllegalError(f"Tax moves in steps of 0.01. Try {rate:.2f}.")
    game.state.tax_rate = rate = round(rate, 2)
    game.tell(Taxed(game.state.now, rate))
    _sway_the_people(game)
    _discharge_veterans(game)
    game.change_treasury(base_revenue(game) * round(rate * 100) // 100, Reason.TAX)  # AQ22
    _recruit(game)


def base_revenue(game: Game) -> int:
    """This turn's revenue at rate 1. Only Romans pay (AQ7), and much never arrives."""
    table, away = game.scenario.regions, game.scenario.distance[game.seat()]
    parameters, held = game.parameters, game.roman_regions()
    regions, raiding, income = game.regions, parameters.raiding * _boldness(game), 0.0
    for region in held:
        if not region.foreigners:
            row, raiders = table[region.code], 0
            for code in row.neighbours:
                if regions[code].foreigners:
                    raiders += 1
            due = row.income_from(region.people.get(ROME, 0))
            if raiders:
                due *= _left(raiding * raiders)
            income += due * _left(parameters.distance * away[region.code])
    income *= _left(parameters.corruption * len(held))
    if not game.holds_capital():
        income /= 2  # AQ64
    return int(income * game.state.years / INCOME_YEARS)


def _boldness(game: Game) -> float:
    """From 0 to 1: raiders lose their awe of Rome in the years after its last conquest."""
    state, awe = game.state, game.parameters.awe
    idle = years_between(state.last_conquest, state.year) + state.years
    return idle / awe if idle < awe else 1.0


def _left(lost: float) -> float:
    return 1.0 - lost if lost < 1.0 else 0.0


def citizens(game: Game) -> int:
    """The Romans of the uncontested Roman regions: PLN on the 1986 screen (AQ7)."""
    return _romans_in(game.secure_regions())


def _romans_in(regions: list[RegionState]) -> int:
    return sum([region.people.get(ROME, 0) for region in regions])


def goodwill(parameters: Parameters, rate: float, years: int) -> int:
    """What a tax rate does to popularity (A169, AQ23)."""
    return round(POINT * (parameters.resentment * (parameters.fair_tax - rate)) * years)


def _sway_the_people(game: Game) -> None:
    state, parameters = game.state, game.parameters
    game.change_popularity(goodwill(parameters, state.tax_rate, state.years), Reason.TAX)
    if state.ruler:  # A170
        yearly = parameters.weariness * state.officers[state.ruler].age
        game.change_popularity(-round(POINT * yearly * state.years), Reason.RULERS_AGE)


def _discharge_veterans(game: Game) -> None:
    """Pensions are paid before recruits, in debt if need be (AQ25)."""
    state = game.state
    share = state.years / SERVICE
    men = 0
    for region in game.regions.values():
        army = region.romans
        if before := army.men:
            left = army.thinned(share, game.dice)
            after = left.men
            region.romans = left if after else _last_unit(army)
            men += before - (after or 1)
    game.tell(Discharged(state.now, men))
    game.change_treasury(
        -int(men * game.parameters.pension * (1 + state.inflation)), Reason.PENSIONS
    )


def _last_unit(army: Troops) -> Troops:
    """Retirement never empties a region (AQ29)."""
    if army.limitanei:
        return Troops(limitanei=1)
    return Troops(auxiliaries=1) if army.auxiliaries else Troops(legionaries=1)


def _recruit(game: Game) -> None:
    """Every region levies the same share of its pool: as much as money and people allow (AQ28)."""
    state, table = game.state, game.scenario.regions
    if state.treasuries[ROME] <= 0:
        return
    secure = game.secure_regions()
    if (room := _romans_in(secure) // LEVY_LIMIT - game.army()) <= 0:
        return
    depots = [(region, kind) for region in secure if (kind := table[region.code].recruits)]
    price = game.parameters.price * (1 + state.inflation)
    pool, bill = 0, 0.0
    for region, kind in depots:
        people = region.people
        eligible = people.get(ROME, 0) if kind == FROM_CITIZENS else sum(people.values())
        pool += eligible
        bill += COMBAT[kind] * eligible * price
    if not pool:
        return
    share = min(room / pool, state.treasuries[ROME] / bill, 1 / LEVY_LIMIT)
    men, cost = 0, 0.0
    for region, kind in depots:
        raised = _levy(game, region, kind, share, room - men)
        men += raised
        cost += COMBAT[kind] * raised * price
    game.tell(Recruited(state.now, men))
    game.change_treasury(-int(cost), Reason.RECRUITS)


def _levy(game: Game, region: RegionState, kind: TroopType, share: float, most: int) -> int:
    men, people, anybody = 0, region.people, kind != FROM_CITIZENS
    for nation in people:
        if anybody or nation == ROME:
            raised = game.dice.whole(share * people[nation])
            if men + raised > most:
                raised = most - men
            people[nation] -= raised
            men += raised
    if men:
        region.romans = region.romans.joined_by(kind, men)
    return men


def inflate(game: Game) -> None:
    """High tax shows in next turn's prices; only lower tax lets it fade (A28, AQ23)."""
    state = game.state
    strain = (state.tax_rate - 1) ** 2
    added = game.parameters.debasement * strain
    faded = state.inflation * (1 - strain) / INFLATION_MEMORY
    inflation = max(0.0, round(state.inflation + (added - faded) * state.years, 4))
    if inflation != state.inflation:
        state.inflation = inflation
        game.tell(InflationChanged(state.now, inflation, state.tax_rate))
