import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression

from firstlogit.ascent import climb, slopes
from firstlogit.likelihood import log_likelihood


@pytest.fixture(params=range(3))
def sample(request):
    rng = np.random.default_rng(request.param)
    x = rng.normal(size=80)
    return x, (x + rng.logistic(size=80) > 0.5).astype(int)


def test_slopes_match_finite_differences(sample):
    x, y = sample
    m, b, h = 0.7, -0.3, 1e-6
    z = m * x + b
    rises = [
        log_likelihood(z + h * d, y) - log_likelihood(z - h * d, y) for d in (x, 1)
    ]
    assert slopes(m, b, x, y) == pytest.approx(np.array(rises) / (2 * h), abs=1e-6)


def test_climb_agrees_with_both_libraries(sample):
    x, y = sample
    m, b = climb(x, y, rate=0.03, steps=500)[-1]
    assert [b, m] == pytest.approx(sm.Logit(y, sm.add_constant(x)).fit(disp=0).params)
    theirs = LogisticRegression(C=np.inf, tol=1e-12).fit(x[:, None], y)
    assert [b, m] == pytest.approx([*theirs.intercept_, *theirs.coef_[0]], rel=1e-5)
