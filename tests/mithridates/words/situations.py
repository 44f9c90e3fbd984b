"""Small positions, written as the parts of a sandbox file."""

import json
from pathlib import Path

from annales.mithridates import sandbox

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.json"))


def case(name):
    return sandbox.play(sandbox.read((CASES[0].parent / f"{name}.json").read_bytes()))


def one_turn(board, players, turn, **position):
    file = {"map": board, "position": {"players": players, **position}, "turns": [turn]}
    (played,) = sandbox.play(sandbox.read(json.dumps(file).encode()))
    return played


def roman(at, **more):
    return {"role": "roman", "at": at, **more}


def king(at, **more):
    return {"role": "foe", "at": at, **more}


def siege(at, besieger, besieged):
    return [{"at": at, "besieger": besieger, "besieged": besieged}]
