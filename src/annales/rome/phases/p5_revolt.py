"""Plotters declare themselves, and fight for their own regions (A92 to A99, AQ39, AQ40)."""

from annales.rome.model.events import CivilBattle, Death, Party, Reason, Revolted, StoodDown
from annales.rome.model.game import Game
from annales.rome.model.officer import BEST, Officer, Rank
from annales.rome.model.position import Rebel
from annales.rome.model.state import POINT, CivilWar, RegionState
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p3_officers as officers,
    p4_loyalty as loyalty,
    p5_throne as throne,
    p6_battle as battle,
)

FOLLOWING_SPREAD = 0.6
POPULARITY_PER_FOLLOWING = 20


def declare(game: Game) -> None:
    """One at a time, in random order; after a coup the rest think again."""
    state = game.state
    plotters, state.plotters = game.dice.shuffled(state.plotters), []
    ruler = state.ruler
    for letter in plotters:
        officer = state.officers[letter]
        if state.calm and game.dice.chance(state.calm):
            game.tell(StoodDown(state.now, officer, bribed=True))
        elif state.ruler not in (ruler, None) and not loyalty.plots(game, officer):
            game.tell(StoodDown(state.now, officer, bribed=False))
        else:
            state.civil_war = state.civil_war or _outbreak(game)
            _revolt(game, state.civil_war, officer)


def _outbreak(game: Game) -> CivilWar:
    pinned = [region.code for region in game.regions.values() if region.contested]
    return CivilWar(game.seat(), pinned, game.army(), rebels=[], trail=[])


def _revolt(game: Game, war: CivilWar, officer: Officer) -> None:
    region = game.regions[officer.region]
    legionaries = region.romans.legionaries
    won_over = game.dice.whole(legionaries * _following(game))
    rebel = Rebel(officer.letter, won_over, region.code, _road(game, region.code, war.goal))
    rebel.followers = _followers(game, region)
    loyal, coup = legionaries - won_over, not rebel.road
    plunder = int(won_over * game.parameters.plunder * (1 + game.state.inflation))
    game.tell(Revolted(game.state.now, officer, won_over, loyal, coup, plunder))
    game.change_treasury(-plunder, Reason.PLUNDER)
    officers.place(game, officer.letter, region.code, Rank.LEGATE)
    region.romans -= Troops(won_over)
    war.rebels.append(rebel)
    if region.romans.legionaries:
        fight_loyalists(game, war, rebel, region, leader=None)
    if rebel in war.rebels and not rebel.road:
        take_power(game, war, rebel)


def _following(game: Game) -> float:
    """The share of his legionaries that a rebel wins over (A96)."""
    share = game.parameters.following - game.state.popularity / POINT / POPULARITY_PER_FOLLOWING
    return max(0.0, min(1.0, share + (game.dice.random() - 0.5) * FOLLOWING_SPREAD))


def _followers(game: Game, region: RegionState) -> list[str]:
    """Each subordinate stays loyal with a chance of his loyalty in five (A97)."""
    return [
        officer.letter
        for officer in officers.serving_in(game, region)
        if officer.letter not in (region.commander, game.state.ruler)
        and not game.dice.chance(officer.loyalty / BEST)
    ]


def _road(game: Game, start: str, goal: str) -> list[str]:
    """One shortest road, chosen now so that the player can see it."""
    road = [start]
    while road[-1] != goal:
        road.append(game.dice.pick(game.scenario.steps[road[-1]][goal]))
    return road[1:]


def loyal_officers(game: Game, war: CivilWar, region: RegionState) -> list[Officer]:
    rebels = [letter for rebel in war.rebels for letter in (rebel.letter, *rebel.followers)]
    return [man for man in officers.serving_in(game, region) if man.letter not in rebels]


def fight_loyalists(
    game: Game, war: CivilWar, rebel: Rebel, region: RegionState, leader: Officer | None
) -> None:
    """Only legionaries fight; only the loyalists' dead cost popularity (A80, AQ47)."""
    loyal = region.romans.legionaries
    left = clash(game, rebel, Party(leader, rebel=False, before=loyal, after=0))
    region.romans -= Troops(loyal - left)
    game.change_popularity(left - loyal, Reason.MEN_LOST)
    if not left:
        fallen = {man.letter for man in loyal_officers(game, war, region)}
        for letter in sorted(fallen | {leader.letter} if leader else fallen):
            officers.kill(game, letter, Death.BATTLE)
    if not rebel.legionaries:
        execute(game, war, rebel)


def clash(game: Game, rebel: Rebel, foe: Party) -> int:
    """A rebel fights another Roman army to the finish. Gives that army's survivors."""
    officer, before = game.state.officers[rebel.letter], rebel.legionaries
    led = game.scenario.leadership
    rebel.legionaries, left = battle.duel(game, before, led(officer), foe.before, led(foe.leader))
    if before:
        attacker = Party(officer, True, before, rebel.legionaries)
        defender = Party(foe.leader, foe.rebel, foe.before, left)
        game.tell(CivilBattle(game.state.now, rebel.region, attacker, defender))
    return left


def execute(game: Game, war: CivilWar, rebel: Rebel) -> None:
    """Every beaten rebel is put to death (A98)."""
    war.rebels.remove(rebel)
    for letter in (rebel.letter, *rebel.followers):
        officers.kill(game, letter, Death.EXECUTED)


def take_power(game: Game, war: CivilWar, rebel: Rebel) -> None:
    """All loyalists become his; the other rebels fight on (AQ42)."""
    war.rebels.remove(rebel)
    game.regions[war.goal].romans += Troops(rebel.legionaries)
    throne.usurp(game, rebel.letter, war.goal)
