import pytest

from annales.mithridates import orders as language, setup
from annales.mithridates.view import Options, View
from annales.scenarios import standard_campaign


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("hold", []),
        ("march to Amnias - Pimolisa", ["Pimolisa, and hold 2 of the 3 cities needed to win Paph"]),
        ("forced march to Amnias - Pimolisa - Gangra", ["and win Paphlagonia, for 2"]),
    ],
)
def test_a_receipt_says_how_near_a_march_brings_a_province(text, told):
    scenario = standard_campaign()
    view = View(scenario.board, Options(), setup.opening(scenario, 6), "pontus", None)
    gains = language.receipt(view, language.read(view, text)).gains
    assert len(gains) == len(told)
    assert all(part in gain for part, gain in zip(told, gains, strict=True))
