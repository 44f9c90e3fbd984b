"""Stored games of a chosen length. One that ends too soon gives way to the next seed's."""

from msgspec.structs import replace

from annales.club.campaigns import Opened
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles, Stage
from annales.rome.model.decisions import Phase
from annales.scenarios import standard_annals, standard_campaign
from annales.scenarios.catalogue import CHALLENGES
from annales.solo.mandate import Mandate
from annales.solo.step import Absence
from annales.web.services import Services
from tests.released.playing import play_turn

PEOPLE = ("Pete", "Dave", "Geoff", "Anne", "Ivan", "Maria", "Colin", "Sue", "Hugh", "Nick")


def annals(using: Services, turns: int, seed: int) -> tuple[str, str]:
    """A game at that turn, and its copy marked as fallen. Spared the late hosts, Rome can last."""
    whole = standard_annals()
    nations = {
        code: replace(nation, leaves=None)
        for code, nation in whole.nations.items()
        if nation.enters <= whole.opening_year
    }
    solo = using.games.new(replace(whole, nations=nations), seed, "", Mandate())
    while solo.view.turn < turns and not solo.over:
        solo, _ = using.games.delegate(solo.id, solo.step, None, Absence(turns=1))
    if solo.over:
        return annals(using, turns, seed + 1)
    copy = using.saves.restore(using.saves.export(solo))
    copy.play.state.phase = Phase.OVER
    using.games.store.advance(copy.id, copy.step, copy.as_change())
    return solo.id, copy.id


def campaign(using: Services, turns: int, seed: int) -> tuple[str, str, int]:
    """A full table after so many turns: its id, the one person's token, and the open turn."""
    person, *others = standard_campaign().seats
    bots = {seat: SeatPlan(bot="random") for seat in others}
    plan = Plan(len(bots) + 1, "", bots, Battles.QUICK, turns + 1, one_screen=True, seed=seed)
    opened = using.campaigns.create(plan)
    while opened.campaign.position.turn <= turns and opened.campaign.stage is not Stage.OVER:
        opened = play_turn(using.campaigns, opened)
    if opened.campaign.stage is Stage.OVER:
        return campaign(using, turns, seed + 1)
    return opened.id, opened.campaign.seats[person].token, opened.campaign.position.turn


def club(using: Services, turns: int) -> Opened:
    """By hand, after so many turns, with every seat but the last taken by a person."""
    keys = list(standard_campaign().seats)[:-1]
    seats = {key: SeatPlan(name) for key, name in zip(keys, PEOPLE, strict=True)}
    plan = Plan(keys, "", seats, turns=turns + 1, by_hand=True, umpire_plays=False)
    opened = using.campaigns.create(plan)
    for _ in range(turns):
        opened = play_turn(using.campaigns, opened)
    return opened


def challenge(using: Services, seed: int) -> str:
    """One that the steward has played to its verdict."""
    solo = using.games.new(using.library.annals(CHALLENGES[0]), seed, "", Mandate())
    while not solo.over:
        solo, _ = using.games.delegate(solo.id, solo.step, None, Absence(turns=1))
    return solo.id


def shelf(using: Services, games: int) -> None:
    for seed in range(games):
        using.games.new(standard_annals(), seed, "", Mandate())
