from collections import Counter
from functools import partial

import pytest

from annales.engine.dice import Dice
from annales.mithridates import sandbox, setup, turn
from annales.mithridates.bots import BOTS, Bot, strategist
from annales.mithridates.bots.autoplay import play_out
from annales.mithridates.model.house import PRESETS
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Role
from annales.mithridates.steps import s01_demands as demands
from annales.mithridates.view import View
from annales.scenarios import standard_campaign
from annales.scenarios.mithridates.seat_wins import seat_wins
from benchmarks.large_board import enlarged
from tests.mithridates.random_files import random_file, read

SCENARIO = standard_campaign()
TABLES = range(4, 12)
GLANCE = (strategist.Round(orders=24, trials=1),)
HASTY = BOTS | {
    "strategist": Bot(
        partial(strategist.demand, effort=GLANCE), partial(strategist.order, effort=GLANCE)
    )
}


def checked(bot, kinds):
    """The same bot, but failing on anything refused, and tallying the parts of its orders."""

    def demand(view, dice):
        if made := bot.demand(view, dice):
            demands.judge(view.board, view.position, [], made)
            kinds["demand"] += 1
        return made

    def order(view, dice):
        before = view.position.copy()
        given = bot.order(view, dice)
        assert view.position == before
        assert turn.preview(view, given).refusals == ()
        kinds.update(part for part in Order.__struct_fields__ if getattr(given, part))
        return given

    return Bot(demand, order)


def play(players, seed, bot, turns=8, **seats):
    return play_out(SCENARIO, players, seed, dict.fromkeys(SCENARIO.seats, bot) | seats, turns)


@pytest.mark.parametrize(
    ("name", "games", "never"), [("random", 8, []), ("soldier", 2, ["retire"])]
)
def test_every_kind_of_order_is_given_and_none_refused(name, games, never):
    kinds = Counter()
    for players in TABLES:
        for seed in range(games):
            play(players, seed, checked(BOTS[name], kinds), turns=12)
    assert [part for part in ("demand", *Order.__struct_fields__) if not kinds[part]] == never


def test_the_soldier_copes_with_the_positions_that_random_play_leaves():
    soldier = checked(BOTS["soldier"], Counter())

    def order(view, dice):
        soldier.order(view, dice)
        return BOTS["random"].order(view, dice)

    for players in TABLES:
        play(players, players, Bot(soldier.demand, order), turns=25)


@pytest.mark.parametrize(("name", "seats"), [("random", 33), ("soldier", 33), ("strategist", 2)])
def test_bots_play_on_a_larger_board(name, seats):
    large = enlarged(SCENARIO, 3)
    bots = dict.fromkeys(large.seats, BOTS["soldier"])
    bots |= dict.fromkeys(list(large.seats)[:seats], checked(HASTY[name], Counter()))
    assert len(play_out(large, 33, 1, bots, turns=4).scores) == 33


@pytest.mark.parametrize(("name", "maps"), [("random", 200), ("soldier", 200), ("strategist", 60)])
def test_no_order_is_refused_on_a_random_map(name, maps):
    bot, dice = checked(HASTY[name], Counter()), Dice(1)
    for seed in range(maps):
        board, options, position = sandbox.load(read(random_file(seed, turns=0)))
        for key, player in position.players.items():
            if player.at:
                view = View(board, options, position, key, None)
                bot.order(view, dice)
                if player.role is Role.ROMAN:
                    bot.demand(view, dice)


@pytest.mark.parametrize("seat", ["asia", "bithynia", "cappadocia"])
def test_a_soldier_beats_a_table_of_random_bots(seat):
    games = [play(4, seed, BOTS["random"], **{seat: BOTS["soldier"]}) for seed in range(20)]
    assert sum(seat in game.winners for game in games) >= 14


def test_a_seed_repeats_its_campaign_and_others_differ():
    games = [play(6, seed, BOTS["soldier"]) for seed in (1, 1, 2, 3, 4)]
    assert games[0] == games[1]
    assert len({tuple(game.scores.values()) for game in games}) == 4


def test_the_record_counts_one_order_for_each_army_in_each_turn():
    idle = Bot(lambda view, dice: None, lambda view, dice: Order())
    record = play(4, 1, idle, turns=3)
    assert (record.turns, record.orders, record.battles, record.ending) == (3, 12, 0, "time")
    assert (record.winners, record.scores["pontus"]) == (("pontus",), 90)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", TABLES)
def test_every_seat_has_a_measured_share_of_wins(preset, players):
    shares = seat_wins(preset, players)
    assert list(shares) == list(setup.seated(SCENARIO, players))
    assert sum(shares.values()) == pytest.approx(1, abs=0.01)
