import numpy as np
import pytest
from scipy import special

from firstlogit.curve import logistic, logit, odds
from firstlogit.likelihood import log_likelihood

EXTREME = np.array([-1e308, -1e4, -745, -40, 0, 40, 745, 1e4, 1e308])


def test_logistic_matches_scipy_even_at_extremes():
    z = np.concatenate([EXTREME, np.linspace(-30, 30, 61)])
    assert logistic(z) == pytest.approx(special.expit(z), rel=1e-14, abs=1e-300)


def test_logit_undoes_logistic():
    z = np.linspace(-10, 10, 21)
    assert logit(logistic(z)) == pytest.approx(z)


def test_certainty_is_infinite_without_a_warning():
    assert (odds(1.0), logit(1.0), logit(0.0)) == (np.inf, np.inf, -np.inf)


@pytest.mark.parametrize("y", [0, 1])
@pytest.mark.parametrize("z", EXTREME)
def test_log_likelihood_is_right_at_extremes(z, y):
    expected = special.log_expit(z if y else -z)
    assert log_likelihood(np.array([z]), np.array([y])) == pytest.approx(expected)
