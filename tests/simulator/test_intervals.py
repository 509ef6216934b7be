from random import Random

import pytest

from user_simulator.intervals import mean, proportion, ratio


@pytest.mark.parametrize(
    ("successes", "total", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_a_proportion_has_wilsons_interval(successes, total, low, high):
    estimate = proportion(successes, total)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_the_interval_of_a_mean_is_about_two_standard_errors_wide():
    rng = Random(1)
    estimate = mean([rng.gauss(5, 2) for _ in range(400)])
    assert estimate.high - estimate.value == pytest.approx(1.96 * 2 / 20, rel=0.15)


def test_a_ratio_weighs_cases_by_their_size_and_ignores_empty_resamples():
    estimate = ratio([(1, 1), (0, 3), (0, 0)])
    assert (estimate.low, estimate.value, estimate.high) == (0, 0.25, 1)
