import pytest

from annales.lab.rome.games import Batch
from annales.lab.runner.checks import LAST_SEED
from annales.lab.runner.workers import play_seeds
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.scenarios import standard_annals


@pytest.mark.parametrize(("count", "jobs"), [(1, 2), (3, None), (17, 1), (3301, 2), (5, 1000)])
def test_every_seed_is_played_once_and_in_order(count, jobs):
    seeds = range(5, 5 + count)
    assert list(play_seeds(str, seeds, jobs)) == [str(seed) for seed in seeds]


def test_results_arrive_before_the_batch_is_done():
    played = []
    results = play_seeds(played.append, range(LAST_SEED + 1), jobs=1)
    next(results)
    assert len(played) < 100


def test_a_batch_plays_the_games_that_their_seeds_give():
    records = Batch(standard_annals(), "reckless", 3, 2, until=-150).play(jobs=1)
    alone = [play_out(standard_annals(), seed, BOTS["reckless"], -150) for seed in (3, 4)]
    assert list(records) == alone


def test_stopping_early_keeps_the_turns_begun_before_that_year():
    whole = play_out(standard_annals(), 1, BOTS["steward"])
    fifth = whole.history[4].year
    part = play_out(standard_annals(), 1, BOTS["steward"], until=fifth)
    assert (part.fell, part.end_year, part.turns) == (False, fifth, 4)
    assert part.history == whole.history[:4]
    assert whole.turns == len(whole.history)
