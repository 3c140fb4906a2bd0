import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from sklearn.calibration import calibration_curve

import firstlogit as fl

HOLDERS = [
    np.asarray,
    np.ndarray.tolist,
    pd.Series,
    pd.DataFrame,
    lambda values: pd.Series(values).convert_dtypes(),
    lambda values: pd.Series(values, dtype="category"),
    lambda values: values.astype(object),
]


@pytest.mark.parametrize("hold", HOLDERS)
@pytest.mark.parametrize("kind", [int, bool, float])
@pytest.mark.parametrize("levels", [8, 10**6])  # few levels make many ties
def test_against_scikit_learn(hold, kind, levels):
    rng = np.random.default_rng(levels)
    p = rng.integers(1, levels, 300) / levels
    y, guess = (rng.random(300) < p**2).astype(kind), p >= 0.5
    scores, labels = (hold(y), hold(p)), (hold(y), hold(guess))
    assert_allclose(fl.log_loss(*scores), metrics.log_loss(y, p))
    assert_allclose(fl.auc(*scores), metrics.roc_auc_score(y, p))
    assert_allclose(
        fl.roc_curve(*scores), metrics.roc_curve(y, p, drop_intermediate=False)
    )
    promised, happened, rows = fl.calibration_table(*scores, bins=4)
    assert_allclose([happened, promised], calibration_curve(y, p, n_bins=4))
    assert_array_equal(rows, pd.cut(p, np.linspace(0, 1, 5)).value_counts())
    assert_array_equal(fl.confusion_matrix(*labels), metrics.confusion_matrix(y, guess))
    assert_allclose(fl.accuracy(*labels), metrics.accuracy_score(y, guess))
    assert_allclose(fl.precision(*labels), metrics.precision_score(y, guess))
    assert_allclose(fl.recall(*labels), metrics.recall_score(y, guess))


@pytest.mark.parametrize("hold", HOLDERS)
@pytest.mark.parametrize("labels", [["no", "yes"], [-1, 1], [1, 2], list("cab")])
def test_any_labels(hold, labels):
    y, guess = np.random.default_rng(0).choice(labels, (2, 100))
    expected = metrics.confusion_matrix(y, guess)
    assert_array_equal(fl.confusion_matrix(hold(y), guess), expected)
    assert fl.accuracy(y, hold(guess)) == metrics.accuracy_score(y, guess)


def test_a_categorical_keeps_its_order():
    y = pd.Categorical(["poor", "poor", "good"], ["poor", "good"])
    assert fl.confusion_matrix(y, ["poor"] * 3).tolist() == [[2, 0], [1, 0]]


def test_kinds_of_text_are_alike():
    for y in (["no", np.str_("yes")], np.array(["no", "yes"], dtype="T")):
        assert fl.accuracy(y, np.array(["no", "no"])) == 0.5


def test_edges():
    assert fl.log_loss([0, 1], [0, 1]) == 0
    assert fl.log_loss([0, 1], [1, 1]) == np.inf
    assert fl.confusion_matrix([1, 1], [1, 1]).tolist() == [[0, 0], [0, 2]]
    assert np.isnan(fl.precision([0, 1], [0, 0]))
    assert_allclose(
        fl.calibration_table([0, 1, 1], [0, 1, 1]), [[0, 1], [0, 1], [1, 2]]
    )


@pytest.mark.parametrize(
    "measure, y, other, cause",
    [
        (fl.log_loss, ["no", "yes"], [0.2, 0.8], "positive_class"),
        (fl.log_loss, [1, 2], [0.2, 0.8], "positive_class"),
        (fl.log_loss, [0, 1], [-2, 3], "probabilities"),
        (fl.log_loss, [0, 1], [[0.8, 0.2], [0.3, 0.7]], "one value for each row"),
        (fl.log_loss, [0, 1], [0.5], "lengths"),
        (fl.log_loss, [], [], "one value for each row"),
        (fl.auc, [0, 1], [0.5, np.nan], "missing"),
        (fl.auc, [0, None], [0.5, 0.5], "missing"),
        (fl.auc, np.ma.masked_equal([0, 1], 1), [0.5, 0.5], "missing"),
        (fl.auc, pd.Series([0, 1]), pd.Series([0.2, 0.8], [1, 0]), "indexes"),
        (fl.auc, [1, 1], [0.2, 0.8], "one class"),
        (fl.accuracy, ["a", np.nan], ["a", "b"], "missing"),
        (fl.accuracy, [0, 1], [0.2, 0.8], "not probabilities"),
        (fl.accuracy, ["0", "1"], [0, 1], "same labels"),
        (fl.accuracy, [1, 2], [True, True], "same labels"),
        (fl.accuracy, [-1, 1], [0, 1], "same labels"),
        (fl.accuracy, [0, 1], [-1, 1], "same labels"),
        (fl.accuracy, [1, 2, 3], [0, 1, 2], "same labels"),
        (fl.accuracy, ["no", "yes"], ["No", "Yes"], "same labels"),
        (fl.accuracy, range(2000), range(2000), "different labels"),
        (fl.recall, ["no", "yes"], ["no", "yes"], "positive_class"),
        (lambda y, p: fl.calibration_table(y, p, 0), [0, 1], [0.2, 0.8], "bins"),
    ],
)
def test_refusals(measure, y, other, cause):
    with pytest.raises(ValueError, match=cause):
        measure(y, other)
