"""Chapter 3: from a straight line to the logistic curve."""

from firstlogit.curve import logistic

# %% straight_line
import numpy as np
from firstlogit import movies

profit, good = movies.g_rated()
titles = movies.g_rated_titles()

slope, intercept = np.polyfit(profit, good, deg=1)
for title in ["Mulan", "Ratatouille", "Toy Story 3"]:
    x = profit[titles.index(title)]
    print(f"{title:12} {slope * x + intercept:4.0%}")

# %% negative_odds
dalmatians = profit[titles.index("102 Dalmatians")]
m, b = 1e-8, 0
print(f"profit {dalmatians:,.0f}, odds {m * dalmatians + b:.2f}")

# %% keep_order
values = np.array([-3.0, -1.0, 0.0, 0.5, 2.0])
print("line:", values)
print("abs: ", np.abs(values))
print("exp: ", np.exp(values).round(2))

# %% curve
m, b = 1e-8, 0
for title in ["102 Dalmatians", "Mulan", "Ratatouille", "Toy Story 3"]:
    x = profit[titles.index(title)]
    print(f"{title:15} {logistic(m * x + b):6.2%}")

# %%
toy_story = profit[titles.index("Toy Story 3")]
