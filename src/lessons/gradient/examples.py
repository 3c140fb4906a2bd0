"""Chapter 5: the log-likelihood and its slopes."""

from firstlogit.ascent import slopes
from firstlogit.likelihood import log_likelihood

# %% underflow
import numpy as np
from firstlogit import movies
from firstlogit.curve import logistic

all_profit, _, all_good = movies.all_rated()
p = logistic(1e-9 * all_profit - 1)
factors = np.where(all_good == 1, p, 1 - p)

for count in [10, 100, 1000, len(factors)]:
    print(f"{count:4} films: {np.prod(factors[:count]):.3g}")

# %% logs
for count in [10, 100, 1000, len(factors)]:
    print(f"{count:4} films: {np.sum(np.log(factors[:count])):.1f}")

# %% check
profit, good = movies.g_rated()


def height(m: float, b: float) -> float:
    return log_likelihood(m * profit + b, good)


m, b = 4e-9, -1.0
dm, db = 1e-13, 1e-5
measured_m = (height(m + dm, b) - height(m - dm, b)) / (2 * dm)
measured_b = (height(m, b + db) - height(m, b - db)) / (2 * db)
slope_m, slope_b = slopes(m, b, profit, good)

print(f"measured: {measured_m:.5e} along m, {measured_b:.5f} along b")
print(f"formula:  {slope_m:.5e} along m, {slope_b:.5f} along b")
