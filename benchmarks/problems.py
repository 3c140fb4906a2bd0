"""Seeded data for the fitting benchmark."""

import numpy as np


def make(
    rows: int,
    columns: int,
    raw: bool = False,
    classes: int = 2,
    intercept: float = -0.5,
    seed: int = 0,
) -> tuple[np.ndarray, np.ndarray]:
    """X and y. Raw columns are correlated, offset, and scaled from 1e-3 to 1e9."""
    rng = np.random.default_rng([seed, rows, columns])
    X = rng.standard_normal((rows, columns))
    if raw:
        for j in range(1, columns):
            X[:, j] = 0.8 * X[:, j - 1] + 0.6 * X[:, j]
    z = X @ rng.standard_normal((columns, classes - 1))
    z = np.column_stack([np.zeros(rows), intercept + 1.5 * z / z.std(axis=0)])
    y = (z + rng.gumbel(size=z.shape)).argmax(axis=1)
    if raw:
        X += rng.uniform(-10, 10, columns)
        X *= rng.permutation(np.logspace(9, -3, columns))
    return X, y
