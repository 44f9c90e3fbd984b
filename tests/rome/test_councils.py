from msgspec.structs import replace

from annales.rome.bots.ruling import deputy, odds, stakes
from annales.rome.bots.ruling.agenda import Agenda
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.council import Aim, Council, Course, Matter, Reign
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import March, Phase, Stay
from annales.rome.model.game import Game
from annales.rome.model.goal import Aim as GoalAim, Goal
from annales.rome.view import View
from annales.rome.words.decisions import prospects, voices
from annales.rome.words.decisions.council import sitting
from tests.rome.positions import appoint, await_orders, garrison, occupy, plot, realm


def with_goal(game, *regions):
    """To be met by the end of this turn."""
    year = years_after(game.state.year, game.state.years)
    goal = Goal(aim=GoalAim.TAKE, regions=regions, year=year)
    return Game(replace(game.scenario, goal=goal), game.state)


def gaul(legionaries, celts):
    game = realm("IT", "AL", "GA")
    garrison(game, "GA", legionaries, 0)
    occupy(game, "BR", "CE", celts)
    await_orders(game, "GA")
    return game


def conquest(game, region="BR", **fields):
    return Order(Task.CONQUER, region, game.state.turn, **fields)


def test_a_card_says_when_the_army_marches_and_with_how_many():
    game = gaul(100, 15)
    view, order = View(game), conquest(game)
    chances = odds.of_order(view, [], order)
    assert (chances.victory, chances.wait, chances.men) == (1, 0, 99)
    assert prospects.in_brief(view, [], order, chances)[0] == (
        "About 99,000 men march within the year."
    )


def test_a_muster_that_would_outlast_the_challenge_promises_nothing():
    game = with_goal(gaul(1, 15), "BR")
    garrison(game, "IT", 200, 0)
    game.state.unactivated = []
    view, order = View(game), conquest(game)
    chances = odds.of_order(view, [], order)
    assert chances.victory == 0
    assert "time runs out" in prospects.in_brief(view, [], order, chances)[0]


def test_a_gamble_is_not_made_with_far_fewer_men_than_were_promised():
    def answer(promised):
        game = gaul(30, 205)
        order = replace(conquest(game, insisted=True, promised=promised), given=0)
        game.state.turn = 3
        return deputy.decide(View(game), [order])

    assert answer(0.7) == Stay()
    assert answer(0.1).to == "BR"


def test_a_region_that_a_challenge_names_keeps_its_guard():
    def left(game):
        occupy(game, "BE", "GL", 55)
        return 100 - deputy.decide(View(game), [conquest(game)]).legionaries

    assert left(gaul(100, 15)) == 1
    assert left(with_goal(gaul(100, 15), "GA", "BR")) == 7  # 0.35 of the Gauls' strength


def test_a_refused_war_is_not_raised_until_the_enemy_has_changed():
    game, reign = gaul(100, 15), Reign()
    for code in game.regions.keys() - {"GA", "BR"}:
        garrison(game, code, 1, 0)
    reign.council = Agenda(View(game), reign).pressing()
    assert reign.council.matter is Matter.WAR
    reign.note_answer(View(game), Stay())
    game.state.turn += 4
    assert Agenda(View(game), reign).pressing() is None
    occupy(game, "BR", "CE", 55)
    assert Agenda(View(game), reign).pressing().matter is Matter.WAR


def test_easy_wars_are_asked_for_together():
    game = gaul(150, 15)
    occupy(game, "BE", "GL", 15)
    [course] = Campaigns(View(game), []).attack(March("BR", 50))
    assert [order.people for order in course.orders] == ["CE", "GL"]


def test_a_challenge_under_way_is_still_a_course():
    game = with_goal(gaul(100, 15), "BR")
    order = conquest(game)
    assert next(Campaigns(View(game), [order]).other_conquests()).orders == (order,)


def test_the_stakes_name_the_new_neighbour_and_the_doubtful_general():
    game = realm("IT", popularity=-100)
    garrison(game, "IT", 150, 0)
    occupy(game, "AF", "CG", 90)
    general = appoint(game, "A", "IT", loyalty=0, ability=5)
    chances = odds.Odds(140, "AL", "IT", 1, 0, 0, 0)
    occupy(game, "GA", "GL", 90)
    at_stake = stakes.of_conquest(View(game), [], conquest(game, "AL"), chances)
    assert (at_stake.new_neighbour, at_stake.suspect) == ("GA", general)


def test_nobody_boasts_of_a_forlorn_hope():
    view, course = View(gaul(10, 200)), Course(Aim.CONQUER, "A", "BR")

    def speeches(victory):
        chances = odds.Odds(10, "BR", "GA", victory, 0, 1 - victory, 5)
        return {voices.speech(view, course, cue, chances) for cue in range(30)}

    assert speeches(0.02).isdisjoint(speeches(1) | speeches(0.6))


def test_treason_says_why_a_loyal_man_plots_and_what_the_steward_would_pay():
    game, reign = gaul(150, 15), Reign()
    game.state.active = None
    plot(game, "A", "GA", Phase.BRIBE)
    appoint(game, "A", "GA", loyalty=5)
    reign.council = Agenda(View(game), reign).pressing()
    assert isinstance(reign.council, Council)
    heard = sitting(View(game), reign)
    assert "150,000 legionaries at his back" in heard.situation
    assert "Pay the troops" in heard.otherwise


def test_a_people_in_two_lands_is_one_war():
    game = gaul(100, 15)
    occupy(game, "BE", "CE", 15)
    wars = [course.orders[0].people for course in Campaigns(View(game), []).wars()]
    assert wars.count("CE") == 1
