import msgspec
import pytest

from annales.engine.errors import IllegalError
from annales.lab.mithridates import changes as campaign_changes, games
from annales.lab.rome.changes import PARAMETERS, against, first_run
from annales.lab.rome.games import Batch
from annales.rome.bots.fixed_answers import Always
from annales.rome.model.scenario import ROME
from annales.scenarios import standard_annals, standard_campaign

STANDARD = standard_annals()
BATCH = Batch(STANDARD, "steward", 1, 1, until=-220)
CAMPAIGN = games.Batch(standard_campaign(), 6, "soldier", 1, 1, 8, {"asia": "random"})


@pytest.mark.parametrize("typed", ["distance=0.07", " Distance = 0,07 ", "DISTANCE=7 %"])
def test_a_number_is_read_as_people_write_it(typed):
    label, batch = first_run(BATCH, [typed], [], [])
    assert (label, batch.scenario.parameters.distance) == ("steward, distance 0.07", 0.07)


def test_every_parameter_can_be_set():
    typed = [f"{name}={getattr(STANDARD.parameters, name)}" for name in PARAMETERS]
    assert first_run(BATCH, typed, [], []).batch == BATCH


def test_a_comparison_builds_on_the_first_run():
    first = first_run(BATCH, [], ["the huns", "HU"], ["bribe=5,000"]).batch
    label, batch = against(first, "distance=0,5,without=cg,Germans (late), Tax=1,5;bot=Passive")
    assert label.startswith("distance 0.5, tax always 1.5, passive, without Carthaginians")
    assert (batch.bot, batch.always) == ("passive", Always(1.5, 5000))
    assert STANDARD.nations.keys() - batch.scenario.nations.keys() == {"HU", "CG", "GN"}


def test_a_people_that_holds_land_leaves_it_to_the_natives():
    holders = {region.opening_holder for region in STANDARD.regions.values()} - {ROME, None}
    batch = first_run(BATCH, [], sorted(holders), []).batch
    for code, region in batch.scenario.regions.items():
        assert not holders & {region.opening_holder, *region.opening_people}
        before = STANDARD.regions[code].opening_people
        assert sum(region.opening_people.values()) == sum(before.values())
    assert not batch.play_one(1).fell


@pytest.mark.parametrize(
    ("changes", "hint"),
    [
        ("distnace=0", "Did you mean distance?"),
        ("distance=101%", "from 0 to 1"),
        ("distance=nan", "must be a number"),
        ("distance=1,000", "1000 or 1.000"),
        ("distance=0,distance=1", "Choose one"),
        ("distance", "NAME=VALUE"),
        ("", "NAME=VALUE"),
        ("tax=3", "from 1 to 2"),
        ("tax=1.234", "steps of 0.01"),
        ("bribe=0.5", "whole number from 0 to 5000"),
        ("bribe=lots", "or fair"),
        ("without=Rome", "no game without Rome"),
        ("without=Hunns", "Did you mean Huns?"),
        ("bot=nero", "steward"),
    ],
)
def test_a_mistake_names_its_mend(changes, hint):
    with pytest.raises(IllegalError, match=hint):
        against(BATCH, changes)


def test_a_campaign_is_compared_by_bot_seat_or_length():
    _, batch = campaign_changes.against(CAMPAIGN, "Pontus=Random, turns=3")
    seats = {"asia": "random", "pontus": "random"}
    assert batch == msgspec.structs.replace(CAMPAIGN, turns=3, seats=seats)
    assert campaign_changes.against(CAMPAIGN, "bot=random").batch.bot == "random"


@pytest.mark.parametrize(
    ("changes", "hint"),
    [("pontos=random", "mean pontus"), ("turns=0", "from 1"), ("bot=x", "sold")],
)
def test_a_campaigns_mistake_names_its_mend(changes, hint):
    with pytest.raises(IllegalError, match=hint):
        campaign_changes.against(CAMPAIGN, changes)
