"""MQ80."""

import pytest

from annales.club.archive.soundness import check_playable
from annales.engine.dice import Dice
from annales.engine.errors import IllegalError
from annales.mithridates import quick_battle, sandbox, setup, turn
from annales.mithridates.bots import BOTS
from annales.mithridates.model.battles import BattleKind, Result
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.event_queries import revealed
from annales.mithridates.model.events import Refused
from annales.mithridates.model.orders import Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.view import Options, view_of
from annales.mithridates.words.briefing import briefing
from annales.mithridates.words.report import report
from annales.scenarios import standard_campaign
from tests.mithridates.random_files import read

CHANCE = Sealed("secret")
ROUTES = [["A", "Site", "B"], ["C", "X", "Site", "D"], ["E", "Y", "A"]]
PLAYERS = {
    "sulla": {"role": "roman", "at": "Site"},
    "pontus": {"role": "independent", "at": "A"},
    "client": {"role": "client", "at": "C"},
    "armenia": {"role": "foe", "at": "E"},
}
ATTACK = {"pontus": Order(move=("Site",))}


class War:
    def __init__(self, players=PLAYERS, **position):
        file = {
            "map": {"routes": ROUTES},
            "position": {"players": players, **position},
            "turns": [],
        }
        self.board, self.options, self.position = sandbox.load(read(file))

    def begin(self, orders):
        self.turn, self.events = turn.begin(self.board, self.position, [], orders, CHANCE)
        return self.turn.waiting

    def close(self):
        self.before = self.position
        self.position, _, events = turn.close(self.board, self.options, self.turn, CHANCE)
        check_playable(self.board, self.position)
        self.events += events
        assert report(self.board, self.before, self.events)

    def carry(self, orders):
        (battle,) = self.begin(orders)
        self.events += turn.carry_over(self.board, self.turn, "Site")
        self.close()
        return battle


def test_the_same_battle_comes_back_and_its_lender_pays_when_it_is_lost():
    war = War()
    battle = war.carry(ATTACK | {"client": Order(lend=Loan("sulla", 60))})
    assert (war.position.control["Site"], war.position.players["client"].morale) == (None, 5)
    assert war.begin({}) == [battle]
    with pytest.raises(IllegalError, match="carried over once"):
        turn.carry_over(war.board, war.turn, "Site")
    turn.report(war.board, war.turn, Result({"sulla": 10, "pontus": 15}), CHANCE)
    war.close()
    assert (war.position.control["Site"], war.position.players["client"].morale) == ("pontus", 4)
    assert not war.position.carried


def test_pinned_armies_do_nothing_and_a_third_falls_back():
    war = War()
    battle = war.carry(ATTACK)
    orders = {
        "pontus": Order(side=Side.ROME, move=("B",), retire=Side.ROME),
        "armenia": Order(lend=Loan("pontus", 50)),
        "sulla": Order(lend=Loan("client", 50)),
        "client": Order(move=("X", "Site")),
    }
    assert war.begin(orders) == [battle]
    assert [e.rule for e in war.events if isinstance(e, Refused)] == ["MQ80"] * 5
    assert war.turn.position.players["client"].at == "X"


def called_off():
    war = War()
    war.carry({"pontus": Order(move=("Site",), retire=Side.ROME)})
    return war


def test_it_is_off_when_an_army_retires():
    assert called_off().begin({}) == []


def relief():
    players = PLAYERS | {"armenia": {"role": "foe", "at": "Site"}}
    return War(players, sieges=[{"at": "Site", "besieger": "sulla", "besieged": "armenia"}])


def test_a_siege_stands_still_with_all_three_pinned():
    war = relief()
    battle = war.carry(ATTACK | {"sulla": Order()})
    assert (battle.kind, war.position.players["armenia"].morale) == (BattleKind.RELIEF, 5)
    assert [key for key in PLAYERS if war.position.is_pinned(key)] == ["sulla", "pontus", "armenia"]
    assert war.begin({"armenia": Order()}) == [battle]


def test_a_relief_is_an_open_battle_once_the_besieged_has_retired():
    war = relief()
    war.carry(ATTACK | {"sulla": Order(), "armenia": Order(retire=Side.ROME)})
    assert [battle.kind for battle in war.begin({})] == [BattleKind.OPEN]


def test_it_is_off_when_the_besieger_leaves_and_the_relief_falls_back():
    players = PLAYERS | {key: PLAYERS[key] | {"at": "Site"} for key in ("client", "armenia")}
    players["sulla"] = {"role": "roman", "at": "C"}
    war = War(players, sieges=[{"at": "Site", "besieger": "client", "besieged": "armenia"}])
    war.carry(ATTACK | {"client": Order(retire=Side.ROME)})
    assert (war.position.carried, war.position.players["pontus"].at) == ({}, "A")


@pytest.mark.parametrize("bot", ["random", "soldier"])
def test_wars_in_which_every_battle_is_late_stay_sound(bot):
    scenario, options, carried = standard_campaign(), Options(10), 0
    board = setup.board_for(scenario, 11)
    for seed in range(6):
        position, dice, over = setup.opening(scenario, 11, {}), Dice(seed), None
        while not over:
            chance, before = Sealed(f"{seed} {position.turn}"), position
            armies = [key for key, player in position.players.items() if player.at]
            views = {key: view_of(board, options, position, [], key) for key in armies}
            orders = {key: BOTS[bot].order(view, dice) for key, view in views.items()}
            moved, events = turn.begin(board, position, [], orders, chance)
            assert all(battle in moved.waiting for battle in before.carried.values())
            for battle in list(moved.waiting):
                assert briefing(board, revealed(before, events), battle)
                if battle in moved.resumed:
                    result = quick_battle.fight(battle, chance).result
                    events += turn.report(board, moved, result, chance)
                else:
                    events += turn.carry_over(board, moved, battle.site)
                    carried += 1
            position, over, closing = turn.close(board, options, moved, chance)
            assert report(board, before, events + closing)
            check_playable(board, position)
    assert carried > 20
