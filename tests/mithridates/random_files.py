"""Random sandbox files: small crowded maps, and orders that are legal more often than not."""

import json
from random import Random

from annales.mithridates import sandbox
from annales.mithridates.steps import s04_movement as movement

KINDS = ["city"] * 6 + ["capital", "capital", "stronghold", "stronghold", "transit", "transit"]
SEAS = [[], [], ["internum"], ["euxinus"], ["internum", "euxinus"]]
SIDES = ["rome", "independent"]
ROLES = ["roman", "roman", "client", "independent", "foe", "foe"]


def read(document):
    return sandbox.read(json.dumps(document).encode())


def play(document):
    return sandbox.play(read(document))


def random_file(seed, turns=5):
    """Each turn's orders and results are made up for the position that it really starts from."""
    dice = Random(seed)
    chart = random_map(dice)
    document = {
        "options": {"rome_gains_internum": dice.random() < 0.5},
        "map": chart,
        "position": random_position(dice, chart),
        "turns": [],
    }
    board, _, position = sandbox.load(read(document))
    from_here = document["position"]
    for _ in range(turns):
        entry = random_turn(dice, board, position)
        alone = document | {"position": from_here, "turns": [entry]}
        battles = dice.sample(fixed := play(alone)[0].turn.battles, len(fixed))
        entry["results"] = [random_result(dice, battle) for battle in battles]
        document["turns"].append(entry)
        (played,) = play(alone)
        if played.game_over:
            break
        position, from_here = played.after, played.record()["position"]
    return document


def random_map(dice):
    names = [f"place{n}" for n in range(dice.randint(7, 16))]
    places = {name: {"kind": dice.choice(KINDS), "seas": dice.choice(SEAS)} for name in names}
    routes = [[*dice.sample(names, 2), dice.choice([1, 1, 1, 1, 2])] for _ in range(len(names) + 4)]
    if dice.random() < 0.8:
        places["box"] = {"kind": "entry"}
        routes.append(["box", dice.choice(names), dice.randint(1, 3)])
    return {
        "provinces": {f"land{n}": names[1 + n :: 4] for n in range(4)},
        "places": places,
        "routes": routes,
        "rhodes": dice.choice(names),
        "pontus_player": "player0",
        "pontus_province": "land0",
    }


def random_position(dice, chart):
    names = [name for name in chart["places"] if name != "box"]
    players = {
        f"player{n}": {"role": dice.choice(ROLES), "at": at, "morale": dice.randint(1, 9)}
        for n, at in enumerate(dice.sample(names, dice.randint(3, 7)))
    }
    holders = [*players, *players, *SIDES, "neutral", None]
    return {
        "players": players,
        "control": {name: dice.choice(holders) for name in names},
        "garrisons": dice.sample(names, 2),
        "seas": {sea: dice.choice([*SIDES, None]) for sea in ("internum", "euxinus")},
    }


def random_turn(dice, board, position):
    keys = sorted(position.players)
    names = [*keys, *board.places]

    def rolls():
        return {key: dice.randint(1, 6) for key in keys}

    return {
        "demands": [{"by": dice.choice(keys), "of": dice.choice(keys)} for _ in range(2)],
        "orders": {k: random_order(dice, board, position, k) for k in keys if dice.random() < 0.9},
        "dice": {
            "evade": {key: rolls() for key in keys},
            "intercept": rolls(),
            "siege": rolls(),
            "rhodes": dice.choice([1, 6]),
        },
        "prefer": dice.sample(names, len(names)),
    }


def random_order(dice, board, position, key):
    player = position.players[key]
    ports = movement.voyages(board, position, key, player.side)
    choices = {
        "side": (0.15, dice.choice(SIDES)),
        "garrison": (0.1, [dice.choice([*position.provinces_of(board, key), "land0", "nowhere"])]),
        "sail": (0.2 if ports else 0.03, dice.choice(ports or list(board.places))),
        "forced": (0.2, True),
        "cautious": (0.45, True),
        "lend": (0.25, {"to": dice.choice(sorted(position.players)), "ap": dice.randint(0, 105)}),
        "retire": (0.02, dice.choice(SIDES)),
    }
    order = {part: value for part, (odds, value) in choices.items() if dice.random() < odds}
    here, order["move"] = order.get("sail", player.at), []
    for _ in range(dice.choice([0, 0, 0, 1, 2, 2, 2, 3, 3, 4])):
        onward = sorted(board.links.get(here, []))
        here = dice.choice(onward if onward and dice.random() < 0.97 else [*board.places, "limbo"])
        order["move"].append(here)
    return order


def random_result(dice, battle):
    if battle.may_concede and dice.random() < 0.15:
        return {"concedes": battle.may_concede}
    winner, loser = dice.sample(sorted(battle.forces), 2)
    score = dice.randint(13, 25)
    broke = dice.choice([[], [], [loser], [winner, loser]])
    return {"vp": {winner: score, loser: 25 - score}, "broke": broke}
