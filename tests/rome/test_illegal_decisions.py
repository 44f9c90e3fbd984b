"""An illegal decision is refused with its cause, and changes nothing."""

import pytest

from annales.engine import codec
from annales.engine.errors import IllegalError
from annales.rome import turn
from annales.rome.model.decisions import (
    DEFAULTS,
    Bribe,
    Command,
    Manoeuvres,
    March,
    Move,
    Phase,
    Post,
    Postings,
    Tax,
    Transfer,
)
from annales.rome.model.state import Regime
from tests.rome.positions import appoint, await_orders, crown, garrison, plot, realm, surrender


def standing_at(phase):
    """A rules, and B is at war in Sicilia."""
    game = realm("IT", "AL", "SI", "SA", phase=phase, popularity=-500)
    game.regions["SI"].foreigners["CG"] = 5
    appoint(game, "B", "SI")
    crown(game, "A", Regime.DICTATOR)
    if phase is Phase.MARCH:
        await_orders(game, "IT")
    elif phase is Phase.TRANSFER:
        surrender(game, "IT")
    elif phase is Phase.CIVIL_WAR:
        garrison(game, "BR", 100)
        plot(game, "C", "BR")
        turn.play_on(game, Phase.DECLARATIONS)
    assert game.state.phase is phase
    return game


def assert_refused(game, decision, cause):
    before = codec.pack(game.state), game.events.copy()
    with pytest.raises(IllegalError, match=cause):
        turn.apply(game, decision)
    assert (codec.pack(game.state), game.events) == before


def after_a_good_post(*post):
    return Postings((Post("D", "AL"), Post(*post)))


def after_a_good_move(step):
    return Manoeuvres((Move("AL", "IT"), Move(*step.split())))


ILLEGAL = {
    Phase.TAX: [
        (Tax(float("nan")), "out of range"),
        (Tax(float("inf")), "out of range"),
        (Tax(1.234), "steps of 0.01"),
    ],
    Phase.POSTINGS: [
        (after_a_good_post("Z", "IT"), "No living officer"),
        (after_a_good_post("E", "XX"), "No region"),
        (after_a_good_post("E", "GA"), "cannot be posted to Gallia"),
        (after_a_good_post("E", "SI"), "cannot be posted to Sicilia"),
        (after_a_good_post("B", "IT"), "is fighting in Sicilia"),
        (after_a_good_post("d", "IT"), "two posts"),
        (after_a_good_post("E", "AL"), "two Commanders"),
    ],
    Phase.BRIBE: [(Bribe(-1), "0 to 5,000"), (Bribe(10**30), "0 to 5,000")],
    Phase.COMMAND: [
        (Command("A"), "rules"),
        (Command("B"), "is fighting in Sicilia"),
        (Command("AB"), "No living officer"),
    ],
    Phase.CIVIL_WAR: [
        (after_a_good_move("AL IT"), "one step a round"),
        (after_a_good_move("SI IT"), "none leaves a foreign war"),
        (after_a_good_move("IT SI"), "cannot enter Sicilia"),
        (after_a_good_move("IT GR"), "cannot enter Graecia"),
        (after_a_good_move("SA AL"), "No road"),
    ],
    Phase.MARCH: [
        (March("IL", 1), "No road leads from Italia to Illyricum"),
        (March("IT", 1), "No road"),
        (March("AL"), "at least a thousand"),
        (March("AL", -1), "from 0 to 10"),
        (March("AL", 1, 1), "only from 0 to 10 thousand legionaries"),
        (March("AL", 10), "abandon"),
        (March("AL", 1, officers=("D", "B")), "is in Sicilia"),
    ],
    Phase.TRANSFER: [(Transfer(code), "cannot be the capital") for code in ("IT", "SI", "GA")],
}


@pytest.mark.parametrize(
    ("phase", "decision", "cause"),
    [(phase, *case) for phase, cases in ILLEGAL.items() for case in cases],
)
def test_an_illegal_answer_is_refused(phase, decision, cause):
    assert_refused(standing_at(phase), decision, cause)


@pytest.mark.parametrize("phase", [*DEFAULTS, Phase.OVER])
def test_the_answer_to_another_question_is_refused(phase):
    game = standing_at(phase)
    for other, decision in DEFAULTS.items():
        if other is not phase:
            assert_refused(game, decision, "Answer with|The game is over")
