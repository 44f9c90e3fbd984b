from itertools import islice

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.mithridates import orders as language, turn
from annales.mithridates.bots import BOTS, candidates, prospects, strategist, trials
from annales.mithridates.model.events import GameOver
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.reasons import Ending
from annales.mithridates.view import Options
from annales.mithridates.words.advice import advise
from tests.mithridates.bots.test_play import play
from tests.mithridates.bots.test_soldier import view


def test_he_scores_more_than_a_soldier_in_the_same_seat():
    def total(bot):
        games = (play(4, seed, BOTS["soldier"], turns=4, bithynia=BOTS[bot]) for seed in range(5))
        return sum(game.scores["bithynia"] for game in games)

    assert total("strategist") > 1.2 * total("soldier")


def test_effort_is_a_count_of_trials_and_the_same_dice_repeat_it():
    once, again = (strategist.weigh(view("pontus"), Dice(4), strategist.BRIEF) for _ in range(2))
    assert once == again
    assert [len(weighed.trials) for weighed in once] == [12, 12, 12]
    assert once[0].chance == max(weighed.chance for weighed in once)


def test_guesses_come_in_pairs_with_opposite_luck():
    one, other = islice(trials.guesses(view("pontus"), Dice(1)), 2)
    assert one.orders == other.orders
    assert "pontus" not in one.orders
    assert one.luck.die(("rhodes",)) + other.luck.die(("rhodes",)) == 7


def test_under_a_demand_he_moves_only_by_revolt():
    seen = view("bithynia", Demand("asia", "bithynia"))
    moves = [order for order in candidates.orders(seen, Dice(1), 56) if order.move or order.sail]
    assert {order.side for order in moves} == {"independent"}


def test_he_thinks_of_retiring_only_if_he_would_be_back_in_time():
    def retires(last_turn):
        seen = replace(view("galatia", galatia=("Ancyra", 1)), options=Options(last_turn))
        return any(order.retire for order in candidates.orders(seen, Dice(1), 56))

    assert (retires(2), retires(3)) == (False, True)


def test_the_last_general_in_anatolia_has_won_whatever_the_scores():
    seen = view("galatia")

    def chance(winner):
        over = GameOver(Ending.SOLE_GENERAL, (winner,))
        return prospects.chance_of_winning(seen, seen.position, over)

    assert chance("galatia") > 0.9 > 0.1 > chance("asia")


def test_advice_is_in_orders_that_can_be_sent_and_says_how_each_fared():
    for seat in ("asia", "cappadocia"):
        seen = view(seat)
        advice = advise(seen)
        courses = [advice.best, *advice.alternatives]
        assert len({course.outcome for course in courses}) == len(courses) > 1
        assert advice.best.chance == max(course.chance for course in courses)
        for course in courses:
            assert turn.preview(seen, language.read(seen, course.text).order).refusals == ()
            assert course.outcome.startswith("You fight")
