"""The worked examples: each is a sandbox file with the output that it expects."""

import json
from pathlib import Path

import pytest

from annales.mithridates import sandbox

CASES = sorted((Path(__file__).parent / "cases").glob("*.json"))


def cut_down(got, wanted):
    """`got`, with only the keys that `wanted` lists."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        return {key: cut_down(got[key], wanted[key]) for key in wanted if key in got}
    if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        return [cut_down(*pair) for pair in zip(got, wanted, strict=True)]
    return got


def test_the_cases_are_there():
    assert len(CASES) >= 113


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path):
    expected = json.loads(path.read_bytes())["expect"]
    turns = [played.record() for played in sandbox.play(sandbox.read(path.read_bytes()))]
    assert cut_down({"turns": turns}, expected) == expected
