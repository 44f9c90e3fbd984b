from annales.lab.rome.summary import Summary
from annales.rome.bots.autoplay import Record, TurnStart
from annales.rome.model.state import Regime
from annales.scenarios import standard_annals


def game(end_year, fell=True, score=0, regions=((-273, 1),)):
    history = [TurnStart(year, held, 0, 0, Regime.REPUBLIC) for year, held in regions]
    return Record(1, end_year, fell, score, len(history), 0, history)


def summary_of(*records, until=2500):
    summary = Summary(standard_annals(), until)
    for record in records:
        summary.add(record)
    return summary


def test_percentiles_are_by_nearest_rank():
    summary = summary_of(*(game(100 * n, score=-n) for n in range(1, 11)))
    assert [summary.fall(percent) for percent in (10, 25, 50, 90)] == [100, 300, 500, 900]
    assert summary.score(10) == -10


def test_a_rome_that_stands_outlasts_all_that_fell():
    summary = summary_of(game(400), game(300, fell=False))
    assert (summary.fall(50), summary.fall(75)) == (400, None)


def test_extent_is_that_of_the_turn_under_way_and_nothing_after_the_fall():
    summary = summary_of(game(-100, regions=[(-273, 1), (-200, 5), (-132, 9)]), until=-100)
    assert summary.extents() == [(-273, 1, 1), (-200, 5, 3), (-133, 5, 8), (-100, 0, 10)]
    assert summary.mean_error() == (0 + 2 + 3 + 10) / 4


def test_a_rome_that_falls_in_a_year_has_not_outlived_it():
    summary = summary_of(game(476), game(477), game(2510, fell=False), game(-10))
    assert [summary.outlives(year).value for year in (-273, 476, 1453)] == [1, 0.5, 0.25]


def test_years_are_paired_with_no_year_zero_and_stop_at_until():
    summary = summary_of(until=100)
    summary.add(game(120, fell=False), beside=game(-1))
    assert (summary.longer.mean, summary.mean_years()) == (100, 372)
