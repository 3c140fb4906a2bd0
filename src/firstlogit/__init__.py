"""Logistic regression from first principles: right on raw data, in NumPy alone."""

from firstlogit import movies
from firstlogit.comparison import LikelihoodRatio, likelihood_ratio_test
from firstlogit.fitting import fit, fit_softmax
from firstlogit.measures import (
    accuracy,
    auc,
    calibration_table,
    confusion_matrix,
    log_loss,
    precision,
    recall,
    roc_curve,
)
from firstlogit.model import FittedModel, Model, SoftmaxModel
from firstlogit.separation import SeparationError
from firstlogit.summary import Summary

__all__ = [
    "FittedModel",
    "LikelihoodRatio",
    "Model",
    "SeparationError",
    "SoftmaxModel",
    "Summary",
    "accuracy",
    "auc",
    "calibration_table",
    "confusion_matrix",
    "fit",
    "fit_softmax",
    "likelihood_ratio_test",
    "log_loss",
    "movies",
    "precision",
    "recall",
    "roc_curve",
]
