"""Campaigns as tables: shipped ones with a cell changed, and generated ones."""

from random import Random

from msgspec import inspect
from msgspec.structs import fields

from annales.mithridates.model.house import HouseRules
from annales.scenarios.catalogue import grids_of
from annales.scenarios.tables.grids import Grid

# West, south, east and north.
THEATRES = [
    (-9, 50, 1, 58),
    (44, 26, 62, 38),
    (-10, 24, 62, 58),
    (12, 41, 13, 42),
    (15, 33, 20, 36),
]
SEAS = ["Mare Internum", "Pontus Euxinus"]


def grids(**tables):
    return {
        name: Grid(f"{name}.csv", [[str(cell) for cell in row] for row in rows])
        for name, rows in tables.items()
    }


def edited(*changes, key="hannibal"):
    """A change is a table, a row's first cell or number, a column and the cell's new text."""
    tables = grids_of(key)
    for table, name, column, text in changes:
        rows = tables[table].rows
        row = rows[name - 1] if isinstance(name, int) else next(r for r in rows if r[0] == name)
        if column not in rows[0]:
            rows[0].append(column)
        row += [""] * (len(rows[0]) - len(row))
        row[rows[0].index(column)] = text
    return tables


def generated(seed, seats, size):
    """Mostly sound, and as odd as the checks allow."""
    dice = Random(seed)
    places = _places(dice, seats, max(size, seats + 2))
    names = [place[0] for place in places]
    lands = sorted({place[1] for place in places})
    fortress = dice.choice([p[0] for p in places if p[2] == "stronghold" and p[3]] + [""])
    routes, generals = _routes(dice, places), [["name"]]
    if dice.random() < 0.8:
        places.append(["Box", "", "entry", "", "", "", places[0][6] + 0.013, places[0][7] + 0.5])
        routes += [["Box", name, dice.randint(1, 2)] for name in dice.sample(names, 2)]
        generals += [[f"Legate {letter}"] for letter in "BCD"[: dice.randint(0, 3)]]
    header = ["name", "province", "kind", "seas", "heartland", "small_board"]
    return grids(
        scenario=[
            ["name", "value"],
            ["power", dice.choice(["Rome", "Média"])],
            ["sea_fortress", fortress],
            ["sea_king", dice.choice(["", "State 1"])],
            ["naval_province", dice.choice(["", *lands])],
            ["small_board_entry", names[0] * bool(places[0][5])],
        ],
        places=[[*header, "longitude", "latitude"], *places],
        routes=[["from", "to", "cost"], *routes],
        seats=[["state", "home_province", "role", "bonus_provinces"], *_seats(dice, seats, lands)],
        generals=generals,
        house_rules=[["name", "value"], *_house_rules(dice)],
    )


def _places(dice, seats, size):
    west, south, east, north = dice.choice(THEATRES)
    small, places = dice.choice([0, 0, dice.randint(4, size)]), []
    for n in range(size):
        kind = dice.choice(["capital", "city"] + ["city", "stronghold", "transit"] * (n >= seats))
        seas = SEAS if n < 2 else dice.sample(SEAS, dice.choice([0, 0, 1, 2]))
        places.append(
            [
                f"Town {n}",
                f"Land {n if n < seats else dice.randrange(seats + 4)}",
                kind,
                ";".join(seas),
                "yes" if n < 2 or dice.random() < 0.8 else "no",
                "yes" * (n < small),
                round(dice.uniform(west, east), 4),
                round(dice.uniform(south, north), 4),
            ]
        )
    return places


def _routes(dice, places):
    """A port may be an island. Any other place has a road to an earlier one."""
    pairs = {
        (dice.randrange(n), n)
        for n in range(1, len(places))
        for _ in range(dice.randint(0 if places[n][3] else 1, 2))
    }
    return [[f"Town {a}", f"Town {b}", dice.randint(1, 2)] for a, b in sorted({(0, 1), *pairs})]


def _seats(dice, seats, lands):
    spare = dice.sample(lands, len(lands))
    for n in range(seats):
        role = dice.choice(["client", "independent", "foe"] + ["governor"] * (n != 1))
        yield f"State {n}", f"Land {n}", role, spare.pop() * (dice.random() < 0.3)


def _house_rules(dice):
    rules = {}
    for rule in dice.sample(fields(HouseRules), dice.choice([0, 4, len(fields(HouseRules))])):
        limits = inspect.type_info(rule.type)
        ends = ["yes", "no"] if rule.type is bool else [limits.ge, limits.le, rule.default]
        rules[rule.name] = dice.choice(ends)
    rules["forced_allowance"] = max(rules.get("allowance", 3), rules.get("forced_allowance", 6))
    return rules.items()
