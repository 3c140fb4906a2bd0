"""Chapter 7: curvature and Newton's method."""

# %% setup
import numpy as np
from firstlogit import movies
from firstlogit.ascent import slopes
from firstlogit.curve import logistic
from firstlogit.likelihood import log_likelihood

profit, good = movies.g_rated()


def height(m: float, b: float) -> float:
    return log_likelihood(m * profit + b, good)


# %% bends
def bends(m: float, b: float, x: np.ndarray) -> np.ndarray:
    p = logistic(m * x + b)
    w = p * (1 - p)
    c_mm, c_mb, c_bb = np.sum(w * x * x), np.sum(w * x), np.sum(w)
    return np.array([[c_mm, c_mb], [c_mb, c_bb]])


# %% newton
def full_step(m: float, b: float) -> np.ndarray:
    return np.linalg.solve(bends(m, b, profit), slopes(m, b, profit, good))


m, b = 0.0, 0.0
for step in range(1, 7):
    dm, db = full_step(m, b)
    m, b = m + dm, b + db
    print(f"step {step}: m = {m:.8e}, b = {b:.8f}")

# %% condition
centre, spread = profit.mean(), profit.std()
in_dollars = bends(m, b, profit)
standardised = bends(m * spread, b + m * centre, (profit - centre) / spread)

print(f"in dollars:   {np.linalg.cond(in_dollars):.0e}")
print(f"standardised: {np.linalg.cond(standardised):.1f}")

# %% overshoot
point = np.array([0.0, 3.0])
print(f"start:  {height(*point):,.0f}")
for step in [1, 2]:
    point = point + full_step(*point)
    print(f"step {step}: {height(*point):,.0f}")


# %% halving
def safe_step(m: float, b: float) -> np.ndarray:
    dm, db = full_step(m, b)
    while height(m + dm, b + db) < height(m, b):
        dm, db = dm / 2, db / 2
    return np.array([dm, db])


point = np.array([0.0, 3.0])
for step in range(1, 6):
    point = point + safe_step(*point)
    print(f"step {step}: {height(*point):.4f}")
