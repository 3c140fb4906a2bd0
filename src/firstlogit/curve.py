"""Three scales for one chance: probability, odds and log-odds."""

import numpy as np


def odds(p: np.ndarray | float) -> np.ndarray:
    """The odds of an event that has probability p."""
    with np.errstate(divide="ignore"):  # a certain event has infinite odds
        return np.divide(p, 1 - p)


def logit(p: np.ndarray | float) -> np.ndarray:
    """The log-odds of an event that has probability p."""
    with np.errstate(divide="ignore"):  # the log of 0 is minus infinity
        return np.log(odds(p))


def logistic(z: np.ndarray | float) -> np.ndarray:
    """The probability of an event that has log-odds z."""
    with np.errstate(over="ignore"):  # 1 / (1 + infinity) is 0, as it should be
        return 1 / (1 + np.exp(-z))
