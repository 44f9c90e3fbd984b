import pytest
from msgspec.structs import replace

from annales.rome.bots.ruling import deputy, odds, stakes
from annales.rome.bots.ruling.agenda import Agenda
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.choice import weighed
from annales.rome.bots.ruling.council import Aim, Council, Course, Matter
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.bots.ruling.progress import Ending, Report
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import March, Phase, Stay
from annales.rome.model.game import Game
from annales.rome.model.goal import Aim as GoalAim, Goal
from annales.rome.view import View
from annales.rome.words.decisions import orders as order_words, prospects, voices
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
    assert prospects.in_brief(view, [], order, chances)[0] == ("About 99,000 men march this turn.")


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


def test_the_newer_of_a_conquest_and_a_hold_has_the_men():
    game = gaul(100, 45)
    occupy(game, "BE", "GL", 305)
    attack, hold = conquest(game), Order(Task.HOLD, "GA", game.state.turn)
    assert deputy.decide(View(game), [hold, attack]) == Stay()
    assert deputy.decide(View(game), [attack, hold]).to == "BR"
    halted = order_words.reported(View(game), Report(attack, Ending.FOOLISH), [hold])
    assert "your orders keep the men in Gallia" in halted


def test_an_attack_at_once_or_in_the_last_turn_waits_for_no_odds():
    game = gaul(30, 205)
    assert deputy.decide(View(game), [conquest(game)]) == Stay()
    assert deputy.decide(View(game), [conquest(game, at_once=True)]).to == "BR"
    assert deputy.decide(View(with_goal(game, "BR")), [conquest(game)]).to == "BR"


def test_a_halt_gives_the_numbers_and_offers_to_attack_now():
    game = gaul(30, 205)
    game.state.phase, game.state.active = Phase.TAX, None
    reign = Reign(reports=[Report(conquest(game), Ending.FOOLISH)])
    assert "wants 96,000 men, and can bring 50,000" in order_words.reported(
        View(game), reign.reports[0]
    )
    occupy(game, "HI", "CE", 5)
    courses = Agenda(View(game), reign).pressing().courses
    assert [course.region for course in courses if course.orders[0].at_once] == ["BR"]


def test_a_conquest_since_lost_is_not_good_news():
    game = gaul(30, 15)
    view, report = View(game), Report(conquest(game), Ending.DONE)
    assert order_words.reported(view, report) == "Britannia was won, but has since been lost again."
    assert not order_words.is_good_news(view, report)


def test_the_steward_chooses_by_the_goal_and_the_odds():
    def choice(game):
        habit = Course(Aim.CONQUER, "A", "BE", (conquest(game, "BE", at_once=True),), None, True)
        other = Course(Aim.CONQUER, "B", "BR", (conquest(game),))
        council = weighed(View(game), [], Council(Matter.AMBITION, None, (habit, other)))
        return [course.region for course in council.courses if course.preferred]

    game = gaul(100, 15)
    occupy(game, "BE", "GL", 15)
    assert choice(game) == ["BE"]
    assert choice(with_goal(game, "BR")) == ["BR"]
    occupy(game, "BE", "GL", 900)
    assert choice(game) == ["BR"]


@pytest.mark.parametrize(("elsewhere", "chosen"), [(1, "BR"), (100, "BE")])
def test_only_a_rome_with_one_main_army_passes_up_a_war_to_wait_for_its_goal(elsewhere, chosen):
    game = realm("IT", "AL", "GA", "SI", "SA")
    for region in ("IT", "AL", "SI", "SA"):
        garrison(game, region, elsewhere, 0)
    garrison(game, "GA", 100, 0)
    occupy(game, "BR", "CE", 15)
    occupy(game, "BE", "GL", 15)
    await_orders(game, "GA")
    goal = Goal(aim=GoalAim.TAKE, regions=("BR",), year=game.state.year + 100)
    view = View(Game(replace(game.scenario, goal=goal), game.state))
    war = Course(Aim.CONQUER, "A", "BE", (conquest(game, "BE", at_once=True),), None, True)
    wait = Course(Aim.CONQUER, "B", "BR", (conquest(game),))
    council = weighed(view, [conquest(game)], Council(Matter.AMBITION, None, (war, wait)))
    assert [course.region for course in council.courses if course.preferred] == [chosen]


def test_a_region_given_up_in_council_is_not_soon_urged_again():
    game, reign = gaul(100, 15), Reign()

    def urged():
        return {course.region for course in Agenda(View(game), reign).propose.conquests()}

    reign.give(Order(Task.GIVE_UP, "BR", game.state.turn, game.state.turn + 1))
    reign.orders = []
    assert "BR" not in urged()
    game.state.turn += 12
    assert "BR" in urged()
