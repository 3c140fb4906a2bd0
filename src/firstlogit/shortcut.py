"""A head start for large tables, where measuring the curvature is most of the work.

Nothing here has to be exact: the solver takes over from the result, on every row.
"""

import numpy as np

from firstlogit.design import Design
from firstlogit.objective import Objective
from firstlogit.solver import invert, maximise, usual_tolerance
from firstlogit.table import Table


def head_start(objective: Objective) -> np.ndarray:
    """A beta at or near the peak if one comes cheaply, or else the usual start."""
    start, n = objective.start(), len(objective.y)
    size = max(n // 16, 15 * start.size, 1000)
    if n < 4 * size:
        return start
    sample = _sample(objective, size)
    chance = 2 * np.sqrt(start.size / size)  # no use being more exact than the sample
    climb = maximise(sample, sample.start(), steps=10, tolerance=chance)
    if not climb.converged:
        return start
    inverse = invert(climb.point.curvature)[0] * size / n
    beta = _refine(objective, climb.point.beta, inverse)
    return start if beta is None else beta


def _sample(objective: Objective, size: int) -> Objective:
    """The same problem on some of the rows."""
    table = objective.design.table
    rows = table.spread_rows(size)
    design = Design(Table(table.rows(rows).T, size), objective.design.centre)
    l2 = objective.l2 * size / table.n
    return type(objective)(design, objective.y[rows], objective.classes, l2)


def _refine(
    objective: Objective, beta: np.ndarray, inverse: np.ndarray
) -> np.ndarray | None:
    """Newton's steps on every row, with the sample's curvature standing in.

    How the gradient changes over each step corrects the stand-in.
    """
    n = len(objective.y)
    # At this gain, even the row that moves most should be within the tolerance.
    enough = usual_tolerance(n) ** 2 * n / 1000
    slope, last = _gradient(objective, beta), np.inf
    for _ in range(30):
        step = inverse @ slope
        gain = slope @ step
        if not gain < last:  # the sample misled us
            return None
        beta = beta + step.reshape(beta.shape)
        next_gain = gain * (gain / last if last < np.inf else 1)
        if next_gain < enough:
            break
        new_slope = _gradient(objective, beta)
        inverse = _corrected(inverse, step, slope - new_slope)
        slope, last = new_slope, gain
    return beta


def _corrected(inverse: np.ndarray, step: np.ndarray, fall: np.ndarray) -> np.ndarray:
    """The BFGS rule: the least change after which `inverse @ fall` is `step`."""
    guess, bend = inverse @ fall, step @ fall
    half = np.outer(step / bend, (1 + guess @ fall / bend) / 2 * step - guess)
    return inverse + half + half.T


def _gradient(objective: Objective, beta: np.ndarray) -> np.ndarray:
    """The gradient alone, from the caller's rows as they are, with no centred copy."""
    table, centre = objective.design.table, objective.design.centre
    intercept = beta[0] - centre @ beta[1:]
    slope = np.zeros(beta.shape)
    for rows in table.blocks():
        X = table.rows(rows)
        misses = objective.misses(intercept + X @ beta[1:], objective.y[rows])
        slope[0] += misses.sum(axis=0)
        slope[1:] += X.T @ misses
    slope[1:] -= np.multiply.outer(centre, slope[0])
    return (slope - objective.pull(beta)).ravel()
